# What find_package(Tablewright) reads. Every path in the package is relative to this file.
include("${CMAKE_CURRENT_LIST_DIR}/TablewrightPrograms.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/TablewrightGenerate.cmake")

# The library is static, so whoever links it links what it uses. A project that only generates
# tables, for C or Rust perhaps, needs neither C++ nor those, and may not have it.
if(CMAKE_CXX_COMPILER_LOADED AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/TablewrightLibrary.cmake")
  include(CMakeFindDependencyMacro)
  find_dependency(absl)
  find_dependency(fmt)
  find_dependency(Threads)
  include("${CMAKE_CURRENT_LIST_DIR}/TablewrightLibrary.cmake")
endif()
