// Rewrites formulas for a compiler.
//
// A formula says how a value came about: gather a field, look its register up, compare that with
// XZR. What it comes to is mostly simple: `(word & 0x3e0) == 0x3e0`. Here, whatever only moves bits
// becomes a shift and a mask for each distance, tests of bits become one mask, and a table becomes
// arithmetic where it can. Formulas that mean the same then tend to be the same, and share code.
//
// The value changes only where a missing entry of a table is looked up.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "emit/codec/plan.h"

namespace tablewright::codec {

/// For words of at most 64 bits.
class Simplifier {
 public:
  explicit Simplifier(meanings::Formulas& formulas);

  meanings::Formulas& formulas() const { return formulas_; }
  /// The whole word.
  Formula word() const { return word_; }

  Formula simplify(Formula it) { return substitute(it, word_); }
  /// With `word`, which is simplified already, in place of the word.
  Formula substitute(Formula it, Formula word);

  /// The bits that a simplified formula reads of `input`, which is the word or the argument.
  std::uint64_t support(Formula it, Formula input);
  std::uint64_t support(Formula it) { return support(it, word_); }
  /// Those bits of the word, side by side.
  Formula gather(std::uint64_t mask);
  Formula has_bits(BitPattern pattern);

  /// A value of which each bit is constant, or a copy of one of the word or of the argument.
  struct Wiring {
    static constexpr std::uint8_t kConstant = 0xff;

    /// The argument's bits count on from 64.
    std::array<std::uint8_t, 64> sources;
    std::uint64_t constant = 0;

    Wiring shifted(int left) const;
  };

  /// Of a simplified formula.
  std::optional<Wiring> wiring_of(Formula it);

 private:
  struct BitTest {
    BitPattern pattern = {};
    bool is_possible = true;

    void require(BitPattern more);
  };

  Formula polish(Formula it);
  Formula without_table(Formula lookup);
  Formula without_search(Formula index_of);
  Formula scatter(std::uint64_t mask);
  std::optional<Wiring> find_wiring(Formula it);
  Formula formula_of(const Wiring& wiring);
  std::optional<BitTest> bit_test_of(Formula it);

  meanings::Formulas& formulas_;
  Formula word_;
  absl::flat_hash_map<std::pair<Formula, Formula>, Formula> substituted_;
  absl::flat_hash_map<Formula, std::optional<Wiring>> wirings_;
  absl::flat_hash_map<std::pair<Formula, Formula>, std::uint64_t> supports_;
};

}  // namespace tablewright::codec
