# Finds the libraries that Tablewright is built with, and names all that are missing at once.
find_package(Threads REQUIRED)
find_package(absl CONFIG QUIET)
find_package(CLI11 CONFIG QUIET)
find_package(fmt CONFIG QUIET)
find_package(nlohmann_json CONFIG QUIET)
# Only the language server needs it.
find_package(yaml-cpp CONFIG QUIET)
# Only its header is used, and Debian's has no CMake package.
find_path(XXHASH_INCLUDE_DIR xxhash.h DOC "The folder of xxHash's header")

set(missing "")
macro(tablewright_need proof name debian_package)
  if(NOT ${proof})
    string(APPEND missing "  ${name} (Debian's ${debian_package})\n")
  endif()
endmacro()
tablewright_need(absl_FOUND Abseil libabsl-dev)
tablewright_need(CLI11_FOUND CLI11 libcli11-dev)
tablewright_need(fmt_FOUND {fmt} libfmt-dev)
tablewright_need(nlohmann_json_FOUND nlohmann/json nlohmann-json3-dev)
tablewright_need(XXHASH_INCLUDE_DIR xxHash libxxhash-dev)
if(missing)
  message(FATAL_ERROR "Tablewright needs these libraries, which were not found:\n${missing}"
    "Install them, or add where they are to CMAKE_PREFIX_PATH.")
endif()
