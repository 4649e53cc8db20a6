#pragma once

#include <string>
#include <vector>

namespace tablewright {

/// Holds tablewright/Pseudos.td. It is beside the programs' folder, when built and when installed.
std::string own_include_folder();

/// Where a root file's includes are likely to be: its own folder, and then those of the LLVM
/// checkout that holds it, or else those of the installed LLVM.
std::vector<std::string> usual_include_folders(const std::string& root);

}  // namespace tablewright
