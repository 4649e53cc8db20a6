// What a description cannot say about its target, and a snippet must respect. Registers,
// instructions, operand types and predicates go by the names of their records. A table names only
// the exceptions: the members' defaults are the table of a target that has none.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;

/// Names or shell globs with spaces between them, as in "HLT MOV[0-9]*cr".
class NameList {
 public:
  NameList() = default;
  /// Implicit, so that a table reads as plain text.
  NameList(const char* globs);  // NOLINT(google-explicit-constructor)

  bool contains(std::string_view name) const;
  /// The place of the first glob that matches, or `size()`.
  std::size_t find(std::string_view name) const;
  std::size_t size() const { return globs_.size(); }
  bool empty() const { return globs_.empty(); }

 private:
  struct Glob {
    std::string text;
    /// How many characters come before the first wildcard.
    std::size_t literal_length;
  };

  std::vector<Glob> globs_;
};

/// What the slots of an address are for. Without a shape, its first register is the base, its other
/// registers are indexes and its immediates are 0.
struct AddressShape {
  /// Of the operand at which the address starts.
  NameList types;
  /// A letter for each slot. They may run on into the operands that follow.
  ///
  ///     b  the base                         s  a scale: 1
  ///     x  an index                         d  a displacement: 0
  ///     i  an index that may be left out    -  no register
  std::string_view slots;
};

/// What to put in the slots that its first four members match. The first rule that matches decides.
struct OperandRule {
  NameList instructions = "*";
  /// The slot's own type, or that of the operand that it is a part of.
  NameList types = "*";
  /// The name of the operand or of the part, without `$`.
  NameList names = "*";
  /// Which of the operand's slots, from 0, for parts that have no name. Nothing stands for all.
  std::optional<unsigned> part = {};

  /// The slot holds this, unless one of the next three is set or it has a register class.
  std::int64_t immediate = 0;
  /// It holds one of these: those that are in its class, if it has one.
  NameList registers = {};
  /// It holds no register, as the mask of an unmasked vector instruction.
  bool is_empty = false;
  /// It is tied to the first output, although the description does not say so.
  bool is_tied = false;
};

/// Implicit operands that a chain cannot be trusted to run through, such as a control register.
struct IdleRegisters {
  NameList instructions = "*";
  NameList registers;
};

/// Implicit operands that the description leaves out, such as the top of the x87 stack.
struct UnlistedRegisters {
  NameList instructions;
  std::vector<std::string_view> uses = {};
  std::vector<std::string_view> defs = {};
};

struct TargetTable {
  /// For LLVM's tools.
  std::string_view triple = "unknown-unknown-unknown";
  /// A line that keeps an assembler from choosing other instructions than the text names.
  std::string_view assembler_directive = {};
  /// The `HwMode` that picks register classes. Empty for the default mode.
  std::string_view hardware_mode = {};
  /// The class for an operand such as `ptr_rc`, whose class only C++ knows before LLVM 22.
  std::string_view pointer_class = {};
  /// An instruction that has one of these `Predicates` does not exist under `triple`.
  NameList false_predicates = {};

  /// No snippet names or changes one of these, or a register that overlaps one.
  NameList reserved_registers = {};
  /// No snippet names one of these, though it may name one that overlaps it: AH, but not AX.
  NameList unused_registers = {};
  /// Named only when no other will do.
  NameList avoided_registers = {};
  std::vector<IdleRegisters> idle_registers = {};
  /// Those that the description lists in `Defs`, although the instruction only reads them.
  std::vector<IdleRegisters> unchanged_registers = {};
  std::vector<UnlistedRegisters> unlisted_registers = {};
  /// A path from or to one of these is a side path, unless the instruction has no other kind.
  NameList flag_registers = {};
  /// They move the top of a stack of registers by one. A snippet leaves it where it was.
  NameList pushes = {};
  NameList pops = {};

  /// An address is the first of these that an instruction has: an operand with a shape, one whose
  /// `OperandType` is "OPERAND_MEMORY", or, if it loads or stores, the operands within the last
  /// brackets or parentheses of its assembly string.
  std::vector<AddressShape> address_shapes = {};
  std::vector<OperandRule> operand_rules = {};
  /// For an immediate that has no rule and no `DefaultOps`, and is not in an address.
  std::int64_t usual_immediate = 1;
  /// The types of write masks. A path from one is a side path, and less plain than any from data.
  NameList mask_types = {};

  /// These three get no snippet. The second upset the process that runs them, and the third have no
  /// encoding although `isPseudo` is not set.
  NameList privileged = {};
  NameList unsafe = {};
  NameList pseudos = {};
  /// More of the third kind, by a class that they derive from.
  NameList pseudo_classes = {};
  /// No output may overlap an input that it is not tied to, as if each were `@earlyclobber`, and no
  /// input may overlap another.
  NameList distinct_registers = {};
  /// They touch no memory, though they compute an address, or have `mayLoad` only to be kept in
  /// order with changes to a control register.
  NameList address_arithmetic = {};
  /// Loads that leave a pointer as it is, so that the result can be the base of the next address.
  /// Another load's result goes to the index, if its address can have one.
  NameList pointer_loads = {};
  /// Of those that have both `mayLoad` and `mayStore`, the ones whose store depends on their load.
  NameList read_modify_write = "*";
  /// Their time depends on their data or on the system, so one snippet says little about them.
  NameList varying = {};
  /// Their values cross over between operands, so a chain takes two paths in turn.
  NameList exchanges = {};

  NameList barred_partners = {};
  /// Offered before other partners, in this order.
  NameList preferred_partners = {};
  /// Offered even before those when the chain leads into an address: their results are small.
  NameList address_partners = {};
  /// Before all else, a partner is best in the same family as its subject, or like it in none.
  std::vector<NameList> families = {};
};

/// Chosen by the name of the record of class `Target`.
TargetTable table_of(const Target& target);

}  // namespace tablewright
