# CPack runs this on the staged files, where Debian wants them otherwise than `cmake --install`.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(share "${CPACK_TEMPORARY_DIRECTORY}/programs${CPACK_PACKAGING_INSTALL_PREFIX}/share")
  file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
  file(GLOB manuals "${share}/man/man1/*.1")
  foreach(manual IN LISTS manuals)
    execute_process(COMMAND gzip -9n "${manual}" COMMAND_ERROR_IS_FATAL ANY)
  endforeach()

  # The other packages depend on that one, and share its licence and notices.
  foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    if(NOT component STREQUAL "programs")
      string(TOUPPER ${component} key)
      set(doc "${CPACK_TEMPORARY_DIRECTORY}/${component}${CPACK_PACKAGING_INSTALL_PREFIX}/share/doc")
      file(MAKE_DIRECTORY "${doc}")
      file(CREATE_LINK tablewright "${doc}/${CPACK_DEBIAN_${key}_PACKAGE_NAME}" SYMBOLIC)
    endif()
  endforeach()
endif()
