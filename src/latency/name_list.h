#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

/// Names or shell globs with spaces between them, as in "HLT MOV[0-9]*cr".
class NameList {
 public:
  NameList() = default;
  /// Implicit, so that a table reads as plain text.
  NameList(const char* globs);  // NOLINT(google-explicit-constructor)

  bool contains(std::string_view name) const;
  /// The place of the first glob that matches, or `size()`.
  std::size_t find(std::string_view name) const;
  std::size_t size() const { return globs_.size(); }
  bool empty() const { return globs_.empty(); }

 private:
  struct Glob {
    std::string text;
    /// How many characters come before the first wildcard.
    std::size_t literal_length;
  };

  std::vector<Glob> globs_;
};

}  // namespace tablewright
