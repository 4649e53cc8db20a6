// What a rule asks of an instruction and its operands. The order of the calls counts: it is the
// order of the checks, and it decides between rules of equal score.
#pragma once

#include <absl/container/inlined_vector.h>

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "emit/global_isel/table/low_level_type.h"
#include "emit/global_isel/table/steps.h"

namespace tablewright {
struct Instruction;
struct Intrinsic;
struct Record;
struct RegisterClass;
}  // namespace tablewright

namespace tablewright::gisel {

class InstructionMatch;
class RuleBuilder;

/// The type that some matched operand turns out to have.
enum class RememberedType : std::int32_t {};
using TypeChoice = std::variant<LowLevelType, RememberedType>;

/// Of two rules that are otherwise alike, the one whose check comes earlier here is tried first.
enum class CheckKind : std::uint8_t {
  kOpcode,
  kOperandCount,
  kImmediatePredicate,
  kIsImmediate,
  kAtomicOrdering,
  kMemorySize,
  kMemorySizeToType,
  kAddressSpace,
  kAlignment,
  kSplat,
  kNoUse,
  kOneUse,
  kCodePredicate,
  kFlags,
  kLeafPredicate,
  kSameOperand,
  kComplexPattern,
  kIntrinsic,
  kComparison,
  kDefinedBy,
  kConstant,
  kLiteral,
  kType,
  /// A type, whatever its lanes hold.
  kTypeShape,
  kPointer,
  kRegisterBank,
  kIsBlock,
  kRememberOperand,
  kRememberType,
};

constexpr bool is_on_type(CheckKind kind) {
  return kind == CheckKind::kType || kind == CheckKind::kTypeShape;
}

/// What a check takes for granted that only its own rule has seen to. Neighbours cannot share one
/// that relies on anything.
enum class Reliance : std::uint8_t {
  kNone,
  /// That the operands are what a fragment says of them.
  kOperandChecks,
  /// That inner instructions, or operands of those, are recorded.
  kInnerRecords,
  /// That operands of the root are.
  kRootRecords,
};

struct Check {
  CheckKind kind;
  Step step;
  Reliance reliance = Reliance::kNone;
};

/// A C++ predicate on an instruction.
struct CodePredicate {
  InstructionMatch* instruction;
  Step step;
};

/// The argument of an immediate's C++ predicate.
enum class ImmediateType : std::uint8_t { kI64, kAPInt, kAPFloat };

/// One that is variadic, or that repeats an earlier name, ignores all further checks.
class OperandMatch {
 public:
  OperandMatch(RuleBuilder& rule, unsigned instruction, unsigned index, bool is_variadic)
      : rule_(rule), instruction_(instruction), index_(index), is_variadic_(is_variadic) {}

  /// The `number` of its instruction.
  unsigned instruction() const { return instruction_; }
  unsigned index() const { return index_; }
  Symbol name() const { return name_; }
  bool is_variadic() const { return is_variadic_; }
  /// Whether its name repeats an earlier one, so that it is only compared with that operand.
  bool is_repeat() const { return is_repeat_; }
  bool has(CheckKind kind) const;
  /// As given to `check_complex_pattern`, or 0.
  unsigned renderer() const { return renderer_; }

  /// Names one that was added without a name.
  void set_name(std::string_view name);
  /// As a repeated name does, but further checks still count.
  void check_same_as(const OperandMatch& other);

  void check_type(const LowLevelType& type) { add_type_check(CheckKind::kType, type); }
  /// Only the number and the size of its lanes.
  void check_type_shape(LowLevelType type);
  /// To any address space. 0 bits stands for the size of the subtarget's pointers.
  void check_pointer(std::uint64_t bits);
  void check_register_bank(const RegisterClass& of);
  void check_is_block();
  void check_is_immediate();
  /// A register that a `G_CONSTANT` defines.
  void check_constant(std::int64_t value);
  /// A number in the operand itself.
  void check_literal(std::int64_t value);
  /// "ICMP_EQ", without "CmpInst::".
  void check_comparison(std::string_view predicate);
  void check_intrinsic(const Intrinsic& intrinsic);
  /// These take a whole enumerator, such as "GICXXPred_I64_Predicate_simm8".
  void check_immediate_predicate(std::string_view enumerator);
  void check_leaf_predicate(std::string_view enumerator);
  /// `matcher` is a `GIComplexOperandMatcher`. What it finds is kept as number `renderer`.
  void check_complex_pattern(const Record& matcher, unsigned renderer);
  /// Gives the match for the instruction that defines it, or null if it ignores further checks.
  /// Unless `counts_operands`, that instruction may have more operands than are added to it.
  InstructionMatch* check_defined_by(std::string_view name, bool counts_operands = true);

  /// Keeps it as `Operands[slot]` for a C++ predicate, which knows it as `name`.
  void remember(const CodePredicate& reader, unsigned slot, std::string_view name);
  RememberedType remember_type();

