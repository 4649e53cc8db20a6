#include "support/places.h"

#include <cstdlib>
#include <filesystem>

namespace tablewright::test {
namespace {

/// scripts/sanitize and scripts/test-aarch64 name the folder of another build's programs.
std::string program_like(const std::filesystem::path& own) {
  const char* folder = std::getenv("TABLEWRIGHT_PROGRAMS");
  return folder != nullptr ? folder / own.filename() : own;
}

}  // namespace

std::string project_root() { return PROJECT_ROOT; }
std::string tablewright_program() { return program_like(TABLEWRIGHT_PROGRAM); }
std::string tblgen_program() { return program_like(TBLGEN_PROGRAM); }
std::string cxx_compiler() { return CXX_COMPILER; }
std::string llvm_include_folder() { return LLVM_INCLUDE_FOLDER; }
std::string reference_program() { return REFERENCE_PROGRAM; }

std::string llvm_checkout() {
  const char* folder = std::getenv("LLVM_CHECKOUT");
  return folder != nullptr ? folder : "";
}

}  // namespace tablewright::test
