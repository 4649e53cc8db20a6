cmake_minimum_required(VERSION 3.25)
project(TablewrightCodecExamples LANGUAGES C)

if(NOT TARGET Tablewright::program)
  find_package(Tablewright 0.1 REQUIRED)
endif()

tablewright_generate(wren SOURCE ../wren/Wren.td EMIT codec)
add_executable(emulate emulate.c)
target_link_libraries(emulate PRIVATE wren)

# The disassembler serves any machine whose library is called isa.
tablewright_generate(isa SOURCE ../wren/Wren.td EMIT codec FLAGS --cpu=wren2)
add_executable(disassemble disassemble.c)
target_link_libraries(disassemble PRIVATE isa)