 private:
  friend class RuleBuilder;
  friend class RuleLayout;
  friend class Shapes;

  bool is_closed() const { return is_variadic_ || is_repeat_; }
  void add(CheckKind kind, Step step, Reliance reliance = Reliance::kNone);
  void add_type_check(CheckKind kind, const LowLevelType& type);
  /// A step whose first arguments say which operand this is.
  template <typename... Rest>
  Step step(const Command& command, Rest... rest);

  RuleBuilder& rule_;
  unsigned instruction_;
  unsigned index_;
  bool is_variadic_;
  bool is_repeat_ = false;
  unsigned renderer_ = 0;
  Symbol name_ = Symbol::kNone;
  RememberedType type_{};
  /// Of its check of `kDefinedBy`.
  const InstructionMatch* definer_ = nullptr;
  absl::InlinedVector<Check, 3> checks_;
};

class InstructionMatch {
 public:
  enum class Count : std::uint8_t { kAtLeast, kAtMost };
  enum class Ordering : std::uint8_t { kExactly, kOrStronger, kWeakerThan };
  enum class Size : std::uint8_t { kEqual, kLess };

  InstructionMatch(RuleBuilder& rule, unsigned number, Symbol name, bool counts_operands)
      : rule_(rule), number_(number), name_(name), counts_operands_(counts_operands) {}

  /// Its place in `State.MIs`. The root's is 0.
  unsigned number() const { return number_; }
  bool has(CheckKind kind) const;
  /// By `OperandMatch::index`. Null if there is none.
  OperandMatch* find_operand(unsigned index);

  /// The name may be empty. A variadic operand stands for all the rest, and comes last.
  OperandMatch& add_operand(unsigned index, std::string_view name, bool is_variadic = false);
  /// One that `RuleBuilder::input_registers` lists.
  OperandMatch& add_register_operand(unsigned index, const Record& physical_register);

  /// One of these two comes before any other check.
  void check_opcode(const Instruction& opcode);
  void check_either_opcode(const Instruction& usual, const Instruction& other);
  /// Without one of these two, and without a variadic operand, the count is that of the operands
  /// added.
  void check_operand_count(Count relation, unsigned count);
  void allow_any_operands() { counts_operands_ = false; }
  /// Then the operand that leads to it need not be its first.
  void allow_several_results() { has_several_results_ = true; }
  /// These take a whole enumerator, such as "GICXXPred_I64_Predicate_simm8".
  void check_immediate_predicate(ImmediateType type, std::string_view enumerator);
  /// It runs after the checks of all operands. If it relies on nothing, rules that share it may run
  /// it before them.
  CodePredicate check_code_predicate(std::string_view enumerator, Reliance reliance);
  /// "Acquire", without "AtomicOrdering::".
  void check_atomic_ordering(std::string_view ordering, Ordering relation = Ordering::kExactly);
  /// These four are about its first memory operand.
  void check_memory_size(std::int64_t bytes);
  /// How the size in memory compares with that of operand 0's type.
  void check_memory_size_to_type(Size relation);
  void check_address_spaces(std::span<const std::int64_t> allowed);
  void check_alignment(std::int64_t least_bytes);
  void check_all_ones();
  void check_all_zeros();
  void check_no_use();
  void check_one_use();
  /// Each is a C++ name, such as "MachineInstr::FmNoNans". An empty list adds no check.
  void check_flags_set(std::span<const std::string_view> flags);
  void check_flags_clear(std::span<const std::string_view> flags);

  std::size_t check_count() const { return checks_.size(); }
  /// Drops each check from the `first` on that an earlier one makes already.
  void drop_repeated_checks(std::size_t first);
  void drop_checks(std::size_t first) { checks_.erase(checks_.begin() + first, checks_.end()); }

 private:
  friend class NewInstruction;
  friend class OperandMatch;
  friend class RuleBuilder;
  friend class RuleLayout;
  friend class Shapes;

  /// The step that stores an operand where a C++ predicate reads it.
  struct PredicateInput {
    Step predicate;
    Step store;
  };

  /// A check whose first argument says which instruction this is.
  template <typename... Rest>
  void add(CheckKind kind, const Command& command, Rest... rest);
  bool is_variadic() const { return !operands_.empty() && operands_.back()->is_variadic(); }

  RuleBuilder& rule_;
  unsigned number_;
  Symbol name_;
  bool counts_operands_;
  bool has_other_opcode_ = false;
  bool has_several_results_ = false;
  const Instruction* opcode_ = nullptr;
  absl::InlinedVector<Check, 6> checks_;
  absl::InlinedVector<OperandMatch*, 10> operands_;
  std::vector<PredicateInput> predicate_inputs_;
};

}  // namespace tablewright::gisel
