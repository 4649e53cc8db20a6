# One library per folder, each linking the folders that it may include.
function(tablewright_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")
  add_library(tablewright_${name} STATIC ${sources})
  target_include_directories(tablewright_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(tablewright_${name} PUBLIC ${ARGN})
endfunction()

tablewright_layer(base fmt::fmt absl::flat_hash_map absl::inlined_vector absl::strings)
tablewright_layer(records tablewright_base)
tablewright_layer(emit tablewright_records)
