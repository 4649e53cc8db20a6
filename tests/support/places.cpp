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

std::string variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value != nullptr ? value : "";
}

}  // namespace

std::string project_root() { return PROJECT_ROOT; }
std::string tablewright_program() { return program_like(TABLEWRIGHT_PROGRAM); }
std::string tblgen_program() { return program_like(TBLGEN_PROGRAM); }
std::string cxx_compiler() { return CXX_COMPILER; }

Release installed_for(Release release) { return release < kLlvm22 ? kLlvm19 : kLlvm22; }

std::string llvm_include_folder(Release release) {
  return installed_for(release) == kLlvm19 ? LLVM_19_INCLUDE_FOLDER : LLVM_INCLUDE_FOLDER;
}

std::string reference_program(Release release) {
  std::string named = variable("LLVM_TBLGEN_" + std::to_string(release_number(release)));
  if (!named.empty() || installed_for(release) != release) return named;
  return release == kLlvm19 ? REFERENCE_19_PROGRAM : REFERENCE_PROGRAM;
}

std::string llvm_checkout(Release release) {
  if (release == kDefaultRelease) return variable("LLVM_CHECKOUT");
  return variable("LLVM_CHECKOUT_" + std::to_string(release_number(release)));
}

}  // namespace tablewright::test
