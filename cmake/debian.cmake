# `cpack` in the build folder makes a .deb.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tablewright)
set(CPACK_PACKAGE_CONTACT "The Tablewright developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "fast replacement for llvm-tblgen")
set(CPACK_PACKAGE_DESCRIPTION
  "Tablewright reads LLVM's TableGen machine descriptions. It generates their
tables, gives instruction encodings to linkers, JITs and emulators, and
measures instruction latencies. A C++ library and a CMake package are included.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# dpkg-shlibdeps finds what the programs need. The static library needs the two named here.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libabsl-dev, libfmt-dev")
# It has llvm/Target/Target.td, which an LLVM checkout has too.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS llvm-22-dev)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, cmake (>= 3.25)")
include(CPack)
