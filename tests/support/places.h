// Where the things that tests need are on this machine.
#pragma once

#include <string>

namespace tablewright::test {

/// The folder that holds src/, tests/ and examples/.
std::string project_root();
std::string tablewright_program();
std::string tblgen_program();
/// The compiler of this build, for tests that compile generated code.
std::string cxx_compiler();
/// Holds llvm/Target/Target.td and LLVM's C++ headers.
std::string llvm_include_folder();

/// llvm-tblgen-22. Empty if it is not installed, and a test that needs it is then skipped.
std::string reference_program();
/// The variable LLVM_CHECKOUT: the folder that holds lib/Target. Likewise empty if it is not set.
std::string llvm_checkout();

}  // namespace tablewright::test
