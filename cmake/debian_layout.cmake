# CPack runs this on the staged files, where Debian wants them otherwise than `cmake --install`.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
  file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
  file(GLOB manuals "${share}/man/man1/*.1")
  foreach(manual IN LISTS manuals)
    execute_process(COMMAND gzip -9n "${manual}" COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
endif()
