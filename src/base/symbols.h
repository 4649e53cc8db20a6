#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/arena.h"
#include "base/intern_table.h"

namespace tablewright {

/// An interned text. Its number depends on the order of evaluation and must not order any output.
enum class Symbol : std::uint32_t { kNone };

constexpr std::uint32_t index_of(Symbol symbol) { return static_cast<std::uint32_t>(symbol); }

class SymbolTable {
 public:
  Symbol intern(std::string_view text);
  /// The same as interning "anonymous_7".
  Symbol anonymous(std::uint32_t number);
  /// `Symbol::kNone` for a text that was never interned.
  Symbol find(std::string_view text) const;
  std::string_view operator[](Symbol symbol) const {
    const std::uint32_t* length = texts_[index_of(symbol)];
    return {reinterpret_cast<const char*>(length + 1), *length};
  }
  std::size_t size() const { return texts_.size(); }

 private:
  static constexpr std::uint32_t kNoText = 0;

  std::uint32_t add(std::string_view text);

  Arena arena_;
  InternTable table_;
  /// Each text follows its length.
  std::vector<const std::uint32_t*> texts_{&kNoText};
  /// By number. The names of unnamed records are most of all symbols, and would crowd the table.
  std::vector<Symbol> anonymous_;
};

}  // namespace tablewright
