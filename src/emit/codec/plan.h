// All that goes into a generated decoder, printer and encoder, as plain data.
//
// Its formulas are those that `decode` evaluates, in other terms: here an instruction's *word* is
// its bytes as one number, in the machine's order. The *start* of some code is the same for as many
// bytes as the longest instruction has.
//
// Thousands of instructions have a few hundred ways to read, pack and print their operands. So each
// of those is listed once, and an instruction refers to it by index.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "emit/codec/bit_pattern.h"
#include "model/meanings/instruction_meaning.h"

namespace tablewright::codec {

using meanings::Formula;
using meanings::Op;

//--- Operands

struct OperandType {
  enum class Kind : std::uint8_t { kImmediate, kRegister, kDistance, kNamed };

  Kind kind = Kind::kImmediate;
  bool is_read = true;
  bool is_written = false;
  /// By kind: 0, or an index into `classes`, `origins` or `name_lists`.
  unsigned detail = 0;

  auto operator<=>(const OperandType&) const = default;
};

struct PlannedOperand {
  std::string name;
  OperandType type;
  /// Of one that has no bits: its only value.
  std::optional<std::int64_t> fixed = {};
};

struct Named {
  std::int64_t value;
  std::string name;

  auto operator<=>(const Named&) const = default;
};

struct NameList {
  std::string title;
  /// By value. Of several names for one, the first is printed.
  std::vector<Named> names;
  /// Whether they are floating-point numbers, which the values only stand for.
  bool has_fractions;

  auto operator<=>(const NameList&) const = default;
};

/// Index 0 stands for no register.
struct PlannedRegister {
  std::string name;
  std::string text;
};

/// The registers that are one type to a JIT: those of all classes that overlap.
struct Bank {
  struct Member {
    /// Its number, unless another of the bank has that too.
    std::int64_t id;
    std::string name;
    /// As it is printed. Empty for a tuple.
    std::string text;

    auto operator<=>(const Member&) const = default;
  };

  std::string name;
  /// By id.
  std::vector<Member> members;
};

/// The id of "no register", for an operand that may have none.
constexpr std::int64_t kNoRegisterId = 0xffffff;

struct PlannedClass {
  struct Member {
    /// An operand's value.
    std::int64_t number;
    std::int64_t id;
    /// Its place in `register_lists`, which has itself, its parts if it is a tuple, or nothing.
    unsigned parts;

    auto operator<=>(const Member&) const = default;
  };

  std::string name;
  unsigned bank;
  /// By number.
  std::vector<Member> members;
};

//--- Decoding

/// All about an encoding but the values of its fixed bits. Index 0 refuses every word.
struct Layout {
  unsigned size = 0;
  /// The fixed bits, in the start.
  std::uint64_t mask = 0;
  Formula accepts = Formula::kZero;
  std::vector<Formula> values = {};
  /// 0 for an encoding that is only decoded.
  unsigned packer = 0;

  auto operator<=>(const Layout&) const = default;
};

/// A layout's values as data. It serves the words that it has no doubt about, which are all valid.
struct Shortcut {
  static constexpr std::size_t kDoubts = 2;

  /// `((word & mask) | ones) >> shift`
  struct Field {
    std::uint64_t mask = 0;
    std::uint64_t ones = 0;
    unsigned shift = 0;
  };

  /// The sum of each `(word & mask) << left`, shifted down with its sign, plus the bias.
  struct Scattered {
    struct Move {
      std::uint64_t mask;
      unsigned left;
    };

    /// Of its operand, whose field it overrides if there is one.
    unsigned place = 0;
    std::vector<Move> moves = {};
    unsigned shift = 0;
    std::int64_t bias = 0;
  };

  std::vector<BitPattern> doubts = {};
  std::vector<Field> fields = {};
  Scattered scattered = {};
};

/// Every instruction pays for all that the code for shortcuts can do, so it does only what is
/// common.
struct Shortcuts {
  std::size_t field_count = 1;
  std::size_t move_count = 1;
  std::vector<Shortcut> by_layout = {};
  /// From the start, if a few bits that all rows fix tell it.
  std::optional<Formula> size = {};
};

/// One reading of some code. Of those whose bits and layout agree to it, the first tried counts.
struct Row {
  /// Of the start. Outside the layout's mask, they are those that an encoder writes.
  std::uint64_t bits = 0;
  /// 0 for an instruction that is not chosen.
  unsigned opcode = 0;
  unsigned layout = 0;
  /// Where `Plan::types` has those of its operands.
  unsigned types = 0;
  unsigned effects = 0;
  /// A guess at how often code has it, beside the other rows.
  double weight = 0;
};

struct SearchTree {
  struct Node {
    /// The bits of the start that choose a child. A leaf has none.
    unsigned lsb = 0;
    unsigned width = 0;
    /// The first child, or the row that a leaf tries first.
    unsigned next = 0;
    /// Of a leaf: where `lists` has the rows to try after that.
    unsigned rest = 0;
  };

