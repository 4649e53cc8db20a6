# The library may be linked into a shared object. Hidden functions cannot be interposed there, so
# they are inlined and called as directly as in a program.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
# Past the front end, -O3 costs a fifth more time to build than -O2. Clang takes a precompiled header
# only at the level that it was made at.
add_compile_options($<$<CONFIG:Release>:-O2>)

tablewright_precompile(library_headers
  <algorithm> <array> <deque> <functional> <map> <memory> <optional> <ranges> <span> <string>
  <unordered_map> <variant> <vector> <absl/container/flat_hash_map.h> <fmt/format.h>)

# The sources of a folder are compiled as one, which halves the build and lets the compiler inline
# across them. So a name that is private to a file must be unique in its folder.
function(tablewright_join_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TABLEWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
  endforeach()
endfunction()

# One library per layer, each linking the folders that it may include.
function(tablewright_layer folder)
  string(MAKE_C_IDENTIFIER ${folder} name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(tablewright_${name} STATIC ${sources})
  set_target_properties(tablewright_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(tablewright_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  # A layer that linked those itself would wait for the front end's profile before it compiles.
  target_link_libraries(tablewright_${name} PRIVATE ${base_libraries} INTERFACE ${ARGN})
  target_precompile_headers(tablewright_${name} REUSE_FROM library_headers)
  tablewright_join_by_folder(tablewright_${name} ${sources})
endfunction()

# The front end is one unit, since its layers call each other for every token and every value.
set(base_libraries fmt::fmt absl::flat_hash_map absl::inlined_vector absl::strings Threads::Threads)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS base/*.cpp records/*.cpp syntax/*.cpp eval/*.cpp)
add_library(tablewright_front_end STATIC ${sources})
set_target_properties(tablewright_front_end PROPERTIES
  UNITY_BUILD ${TABLEWRIGHT_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(tablewright_front_end PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(tablewright_front_end SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(tablewright_front_end PUBLIC ${base_libraries})
if(TABLEWRIGHT_UNITY)
  target_compile_options(tablewright_front_end PRIVATE
    $<$<CONFIG:Release>:-O3> ${TABLEWRIGHT_FRONT_END_FLAGS})
else()
  target_precompile_headers(tablewright_front_end REUSE_FROM library_headers)
endif()
if(TABLEWRIGHT_PROFILE)
  include(${PROJECT_SOURCE_DIR}/cmake/profile.cmake)
  tablewright_train(tablewright_front_end ${base_libraries})
endif()

tablewright_layer(model tablewright_front_end)
tablewright_layer(command tablewright_model)
tablewright_layer(emit tablewright_command)
tablewright_layer(explore tablewright_command)
tablewright_layer(editor tablewright_explore)
tablewright_layer(latency tablewright_command)
target_link_libraries(tablewright_latency PRIVATE nlohmann_json::nlohmann_json)
tablewright_layer(cli/common tablewright_emit)
tablewright_layer(cli/tblgen tablewright_cli_common)
tablewright_layer(cli/cmake tablewright_front_end)
tablewright_layer(cli/project tablewright_cli_common tablewright_cli_cmake)
tablewright_layer(cli/tablewright tablewright_cli_project tablewright_explore tablewright_latency)
target_link_libraries(tablewright_cli_tablewright PUBLIC CLI11::CLI11)
if(yaml-cpp_FOUND)
  set(lsp_layer cli_lsp)
  tablewright_layer(cli/lsp tablewright_cli_project tablewright_editor)
  target_link_libraries(tablewright_cli_lsp PRIVATE nlohmann_json::nlohmann_json ${YAML_CPP_LIBRARIES})
  target_compile_definitions(tablewright_cli_lsp PRIVATE TABLEWRIGHT_VERSION="${PROJECT_VERSION}")
  add_executable(tablewright-lsp cli/lsp/main.cpp)
  target_link_libraries(tablewright-lsp PRIVATE tablewright_cli_lsp)
else()
  message(STATUS "Leaving out tablewright-lsp, which needs yaml-cpp (Debian's libyaml-cpp-dev)")
endif()
# At -O2, GCC 12 sees faults that are not there inside absl::InlinedVector, and inside std::string
# (GCC bug 105329).
foreach(layer model command emit explore editor latency cli_common cli_tblgen cli_cmake cli_project
    cli_tablewright ${lsp_layer})
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(tablewright_${layer} PRIVATE
      -Wno-maybe-uninitialized -Wno-stringop-overflow -Wno-array-bounds -Wno-subobject-linkage)
  endif()
endforeach()
set_property(SOURCE cli/tblgen/tblgen.cpp cli/tablewright/subcommand_line.cpp PROPERTY
  COMPILE_DEFINITIONS TABLEWRIGHT_VERSION="${PROJECT_VERSION}")
# Parsing one command line takes no time, and fully optimising CLI11's templates takes a minute. Not
# -O0: the linker may keep this file's copies of std::string's members for the whole program.
set_source_files_properties(cli/tablewright/subcommand_line.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O1> SKIP_PRECOMPILE_HEADERS ON)
set_property(SOURCE cli/common/inputs.cpp PROPERTY
  COMPILE_DEFINITIONS INSTALLED_LLVM_INCLUDES="${TABLEWRIGHT_LLVM_INCLUDES}")

# tablewright_embed(<source> <output> <constant>=<file>[,<file>...]...)
# Lets one source include <output>, which has a C++ constant with the text of each row of files.
function(tablewright_embed source output)
  cmake_path(GET source PARENT_PATH folder)
  set(constants "")
  foreach(definition IN LISTS ARGN)
    string(REGEX MATCHALL "[^=,]+" files ${definition})
    list(POP_FRONT files name)
    set(whole "")
    foreach(file IN LISTS files)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${file})
      file(READ ${folder}/${file} text)
      string(APPEND whole "${text}")
    endforeach()
    string(APPEND constants "constexpr const char* ${name} = R\"file(${whole})file\";\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded/${folder}/${output} CONTENT @constants@ @ONLY)
  set_property(SOURCE ${source} PROPERTY INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()
tablewright_embed(latency/report/page.cpp page_files.inc kPageMarkup=page/page.html
  kPageStyle=page/page.css kPageScripts=page/results.js,page/plot.js,page/table.js,page/page.js)
set(codec_parts prelude decoding encoding names printing queries)
list(TRANSFORM codec_parts REPLACE ".+" "templates/\\0.c.in")
list(JOIN codec_parts , codec_parts)
tablewright_embed(emit/codec/c_text.cpp templates.inc kHeaderTemplate=templates/header.h.in
  kSourceTemplate=${codec_parts})

add_executable(tablewright-tblgen cli/tblgen/main.cpp)
target_link_libraries(tablewright-tblgen PRIVATE tablewright_cli_tblgen)
add_executable(tablewright cli/tablewright/main.cpp)
target_link_libraries(tablewright PRIVATE tablewright_cli_tablewright)

# The public library is one archive that holds the layers below it, and shows none of their headers.
file(GLOB api_sources CONFIGURE_DEPENDS api/*.cpp api/*.h)
add_library(tablewright_api STATIC ${api_sources})
foreach(layer front_end model)
  target_sources(tablewright_api PRIVATE $<TARGET_OBJECTS:tablewright_${layer}>)
  add_dependencies(tablewright_api tablewright_${layer})
endforeach()
target_include_directories(tablewright_api PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(tablewright_api PRIVATE ${base_libraries})
target_compile_features(tablewright_api INTERFACE cxx_std_17)
target_precompile_headers(tablewright_api REUSE_FROM library_headers)
set_target_properties(tablewright_api PROPERTIES OUTPUT_NAME tablewright)

# Other projects know these by the same names, whether they find the package or add the folder.
add_library(Tablewright::tablewright ALIAS tablewright_api)
add_executable(Tablewright::program ALIAS tablewright)
add_executable(Tablewright::tblgen ALIAS tablewright-tblgen)
set_target_properties(tablewright_api PROPERTIES EXPORT_NAME tablewright)
set_target_properties(tablewright PROPERTIES EXPORT_NAME program)
set_target_properties(tablewright-tblgen PROPERTIES EXPORT_NAME tblgen)

# The only program that links LLVM. Without it, only `measure` and LLVM's assembly text are lost.
find_program(LLVM_CONFIG llvm-config-22 DOC "Finds the LLVM that tablewright-mc links")
if(LLVM_CONFIG AND NOT CMAKE_CROSSCOMPILING)
  execute_process(COMMAND ${LLVM_CONFIG} --prefix
    OUTPUT_VARIABLE llvm_prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
  find_path(LLVM_MC_HEADERS llvm/MC/MCInst.h PATHS ${llvm_prefix}/include NO_DEFAULT_PATH)
  find_library(LLVM_LIBRARY LLVM-22 PATHS ${llvm_prefix}/lib NO_DEFAULT_PATH)
endif()
if(LLVM_MC_HEADERS AND LLVM_LIBRARY)
  add_executable(tablewright-mc mc/machine.cpp mc/mc_main.cpp)
  target_include_directories(tablewright-mc PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_include_directories(tablewright-mc SYSTEM PRIVATE ${LLVM_MC_HEADERS})
  # Through a symbolic link, dpkg-shlibdeps cannot tell which package the library is from.
  file(REAL_PATH ${LLVM_LIBRARY} llvm_library)
  target_link_libraries(tablewright-mc PRIVATE fmt::fmt ${llvm_library})
  # Its time is spent inside LLVM.
  target_compile_options(tablewright-mc PRIVATE -O0)
  set_target_properties(tablewright-mc PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  add_dependencies(tablewright tablewright-mc)
else()
  message(STATUS "Leaving out tablewright-mc, which needs LLVM 22's headers and library")
endif()

file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/include SYMBOLIC)
if(TABLEWRIGHT_INSTALL)
  include(${PROJECT_SOURCE_DIR}/cmake/install.cmake)
endif()
