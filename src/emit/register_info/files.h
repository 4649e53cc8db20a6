// What replaces the extension of -gen-register-info's main file in the names of the others.
#pragma once

#include <array>

namespace tablewright::register_files {

inline constexpr const char* kEnums = "Enums.inc";
inline constexpr const char* kMcDesc = "MCDesc.inc";
inline constexpr const char* kHeader = "Header.inc";
inline constexpr const char* kTargetDesc = "TargetDesc.inc";
inline constexpr std::array kAll{kEnums, kMcDesc, kHeader, kTargetDesc};

}  // namespace tablewright::register_files
