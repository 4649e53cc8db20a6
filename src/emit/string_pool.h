#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace tablewright {

class CodeWriter;
class FlagValues;

/// The contents of an `llvm::StringTable`: each string once, in the order in which they were added,
/// after an empty one. The strings must outlive it.
class StringPool {
 public:
  StringPool() { add(""); }

  /// Gives its offset.
  std::size_t add(std::string_view text);
  /// Writes the table `name`, and `<name>Storage` for its characters.
  void print(CodeWriter& out, std::string_view name, const FlagValues& flags) const;
  /// Writes only the characters, as `declaration = ...;`.
  void print_storage(CodeWriter& out, std::string_view declaration, const FlagValues& flags) const;

 private:
  std::vector<std::string_view> strings_;
  std::unordered_map<std::string_view, std::size_t> offsets_;
  std::size_t size_ = 0;
};

/// `text` in quotes, escaped for C++.
std::string string_literal(std::string_view text);

}  // namespace tablewright
