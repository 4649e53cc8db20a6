// A formula is a function of an instruction word: an operand's value, whether its bits are valid,
// or whether an alias applies. `decode` evaluates formulas, and generators print them as code, so
// the two cannot disagree.
//
// Values have 64 bits and wrap. Every operator is total. Formulas are folded as they are made and
// then interned, so equal ones have equal handles, and what a choice of features settles is gone.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "model/encodings/encoding.h"

namespace tablewright::meanings {

/// `kArgument` is the value that is being encoded.
enum class Formula : std::uint32_t { kZero, kOne, kArgument };

enum class Op : std::uint8_t {
  kConstant,
  /// Bits of the word, from the first operand up, as many as the second says. They lie in one limb.
  kWordBits,
  kArgument,
  /// An entry of a table. The index is always inside it.
  kLookup,
  /// The first place of a value in a table, or -1.
  kIndexOf,
  /// The number of bits up to the highest that is set.
  kWidth,
  kAdd,
  kSub,
  kMul,
  /// Signed, and only by a constant other than 0 and -1.
  kDiv,
  kAnd,
  kOr,
  kXor,
  /// The count of these two is below 64. Zeros come in.
  kShl,
  kShr,
  /// Extends the sign of the low bits, of which there is a constant number from 1 to 63.
  kSext,
  kEq,
  /// Signed.
  kLt,
  kIf,
};

/// An entry that is missing belongs to bits that are not valid, so any value will do for it.
using FormulaTable = std::vector<std::optional<std::int64_t>>;

struct FormulaNode {
  Op op;
  std::array<Formula, 3> operands = {};
  /// The value of a `kConstant`, or the number of a table.
  std::int64_t constant = 0;
  /// The bits that may be set in its value.
  std::uint64_t ones = 0;
  /// The number of operators, with every shared part written out. It saturates.
  std::uint32_t size = 1;

  /// Those that its value is computed from.
  std::span<const Formula> inputs() const;
};

class Formulas {
 public:
  Formulas();

  const FormulaNode& operator[](Formula it) const { return nodes_[static_cast<std::size_t>(it)]; }
  const FormulaTable& table_of(const FormulaNode& node) const { return tables_[node.constant]; }
  std::optional<std::int64_t> constant_of(Formula it) const;
  /// `word` has its least significant limb first.
  std::int64_t evaluate(Formula it, const std::uint64_t* word, std::int64_t argument = 0) const;

  Formula constant(std::int64_t value);
  /// The value that these runs of the word make up. It has 64 bits at most.
  Formula gather(std::span<const FieldRun> runs);
  /// For the operators from `kAdd` to `kLt`.
  Formula apply(Op op, Formula a, Formula b);
  Formula apply(Op op, Formula a, std::int64_t b) { return apply(op, a, constant(b)); }
  Formula slice(Formula of, unsigned lsb, unsigned width);
  Formula width(Formula of);
  Formula when(Formula condition, Formula then, Formula otherwise);

  /// These give 0 or 1, and take any value but 0 for true.
  Formula is_zero(Formula it);
  Formula truth(Formula it);
  Formula both(Formula a, Formula b) { return apply(Op::kAnd, truth(a), truth(b)); }
  Formula either(Formula a, Formula b) { return apply(Op::kOr, truth(a), truth(b)); }

  /// The last entry also serves for any index outside the table, which is not empty.
  Formula lookup(FormulaTable table, Formula index);
  Formula index_of(FormulaTable table, Formula value);
  /// The same operator on other inputs, whose values must be fit for it as the old ones are.
  Formula with_inputs(Formula it, const std::array<Formula, 3>& inputs);
  /// Any function of a constant or of a look-up.
  Formula transform(Formula of, const std::function<std::int64_t(std::int64_t)>& function);

 private:
  using Key = std::tuple<Op, Formula, Formula, Formula, std::int64_t>;

  Formula intern(FormulaNode node);
  std::int64_t intern(FormulaTable table);
  std::uint64_t ones_of(const FormulaNode& node) const;
  std::optional<Formula> simplify(Op op, Formula a, std::int64_t b);

  std::vector<FormulaNode> nodes_;
  absl::flat_hash_map<Key, Formula> known_;
  std::vector<FormulaTable> tables_;
  std::map<FormulaTable, std::int64_t> table_numbers_;
};

}  // namespace tablewright::meanings
