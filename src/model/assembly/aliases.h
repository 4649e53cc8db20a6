// The other ways in which assembly may write an instruction, or one word of it.
//
// An `InstAlias` is another way to write an instruction, with some of its operands fixed:
//
//     def : InstAlias<"mv $rd, $rs", (ADDI GPR:$rd, GPR:$rs, 0)>;
//
// An assembler reads it from left to right, and a printer from right to left.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/subtarget/features.h"

namespace tablewright {

class Target;
struct Instruction;
struct Record;

/// What an alias gives for one operand of its result, or for one part of an operand.
struct AliasArgument {
  enum class Kind : std::uint8_t {
    /// `GPR:$rd`: an operand of the alias's own text.
    kOperand,
    kImmediate,
    kRegister,
  };

  Kind kind = Kind::kOperand;
  /// Of a `kOperand`, without `$`. Several arguments may have one name.
  std::string name = {};
  /// A `kOperand`'s type, which may differ from the instruction's, or a `kRegister`'s register,
  /// which may depend on the hardware mode, and is null for `zero_reg`.
  const Record* record = nullptr;
  std::int64_t immediate = 0;

  /// An index into the result's `OperandList::operands`.
  unsigned operand = 0;
  /// Which of that operand's parts, unless it stands for the whole.
  std::optional<unsigned> part = {};
  /// The result's slots that it fills.
  unsigned first_slot = 0;
  unsigned slot_count = 1;
};

struct InstructionAlias {
  const Record* record = nullptr;
  /// With `$operands` and `{variant|variant}`, as written.
  std::string_view assembly;
  /// One of the `InstructionSet`.
  const Instruction* result = nullptr;
  /// By ascending slot. There is none for an input that is tied to an output of its own type.
  std::vector<AliasArgument> arguments = {};

  /// The first `kOperand` of that name, or null.
  const AliasArgument* find_operand(std::string_view name) const;
  /// The only `AsmParserVariant` that accepts it, or empty if all do.
  std::string_view variant_name() const;
  /// Whether the result's `AsmMatchConverter`, if it has one, builds the `MCInst`.
  bool uses_result_converter() const;
};

/// The records of class `InstAlias`, in natural order of name.
std::vector<const Record*> alias_records(const Target& target);
/// A printer prefers the alias with the highest, and uses none that is below 1.
std::int64_t print_priority(const Record& alias);

/// Reads one alias, so that a generator fails only on those that it needs. Throws a `Failure` at
/// the alias if its result does not suit the instruction's operands.
InstructionAlias read_alias(const Target& target, const Record& alias);

// Aliases that replace one word of a statement, whatever the rest of it is.

/// The token `from` is accepted wherever `to` is wanted.
struct TokenAlias {
  const Record* record;
  std::string_view from;
  std::string_view to;
};

/// In natural order of name.
std::vector<TokenAlias> read_token_aliases(const Target& target);

/// What the records of class `MnemonicAlias` make of one mnemonic. Mnemonics are in lower case.
struct MnemonicRenaming {
  struct Choice {
    /// Only the last choice may have none.
    std::vector<const AssemblerPredicates::Entry*> required;
    std::string to;
  };

  std::string from;
  /// The first whose predicates hold is taken.
  std::vector<Choice> choices = {};
};

bool has_mnemonic_aliases(const Target& target);
/// Those of the variant of that name alone, or for an empty name those that all variants share.
std::vector<MnemonicRenaming> read_mnemonic_renamings(const Target& target,
                                                      std::string_view variant_name);

}  // namespace tablewright
