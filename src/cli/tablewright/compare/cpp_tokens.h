// When two generated C++ files count as the same.
//
// They may differ in comments, in white space that neither parts two words nor ends a directive, in
// the messages of assertions, and in the bodies of the own routines. The signatures of those, and
// the tables in them, still count.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tablewright {

/// The ends of the names of the routines whose logic is the same for every description, so that
/// each generator writes its own. A test holds them to tests/own-routines.txt.
std::span<const std::string_view> own_routines();

/// The code without what may differ.
std::string significant_cpp(std::string_view code);

/// Where two texts part, as an offset in each.
struct Parting {
  std::size_t in_first;
  std::size_t in_second;
};

/// Nothing if they count as the same.
std::optional<Parting> where_cpp_parts(std::string_view first, std::string_view second);

}  // namespace tablewright
