include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

# The name that `tablewright gen` gives to an action's output, without ".inc". CMake must know it
# before the program is built. The test of the installed package holds the two to the same names.
function(_tablewright_output_stem result source action)
  set(name_of_callingconv CallingConv)
  set(name_of_dag-isel DAGISel)
  set(name_of_dfa-packetizer DFAPacketizer)
  set(name_of_disassembler DisassemblerTables)
  set(name_of_emitter MCCodeEmitter)
  set(name_of_fast-isel FastISel)
  set(name_of_global-isel GlobalISel)
  set(name_of_global-isel-combiner GICombiner)
  set(name_of_macro-fusion-pred MacroFusion)
  set(name_of_pseudo-lowering MCPseudoLowering)
  set(name_of_sd-node-info SDNodeInfo)
  set(name_of_subtarget SubtargetInfo)
  set(name_of_x86-fold-tables FoldTables)
  set(name_of_x86-instr-mapping InstrMapping)
  set(name_of_x86-mnemonic-tables MnemonicTables)
  set(name "${name_of_${action}}")
  if(name STREQUAL "")
    string(REPLACE "-" ";" words "${action}")
    foreach(word IN LISTS words)
      string(SUBSTRING "${word}" 0 1 initial)
      string(SUBSTRING "${word}" 1 -1 rest)
      string(TOUPPER "${initial}" initial)
      string(APPEND name "${initial}${rest}")
    endforeach()
  endif()
  cmake_path(GET source STEM LAST_ONLY root)
  set(${result} "${root}Gen${name}" PARENT_SCOPE)
endfunction()

# The rest of tablewright_generate for EMIT codec. It reads that function's variables.
function(_tablewright_add_codec)
  string(MAKE_C_IDENTIFIER ${name} prefix)
  if(";${arg_FLAGS}" MATCHES ".*;--name[=;]([^;]+)")
    set(prefix ${CMAKE_MATCH_1})
  else()
    list(APPEND arg_FLAGS --name=${prefix})
  endif()
  cmake_path(APPEND folder ${prefix} OUTPUT_VARIABLE stem)
  add_custom_command(OUTPUT "${stem}.h" "${stem}.c"
    COMMAND Tablewright::program codec "${source}" --out-dir "${folder}" -d "${depfile}"
      ${options} ${arg_FLAGS}
    DEPENDS Tablewright::program "${source}" ${arg_DEPENDS}
    DEPFILE "${depfile}"
    COMMENT "Generating ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)
  add_library(${name} STATIC "${stem}.h" "${stem}.c")
  if(NOT CMAKE_C_COMPILER_LOADED)
    set_property(SOURCE "${stem}.c" PROPERTY LANGUAGE CXX)
  endif()
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  # So that a linker can drop what a program does not use.
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -ffunction-sections -fdata-sections)
  endif()
  set(${name}_OUTPUTS "${stem}.h" "${stem}.c" PARENT_SCOPE)
endfunction()

# tablewright_generate(<name> SOURCE <file.td> EMIT <action>... [OUTPUT_DIRECTORY <folder>]
#   [INCLUDE_DIRECTORIES <folder>...] [DEFINES <macro>...] [FLAGS <flag>...] [DEPENDS <file>...])
#
# Adds one build step that writes all the outputs, and an interface library <name>. Whatever links
# that waits for the step and finds the outputs on its include path. <name>_OUTPUTS lists them.
# With EMIT codec, <name> is a static library.
function(tablewright_generate name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SOURCE;OUTPUT_DIRECTORY"
    "EMIT;INCLUDE_DIRECTORIES;DEFINES;FLAGS;DEPENDS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "tablewright_generate(${name}) does not know: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT DEFINED arg_SOURCE OR NOT DEFINED arg_EMIT)
    message(FATAL_ERROR "tablewright_generate(${name}) needs SOURCE <file.td> and EMIT <action>...")
  elseif(NOT DEFINED arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY ${name}.gen)
  endif()
  cmake_path(ABSOLUTE_PATH arg_SOURCE NORMALIZE OUTPUT_VARIABLE source)
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
    NORMALIZE OUTPUT_VARIABLE folder)
  string(REPLACE "," ";" actions "${arg_EMIT}")
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${name}.d")

  set(options "")
  foreach(included IN LISTS arg_INCLUDE_DIRECTORIES)
    # A generator expression has no value yet, so it must come to absolute paths by itself:
    # any number of them, as a target's INCLUDE_DIRECTORIES does.
    if(included MATCHES "^\\$<")
      list(APPEND options "$<$<BOOL:${included}>:-I$<JOIN:${included},$<SEMICOLON>-I>>")
    else()
      cmake_path(ABSOLUTE_PATH included NORMALIZE)
      list(APPEND options -I "${included}")
    endif()
  endforeach()
  foreach(macro IN LISTS arg_DEFINES)
    list(APPEND options -D "${macro}")
  endforeach()
  # Make would take an untouched output for a stale one, and run the step every time.
  if(CMAKE_GENERATOR MATCHES "Ninja")
    list(APPEND options --write-if-changed)
  endif()

  if(actions STREQUAL "codec")
    _tablewright_add_codec()
    return(PROPAGATE ${name}_OUTPUTS)
  elseif("codec" IN_LIST actions)
    message(FATAL_ERROR "tablewright_generate(${name}): codec needs a call of its own")
  endif()

  # Ninja wants the first output to be the depfile's first.
  set(outputs "")
  set(placeholders "")
  foreach(action IN LISTS actions)
    _tablewright_output_stem(stem "${source}" "${action}")
    cmake_path(APPEND folder "${stem}" OUTPUT_VARIABLE stem)
    list(APPEND outputs "${stem}.inc")
    if(action STREQUAL "register-info")
      foreach(part Enums Header MCDesc TargetDesc)
        list(APPEND outputs "${stem}${part}.inc")
        string(APPEND placeholders "file(APPEND [==[${stem}${part}.inc]==] \"\")\n")
      endforeach()
    endif()
  endforeach()

  # Before LLVM 22 the main file holds those parts, and only the program can tell the release.
  # A missing output would run the step every time, so each that is missing is made empty.
  set(fill_in "")
  if(NOT placeholders STREQUAL "")
    set(script "${CMAKE_CURRENT_BINARY_DIR}/${name}.parts$<CONFIG>.cmake")
    file(GENERATE OUTPUT "${script}" CONTENT "${placeholders}")
    set(fill_in COMMAND "${CMAKE_COMMAND}" -P "${script}")
  endif()

  list(TRANSFORM arg_FLAGS PREPEND --flag=)
  list(JOIN actions "," emit)
  add_custom_command(OUTPUT ${outputs}
    COMMAND Tablewright::program gen "${source}" --emit "${emit}" --out-dir "${folder}"
      -d "${depfile}" ${options} ${arg_FLAGS}
    ${fill_in}
    DEPENDS Tablewright::program "${source}" ${arg_DEPENDS}
    DEPFILE "${depfile}"
    COMMENT "Generating ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)
  add_library(${name} INTERFACE ${outputs})
  target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}>")
  set(${name}_OUTPUTS ${outputs} PARENT_SCOPE)
endfunction()
