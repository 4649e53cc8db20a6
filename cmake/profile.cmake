# Optimises a library by a profile, which GCC takes from a second copy of it that reads the
# description in training/.
function(tablewright_train library)
  set(training ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/training)
  set(profile ${CMAKE_CURRENT_BINARY_DIR}/${library}.gcda)
  # GCC knows a profile, and the private functions in it, by this name.
  set(name -dumpdir ${CMAKE_CURRENT_BINARY_DIR}/ -dumpbase ${library})

  get_target_property(sources ${library} SOURCES)
  get_target_property(options ${library} COMPILE_OPTIONS)
  add_library(counting_copy OBJECT ${sources})
  set_target_properties(counting_copy PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(counting_copy PUBLIC $<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>)
  target_link_libraries(counting_copy PUBLIC ${ARGN})
  target_compile_options(counting_copy PRIVATE ${options} -fprofile-generate ${name})
  add_executable(trainer ${PROJECT_SOURCE_DIR}/src/cli/trainer_main.cpp)
  set_target_properties(trainer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(trainer PRIVATE counting_copy)
  target_link_options(trainer PRIVATE -fprofile-generate)

  add_custom_command(OUTPUT ${profile}
    COMMAND ${CMAKE_COMMAND} -E rm -f ${profile}
    COMMAND trainer machine.td
    WORKING_DIRECTORY ${training}
    DEPENDS trainer ${training}/machine.td ${training}/types.td)
  target_sources(${library} PRIVATE ${profile})
  set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${library}.dir/Unity/unity_0_cxx.cxx
    PROPERTY OBJECT_DEPENDS ${profile})
  target_compile_options(${library} PRIVATE -fprofile-use -fprofile-partial-training ${name})
  # ccache may rewrite the paths of one copy and not the other's, and then the profile fits no more.
  set_target_properties(${library} counting_copy PROPERTIES CXX_COMPILER_LAUNCHER "")
endfunction()