  /// Which of the first nodes to start at, from the start.
  Formula root = Formula::kZero;
  std::vector<Node> nodes;
  /// Each ends with a 0.
  std::vector<unsigned> lists;
};

//--- Encoding

struct Packer {
  struct Operand {
    /// These are of `Formula::kArgument`. `bits` are in their place in the word.
    Formula bits;
    Formula fits;
    /// The bits of the word that are its own, and those of other operands that `bits` reads.
    std::uint64_t mask;
    std::uint64_t needs;

    auto operator<=>(const Operand&) const = default;
  };

  unsigned size = 0;
  Formula is_valid = Formula::kOne;
  std::vector<Operand> operands = {};
  /// Their indices, each after those that it needs.
  std::vector<unsigned> order = {};

  auto operator<=>(const Packer&) const = default;
};

//--- Printing

/// A cell is copied at once. It has a text of at most so many bytes, a terminator and the length.
constexpr std::size_t kShortText = 6;
constexpr std::size_t kLongText = 14;

struct TextStep {
  enum class Kind : std::uint8_t {
    /// The cell that lies `value` after the one that its `CellSource` gives.
    kCell,
    /// `detail` is the least number of digits.
    kDecimal,
    kHex,
    /// These two open a block. The first prints a name from the list `detail`, or else enters it.
    kUnlessNamed,
    kIf,
    kElse,
    kEnd,
    kReturn,
  };

  Kind kind;
  Formula value = Formula::kZero;
  unsigned detail = 0;

  auto operator<=>(const TextStep&) const = default;
};

/// Where a `kCell` step finds its cell.
struct CellSource {
  enum class Kind : std::uint8_t {
    /// These two are the same for all of the printer's instructions.
    kLiteral,
    kFixed,
    /// `index` is a place among each instruction's own cells.
    kColumn,
  };

  Kind kind;
  std::string literal = {};
  unsigned index = 0;
  bool is_long = false;
};

struct Printer {
  std::vector<TextStep> steps;
  /// The first that has it.
  unsigned row = 0;
  /// One for each `kCell` step.
  std::vector<CellSource> sources = {};
};

struct TextChoice {
  unsigned printer = 0;
  /// The instruction's own cells. The first, which is its mnemonic as a rule, stands apart so that
  /// instructions can share the others, whose place in `cell_lists` this is.
  unsigned first_cell = 0;
  unsigned other_cells = 0;
};

struct TextPlan {
  /// By row.
  std::vector<TextChoice> choices;
  std::vector<Printer> printers;
  std::vector<std::string> short_cells;
  std::vector<std::string> long_cells;
  std::vector<unsigned> cell_lists;
  /// No instruction's text is longer.
  std::size_t longest = 0;
};

//--- The whole

struct Effects {
  /// As in a `meanings::Behaviour`.
  Formula traits = Formula::kZero;
  /// Places in `register_lists`.
  unsigned uses = 0;
  unsigned defs = 0;
  /// Bit `i` is set for the words that leave that list's register `i` alone.
  Formula spared_uses = Formula::kZero;
  Formula spared_defs = Formula::kZero;

  auto operator<=>(const Effects&) const = default;
};

struct PlannedOpcode {
  /// The record's.
  std::string name;
  std::string assembly = {};
  std::vector<PlannedOperand> operands = {};
  /// With 0 for each operand's bits.
  std::uint64_t word = 0;
};

struct OperandTables {
  std::vector<PlannedRegister> registers;
  /// Each ends with a 0.
  std::vector<unsigned> register_lists;
  std::vector<Bank> banks;
  std::vector<PlannedClass> classes;
  std::vector<meanings::Origin> origins;
  /// First those that operands have, and then those that serve only to print.
  std::vector<NameList> name_lists;
  std::size_t operand_name_lists = 0;
};

struct Plan {
  /// An identifier of C.
  std::string name;
  /// What it was made from, for a comment.
  std::string origin;
  bool is_big_endian = false;
  /// In bytes. A start has at least two.
  unsigned shortest = 0;
  unsigned start_size = 0;
  /// As `Catalogue::unknown_size` gives it.
  Formula unknown_size = Formula::kOne;
  /// Whether that is the size of each instruction too.
  bool is_size_in_start = false;
  std::uint64_t address_mask = UINT64_MAX;
  /// For one instruction. Each is at least 1.
  std::size_t most_operands = 1;
  std::size_t most_registers = 1;

  /// In order of name, after one that stands for no instruction.
  std::vector<PlannedOpcode> opcodes;
  /// First the one of each opcode that is encoded, and then the others.
  std::vector<Row> rows;
  SearchTree tree;
  std::vector<OperandType> types;
  std::vector<Layout> layouts;
  Shortcuts shortcuts;
  std::vector<Packer> packers;
  std::vector<Effects> effects;
  OperandTables operands;
  TextPlan text;
  meanings::Formulas formulas;

  /// How far to the left a word of this size lies in a start.
  unsigned place_in_start(unsigned size) const {
    return is_big_endian ? 8 * (start_size - size) : 0;
  }
};

/// NAME.h and NAME.c. Neither can fail.
std::string print_header(const Plan& plan);
std::string print_source(const Plan& plan);

}  // namespace tablewright::codec
