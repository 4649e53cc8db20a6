cmake_minimum_required(VERSION 3.25)
project(TablewrightExample LANGUAGES CXX)

if(NOT TARGET Tablewright::tablewright)
  find_package(Tablewright 0.1 REQUIRED)
endif()

# A back end of your own, on the library.
add_executable(backend backend.cpp)
target_link_libraries(backend PRIVATE Tablewright::tablewright)

# Tablewright's own generators, as one build step.
tablewright_generate(wren_tables
  SOURCE ../wren/Wren.td
  EMIT emitter instr-info register-info subtarget disassembler)
add_executable(opcodes opcodes.cpp)
target_link_libraries(opcodes PRIVATE wren_tables)
