# What `cmake --install` holds. Each component is a package of debian.cmake.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)

# These two folders are fixed, because the programs look for their .td files in ../include.
install(TARGETS tablewright tablewright-tblgen EXPORT TablewrightPrograms DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ DESTINATION include FILES_MATCHING PATTERN *.td)
if(TARGET tablewright-lsp)
  set(server tablewright-lsp)
  install(TARGETS tablewright-lsp DESTINATION bin)
endif()
if(TARGET tablewright-mc)
  install(TARGETS tablewright-mc DESTINATION bin COMPONENT mc)
endif()
install(TARGETS tablewright_api EXPORT TablewrightLibrary COMPONENT library INCLUDES DESTINATION include)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ DESTINATION include COMPONENT library
  FILES_MATCHING PATTERN *.h)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tablewright)
install(EXPORT TablewrightPrograms NAMESPACE Tablewright:: DESTINATION ${package_folder})
install(EXPORT TablewrightLibrary NAMESPACE Tablewright:: DESTINATION ${package_folder}
  COMPONENT library)
write_basic_package_version_file(TablewrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES
  ${CMAKE_CURRENT_LIST_DIR}/TablewrightConfig.cmake
  ${CMAKE_CURRENT_LIST_DIR}/TablewrightGenerate.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/TablewrightConfigVersion.cmake
  DESTINATION ${package_folder})

set(data ${CMAKE_INSTALL_DATADIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples
  DESTINATION ${data}/doc/tablewright)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/tablewright RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/NOTICES DESTINATION ${data}/doc/tablewright)
install(FILES ${PROJECT_SOURCE_DIR}/completions/tablewright.zsh
  DESTINATION ${data}/zsh/site-functions RENAME _tablewright)

# bash-completion loads a file by the name of the command.
foreach(program tablewright tablewright-tblgen)
  install(FILES ${PROJECT_SOURCE_DIR}/completions/tablewright.bash
    DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()

# A manual page is made by running its program.
set(manuals "")
if(NOT CMAKE_CROSSCOMPILING)
  foreach(program tablewright tablewright-tblgen ${server})
    set(manual ${CMAKE_CURRENT_BINARY_DIR}/${program}.1)
    add_custom_command(OUTPUT ${manual}
      COMMAND ${CMAKE_CURRENT_LIST_DIR}/write-manual $<TARGET_FILE:${program}> ${manual}
      DEPENDS ${program} ${CMAKE_CURRENT_LIST_DIR}/write-manual
      VERBATIM)
    list(APPEND manuals ${manual})
  endforeach()
endif()
add_custom_target(tablewright_manuals ALL DEPENDS ${manuals})
install(FILES ${manuals} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
