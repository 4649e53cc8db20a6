#include "support/places.h"

#include <cstdlib>

namespace tablewright::test {

std::string project_root() { return PROJECT_ROOT; }
std::string tablewright_program() { return TABLEWRIGHT_PROGRAM; }
std::string tblgen_program() { return TBLGEN_PROGRAM; }
std::string cxx_compiler() { return CXX_COMPILER; }
std::string llvm_include_folder() { return LLVM_INCLUDE_FOLDER; }
std::string reference_program() { return REFERENCE_PROGRAM; }

std::string llvm_checkout() {
  const char* folder = std::getenv("LLVM_CHECKOUT");
  return folder != nullptr ? folder : "";
}

}  // namespace tablewright::test
