// A small LLVM tree, for the commands that read CMake files.
#pragma once

#include <filesystem>
#include <string>

#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {

/// Makes `llvm/` in the folder, with the installed includes and the target Wren, whose
/// CMakeLists.txt has two jobs and then `more`.
inline void make_wren_tree(const TempFolder& folder, const std::string& more = "") {
  namespace fs = std::filesystem;
  folder.write("llvm/lib/Target/Wren/CMakeLists.txt", R"(set(LLVM_TARGET_DEFINITIONS Wren.td)
tablegen(LLVM WrenGenMCCodeEmitter.inc -gen-emitter)
tablegen(LLVM WrenGenRegisterInfo.inc -gen-register-info)
)" + more);
  fs::copy(project_root() + "/examples/wren", folder.path("llvm/lib/Target/Wren"));
  fs::create_directory_symlink(llvm_include_folder(), folder.path("llvm/include"));
}

}  // namespace tablewright::test
