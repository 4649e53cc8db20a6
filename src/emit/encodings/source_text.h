// Turning a description's names and text into identifiers and literals of C++, C and Rust.
#pragma once

#include <absl/container/flat_hash_set.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

enum class Language : std::uint8_t { kCpp, kC, kRust };

/// Hands out the identifiers of one scope, each valid and unlike the others.
///
/// A byte that no identifier may hold becomes `_`. A name that starts with no letter gets an
/// `x` in front, a keyword or reserved name gets `_` behind, and a repeat gets `_2`, `_3` and so
/// on.
class Identifiers {
 public:
  /// `reserved` lists, between spaces, the names that the generated code needs for itself.
  explicit Identifiers(Language language, std::string_view reserved = "");

  std::string claim(std::string_view name);
  /// Names that need no change are served first, so that `a.b` cannot take the name of `a_b`.
  std::vector<std::string> claim_all(std::span<const std::string> names);

 private:
  std::string escape(std::string_view name) const;

  Language language_;
  std::string reserved_;
  absl::flat_hash_set<std::string> taken_;
};

/// With its quotes. Rust's strings are UTF-8, so there an invalid byte becomes U+FFFD.
std::string string_literal(std::string_view text, Language language);

}  // namespace tablewright
