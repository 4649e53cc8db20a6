// Where the things that tests need are on this machine.
#pragma once

#include <string>

#include "base/release.h"

namespace tablewright::test {

/// The folder that holds src/, tests/ and examples/.
std::string project_root();
std::string tablewright_program();
std::string tblgen_program();
/// The compiler of this build, for tests that compile generated code.
std::string cxx_compiler();

/// The release whose Debian packages serve a test of `release`: itself, if it is 19 or 22.
Release installed_for(Release release);
/// Holds that one's llvm/Target/Target.td and C++ headers.
std::string llvm_include_folder(Release release = kDefaultRelease);

/// The variable LLVM_TBLGEN_21, say, or else the installed llvm-tblgen-21. Empty if there is
/// neither, and a test that needs it is then skipped.
std::string reference_program(Release release = kDefaultRelease);
/// The variable LLVM_CHECKOUT_21, say, or LLVM_CHECKOUT for 22: the folder that holds lib/Target.
/// Likewise empty if it is not set.
std::string llvm_checkout(Release release = kDefaultRelease);

}  // namespace tablewright::test
