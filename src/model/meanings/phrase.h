// Assembly text as a function of an instruction word.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/meanings/formula.h"

namespace tablewright::meanings {

/// Names for some values, such as conditions or the registers of a class.
class NameTable {
 public:
  struct Entry {
    std::int64_t value;
    std::string name;

    bool operator==(const Entry&) const = default;
  };

  /// Of several names for one value, the first is printed.
  NameTable(std::string title, std::vector<Entry> entries);

  const std::string& title() const { return title_; }
  std::span<const Entry> entries() const { return entries_; }
  /// Whether some names are floating-point numbers, which their values then only stand for.
  bool has_fractions() const;
  /// Null if the value has no name.
  const std::string* find(std::int64_t value) const;

 private:
  std::string title_;
  std::vector<Entry> entries_;
  absl::flat_hash_map<std::int64_t, std::size_t> places_;
};

class Phrase {
 public:
  struct Piece {
    enum class Kind : std::uint8_t {
      kText,
      /// Signed.
      kDecimal,
      /// With no prefix.
      kHex,
      /// The value's name, or else the one branch.
      kName,
      /// The first branch if the value is not 0, or else the second.
      kChoice,
      /// It prints nothing, and marks the text of a raw operand. `text` may name the hook to blame.
      kRaw,
    };

    Kind kind;
    Formula value = {};
    /// Zeros pad a number to this many.
    unsigned digits = 0;
    std::string text = {};
    const NameTable* names = nullptr;
    std::vector<Phrase> branches = {};

    void write(const Formulas& formulas, const std::uint64_t* word, std::string& out) const;
  };

  Phrase() = default;
  /// A control character becomes a space, so that an instruction stays on its line.
  explicit Phrase(std::string_view text);
  static Phrase decimal(Formula value, unsigned digits = 0);
  static Phrase hex(Formula value, unsigned digits = 0);
  static Phrase name(const NameTable& names, Formula value, Phrase otherwise);
  static Phrase choice(Formula condition, Phrase then, Phrase otherwise);
  static Phrase raw(std::string_view hook);

  Phrase& operator+=(Phrase more);
  std::span<const Piece> pieces() const { return pieces_; }

  /// Appends the text for `word` to `out`.
  void write(const Formulas& formulas, const std::uint64_t* word, std::string& out) const;

 private:
  explicit Phrase(Piece piece) { pieces_.push_back(std::move(piece)); }

  std::vector<Piece> pieces_;
};

}  // namespace tablewright::meanings
