cmake_minimum_required(VERSION 3.25)
project(Tablewright VERSION 0.1.0 LANGUAGES CXX)

option(TABLEWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(TABLEWRIGHT_TESTS "Build the tests, which need GoogleTest" ${PROJECT_IS_TOP_LEVEL})
option(TABLEWRIGHT_INSTALL "Add Tablewright's files to `cmake --install`" ${PROJECT_IS_TOP_LEVEL})
option(TABLEWRIGHT_UNITY "Compile the sources of each folder as one" ON)
set(TABLEWRIGHT_LLVM_INCLUDES /usr/lib/llvm-22/include CACHE PATH
  "Where tablewright looks last for llvm/Target/Target.td")
set(TABLEWRIGHT_FRONT_END_FLAGS "" CACHE STRING
  "For the front end of a unity build alone, as -O1 in one that is otherwise unoptimised")

# Inside another project, these choices are that project's.
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()

  find_program(CCACHE_PROGRAM ccache)
  if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this setting ccache keeps nothing that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

include(CMakeDependentOption)
cmake_dependent_option(TABLEWRIGHT_PROFILE "Optimise the front end by a profile, which builds it twice" ON
  "TABLEWRIGHT_UNITY;CMAKE_CXX_COMPILER_ID STREQUAL GNU;CMAKE_BUILD_TYPE STREQUAL Release;NOT CMAKE_CROSSCOMPILING"
  OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TABLEWRIGHT_WERROR})
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees overlapping copies in std::string's own code (GCC bug 105329).
  add_compile_options(-Wno-restrict)
elseif(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  # std::stable_sort of libstdc++ 12 calls a function that it has itself deprecated.
  add_compile_options(-Wno-deprecated-declarations)
endif()

include(cmake/libraries.cmake)

# A target that only precompiles headers, for others to reuse. That saves a third of the build.
function(tablewright_precompile name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_precompile_headers(${name} PRIVATE ${ARGN})
  target_link_libraries(${name} PRIVATE fmt::fmt)
endfunction()

include(cmake/TablewrightGenerate.cmake)
add_subdirectory(src)
if(TABLEWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(TABLEWRIGHT_INSTALL AND PROJECT_IS_TOP_LEVEL)
  include(cmake/debian.cmake)
endif()
