# `cpack` in the build folder makes a .deb of each component of install.cmake, so that the
# generators bring neither development packages nor LLVM with them.
set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_PACKAGE_NAME tablewright)
set(CPACK_PACKAGE_CONTACT "The Tablewright developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "fast replacement for llvm-tblgen")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# dpkg-shlibdeps finds what the programs need.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME tablewright)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
  "Tablewright reads LLVM's TableGen machine descriptions. It generates their
tables, and gives instruction encodings to linkers, JITs and emulators.")
# apt installs what is recommended. llvm-22-dev has llvm/Target/Target.td, as an LLVM checkout does.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS
  "tablewright-mc, libtablewright-dev, llvm-22-dev, bash-completion, cmake (>= 3.25)")

set(CPACK_DEBIAN_MC_PACKAGE_NAME tablewright-mc)
set(CPACK_DEBIAN_MC_DESCRIPTION
  "This helper lets Tablewright measure instruction latencies, and print
snippets as LLVM's assembly text.")
set(CPACK_DEBIAN_MC_PACKAGE_DEPENDS "tablewright (= ${PROJECT_VERSION})")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libtablewright-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
  "This static C++ library reads TableGen descriptions, for back ends of your own.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
  "tablewright (= ${PROJECT_VERSION}), libabsl-dev, libfmt-dev")
include(CPack)
