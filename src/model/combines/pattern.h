// The patterns that combine rules are made of. Unlike selection patterns they are not trees, but
// flat lists that the names of operands tie together:
//
//     (match (G_FNEG $t, $x), (G_FNEG $root, $t), [{ return isCheap(${x}); }])
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace tablewright {
class Diagnostics;
struct Instruction;
struct Intrinsic;
struct Record;
}  // namespace tablewright

namespace tablewright::combines {

struct Fragment;

/// C++ code in a rule, in which `${name}` stands for something that the rule matched.
struct Snippet {
  struct Piece {
    /// With its escapes resolved.
    std::string text;
    /// What follows the text, without `${}`. Only the last piece has none.
    std::string_view variable = {};
  };

  /// As written, less the white space at either end.
  std::string_view source;
  std::vector<Piece> pieces;
};

/// Warns and fails at `owner`.
Snippet read_snippet(std::string_view code, const Record& owner, Diagnostics& diagnostics);

struct OperandType {
  enum class Kind : std::uint8_t {
    kNone,
    /// Such as `i32`.
    kValueType,
    /// `GITypeOf<"$x">`: the type that a matched operand turns out to have.
    kTypeOf,
    /// `GIVariadic<least, most>`: the operand stands for all that remain.
    kPack,
  };

  Kind kind = Kind::kNone;
  const Record* value_type = nullptr;
  /// The matched operand of a `kTypeOf`, without `$`.
  std::string_view source = {};
  unsigned least = 0;
  /// 0 for any number.
  unsigned most = 0;

  bool is_known() const { return kind != Kind::kNone; }
  bool is_pack() const { return kind == Kind::kPack; }
  /// As one would write it.
  std::string text() const;
  bool operator==(const OperandType&) const = default;
};

/// `$x`, `i32:$x`, `0`, `(i32 0)` or `0:$x`. It has a name, a value or both.
struct PatternOperand {
  /// Without `$`.
  std::string_view name;
  std::optional<std::int64_t> value = {};
  /// Written here, written at another mention of the name, or inferred.
  OperandType type = {};
  bool is_output = false;
  bool has_inferred_type = false;

  bool is_named() const { return !name.empty(); }
  std::string text() const;
};

/// `(MIFlags FmNoNans, (not FmNsz), $other)`. No list has an entry twice.
struct MachineFlags {
  /// C++ enumerators.
  std::vector<std::string_view> set;
  std::vector<std::string_view> unset;
  /// The names of matched instructions.
  std::vector<std::string_view> copied;
};

struct Pattern {
  enum class Kind : std::uint8_t {
    /// An instruction or an intrinsic.
    kInstruction,
    kFragment,
    /// `(GIReplaceReg $old, $new)`, of which `$old` counts as an output.
    kReplaceRegister,
    /// `(GIEraseRoot)`
    kEraseRoot,
    /// `(wip_match_opcode A, B)`, which leaves the operands alone.
    kAnyOpcode,
    kCode,
  };

  Kind kind;
  /// After its colon, or else made up of its owner's name and its position.
  std::string name;
  bool is_anonymous = false;
  /// The operator of its dag. Null for code.
  const Record* op = nullptr;
  /// For an intrinsic, the form of `G_INTRINSIC` that calls it.
  const Instruction* instruction = nullptr;
  const Intrinsic* intrinsic = nullptr;
  const Fragment* fragment = nullptr;
  /// Outputs first. An intrinsic's ID is not among them.
  std::vector<PatternOperand> operands = {};
  unsigned output_count = 0;
  MachineFlags flags = {};
  /// Of a `kAnyOpcode`.
  std::vector<const Instruction*> opcodes = {};
  Snippet code = {};

  bool is_builtin() const { return kind == Kind::kReplaceRegister || kind == Kind::kEraseRoot; }
  bool is_variadic() const;
  std::span<const PatternOperand> outputs() const { return {operands.data(), output_count}; }
  /// As one would write it, on one line.
  std::string text() const;
};

/// For a pattern outside `apply`. Throws a `Failure` at `owner` if it copies another's flags.
void refuse_copied_flags(const Pattern& pattern, const Record& owner);

/// The patterns of one `match`, `apply` or alternative of a fragment.
class PatternList {
 public:
  PatternList() = default;
  /// Throws a `Failure` at `owner` if an operand is the output of two patterns.
  PatternList(std::vector<Pattern> patterns, const Record& owner);

  std::span<const Pattern> all() const { return patterns_; }
  /// For setting the types of operands.
  std::span<Pattern> all() { return patterns_; }
  /// By its own name. Null if there is none.
  const Pattern* find(std::string_view name) const;

  bool mentions(std::string_view operand) const { return producers_.contains(operand); }
  /// The pattern that has it as an output. Null if there is none.
  const Pattern* producer_of(std::string_view operand) const;
  /// In order of first mention.
  std::span<const std::string_view> operand_names() const { return operand_names_; }

 private:
  std::vector<Pattern> patterns_;
  std::vector<std::string_view> operand_names_;
  /// Positions in `patterns_`. An operand that is only read has none.
  std::unordered_map<std::string_view, std::optional<std::size_t>> producers_;
};

/// A record of class `GICombinePatFrag`: a macro that stands for any one of several lists.
struct Fragment {
  struct Parameter {
    enum class Kind : std::uint8_t { kRoot, kOperand, kImmediate };

    std::string_view name;
    Kind kind;
  };

  const Record* record;
  /// Outputs first.
  std::vector<Parameter> parameters = {};
  unsigned output_count = 0;
  /// Among `parameters`. A fragment has a root if it has outputs.
  std::optional<unsigned> root = {};
  /// At least one. They hold only instructions and code.
  std::vector<PatternList> alternatives = {};

  std::optional<unsigned> find_parameter(std::string_view name) const;
};

}  // namespace tablewright::combines
