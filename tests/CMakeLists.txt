find_package(GTest REQUIRED)
include(GoogleTest)

find_program(LLVM_TBLGEN llvm-tblgen-22 DOC "The reference that tests compare with")
find_path(LLVM_INCLUDE_FOLDER llvm/Target/Target.td HINTS /usr/lib/llvm-22/include REQUIRED
  DOC "The headers and .td files of LLVM 22")
find_program(LLVM_19_TBLGEN llvm-tblgen-19 DOC "The reference for the oldest supported release")
find_path(LLVM_19_INCLUDE_FOLDER llvm/Target/Target.td PATHS /usr/lib/llvm-19/include
  NO_DEFAULT_PATH REQUIRED DOC "The headers and .td files of LLVM 19")

# Tests spend their time in the libraries, so optimising their own code only slows the build.
add_compile_options(-O0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

tablewright_precompile(test_headers <filesystem> <fmt/format.h> <gmock/gmock.h> <gtest/gtest.h>)
target_link_libraries(test_headers PRIVATE GTest::gmock)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC tablewright_cli_tblgen tablewright_cli_tablewright
  GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json)
target_precompile_headers(test_support REUSE_FROM test_headers)
add_dependencies(test_support tablewright tablewright-tblgen)
set_property(SOURCE support/places.cpp PROPERTY COMPILE_DEFINITIONS
  PROJECT_ROOT="${PROJECT_SOURCE_DIR}"
  TABLEWRIGHT_PROGRAM="$<TARGET_FILE:tablewright>"
  TBLGEN_PROGRAM="$<TARGET_FILE:tablewright-tblgen>"
  REFERENCE_PROGRAM="$<$<BOOL:${LLVM_TBLGEN}>:${LLVM_TBLGEN}>"
  LLVM_INCLUDE_FOLDER="${LLVM_INCLUDE_FOLDER}"
  REFERENCE_19_PROGRAM="$<$<BOOL:${LLVM_19_TBLGEN}>:${LLVM_19_TBLGEN}>"
  LLVM_19_INCLUDE_FOLDER="${LLVM_19_INCLUDE_FOLDER}"
  CXX_COMPILER="${CMAKE_CXX_COMPILER}")

# Each folder's *_test.cpp files make one program, named <folder>_tests.
file(GLOB test_files CONFIGURE_DEPENDS */*_test.cpp)
foreach(test_file IN LISTS test_files)
  cmake_path(GET test_file PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  if(NOT TARGET ${name}_tests)
    add_executable(${name}_tests)
    target_link_libraries(${name}_tests PRIVATE test_support)
    target_precompile_headers(${name}_tests REUSE_FROM test_headers)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
      PROPERTIES TIMEOUT 600)
  endif()
  target_sources(${name}_tests PRIVATE ${test_file})
endforeach()

add_test(NAME Layers.TblgenLinksOnlyGenerators
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/project/check-links ${CMAKE_NM}
    $<TARGET_FILE:tablewright-tblgen> $<TARGET_FILE:tablewright>
    $<TARGET_FILE:tablewright_explore> $<TARGET_FILE:tablewright_latency>)

target_link_libraries(api_tests PRIVATE Tablewright::tablewright)
if(TABLEWRIGHT_INSTALL)
  add_test(NAME Package.ServesANewProject
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/try-install ${PROJECT_BINARY_DIR} ${LLVM_INCLUDE_FOLDER})
  add_test(NAME Package.SplitsForDebian
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/try-deb ${PROJECT_BINARY_DIR})
  set_tests_properties(Package.ServesANewProject Package.SplitsForDebian PROPERTIES
    ENVIRONMENT CXX=${CMAKE_CXX_COMPILER} SKIP_RETURN_CODE 77 TIMEOUT 600)
endif()

file(GLOB modules CONFIGURE_DEPENDS lsp/test_*.py)
foreach(module IN LISTS modules)
  string(REGEX REPLACE ".*/test_(.*)\\.py$" "\\1" name ${module})
  add_test(NAME Editor.${name} COMMAND python3 -B -m unittest test_${name}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/lsp)
  set_tests_properties(Editor.${name} PROPERTIES ENVIRONMENT TABLEWRIGHT_PROGRAMS=${PROJECT_BINARY_DIR}/bin
    SKIP_REGULAR_EXPRESSION "OK \\(skipped" TIMEOUT 600)
endforeach()
if(LLVM_TBLGEN)
  add_test(NAME Check.FailsWhenTheReferenceDoes
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/compare-edits --count 100 --reference ${LLVM_TBLGEN}
      --programs $<TARGET_FILE_DIR:tablewright> -I ${LLVM_INCLUDE_FOLDER})
endif()

file(GLOB pages RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md)
file(GLOB_RECURSE manual RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page IN LISTS pages manual)
  string(REGEX REPLACE "^docs/|\\.md$" "" name ${page})
  add_test(NAME Docs.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/check-page ${PROJECT_SOURCE_DIR}/${page}
    --programs $<TARGET_FILE_DIR:tablewright>)
  set_tests_properties(Docs.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()
add_test(NAME Docs.EachKindOfFaultIsFound
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/check-page ${CMAKE_CURRENT_SOURCE_DIR}/docs/faulty.md)
string(JOIN ".*" faults "missing.md leads" "#nowhere leads" "no src/missing.h" "README.md does not link"
  "exits with 1" "something else" "exits with 0" "exits with 3" "with a prompt" "'bash' is not" "'skipped' is not"
  "does not hold")
set_tests_properties(Docs.EachKindOfFaultIsFound PROPERTIES PASS_REGULAR_EXPRESSION "${faults}")

# CTest asks a program for its tests only after it is linked, so a new case must link it again.
file(GLOB_RECURSE cases CONFIGURE_DEPENDS cases/*.td)
file(CONFIGURE OUTPUT cases.txt CONTENT "${cases}")
set_property(TARGET case_runner_tests PROPERTY LINK_DEPENDS
  ${CMAKE_CURRENT_BINARY_DIR}/cases.txt ${cases})

# Any compiler checks these, and only the sanitized build links them.
add_library(fuzz_stages OBJECT fuzz/fuzzer.cpp fuzz/stages.cpp)
target_link_libraries(fuzz_stages PUBLIC tablewright_emit)
add_executable(fuzzer EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/src/cli/common/actions.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_stages)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
