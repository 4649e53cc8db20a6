// Many strings in one array of characters, each with a zero after it. LLVM has two layouts: a
// `StringTable` shares the ends of strings, and a `StringPool` keeps them in order.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/release.h"
#include "emit/tables/sequence_table.h"

namespace tablewright {

class FlagValues;

using StringTable = SequenceTable<std::string_view>;

/// Writes `declaration = {...};`, in the form that `kLongStringLiterals` asks for.
void print_string_table(CodeWriter& out, const StringTable& table, std::string_view declaration,
                        const FlagValues& flags, Release release);

/// Writes `text` as adjacent literals of about a line each, and then `ending`.
void print_wrapped_literal(CodeWriter& out, std::string_view text, Release release,
                           std::string_view ending = "");

/// The contents of an `llvm::StringTable`: each string once, in the order in which they were added,
/// after an empty one. The strings must outlive it.
class StringPool {
 public:
  StringPool() { add(""); }

  /// Gives its offset.
  std::size_t add(std::string_view text);
  /// In bytes, with the zeros.
  std::size_t size() const { return size_; }
  /// All its strings, each with its zero.
  std::string text() const;
  /// Writes the table `name`, and `<name>Storage` for its characters.
  void print(CodeWriter& out, std::string_view name, const FlagValues& flags,
             Release release) const;
  /// Writes only the characters, as `declaration = ...;`.
  void print_storage(CodeWriter& out, std::string_view declaration, const FlagValues& flags,
                     Release release) const;

 private:
  std::vector<std::string_view> strings_;
  std::unordered_map<std::string_view, std::size_t> offsets_;
  std::size_t size_ = 0;
};

}  // namespace tablewright
