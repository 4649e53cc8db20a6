#pragma once

#include <cstdint>
#include <string_view>

#include "base/image_array.h"
#include "base/intern_table.h"
#include "base/system/memory.h"

namespace tablewright {

class ImageReader;
class ImageWriter;

/// An interned text. Its number depends on the order of evaluation and must not order any output.
enum class Symbol : std::uint32_t { kNone };

constexpr std::uint32_t index_of(Symbol symbol) { return static_cast<std::uint32_t>(symbol); }

class SymbolTable {
 public:
  /// A symbol is the place of its text, in 29 bits.
  static constexpr std::size_t kMostBytes = std::size_t{2} << 30;

  SymbolTable() { add(""); }

  Symbol intern(std::string_view text);
  /// The same as interning "anonymous_7".
  Symbol anonymous(std::uint32_t number);
  /// `Symbol::kNone` for a text that was never interned.
  Symbol find(std::string_view text) const;
  std::string_view operator[](Symbol symbol) const {
    const Header& it = header(symbol);
    return {reinterpret_cast<const char*>(&it + 1), it.length};
  }

  /// A word for the table's owner, zero at first. It lies by the text, which has mostly just been
  /// read.
  std::uint32_t meaning(Symbol symbol) const { return header(symbol).meaning; }
  void set_meaning(Symbol symbol, std::uint32_t meaning) { header(symbol).meaning = meaning; }

  void save(ImageWriter& image) const;
  void map(ImageReader& image);

 private:
  struct Header {
    std::uint32_t meaning;
    std::uint32_t length;
  };
  static constexpr std::size_t kUnitBytes = alignof(Header);

  Header& header(Symbol symbol) const {
    return *reinterpret_cast<Header*>(texts_.start() + index_of(symbol) * kUnitBytes);
  }
  Symbol add(std::string_view text);

  Region texts_{kMostBytes};
  InternTable table_;
  /// By number. The names of unnamed records are most of all symbols, and would crowd the table.
  ImageArray<Symbol> anonymous_;
};

}  // namespace tablewright
