// How one X86 instruction finds another that does the same: by name, by mnemonic, and by the sizes
// of its operands.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/x86/instructions.h"

namespace tablewright {
class InstructionSet;
}

namespace tablewright::x86 {

/// In a pattern for a name or a mnemonic, `?` stands for one letter, and `*` for any number, as few
/// as will do.
bool matches_any(std::span<const std::string_view> patterns, std::string_view name);

/// Each `*` in `to` is what the next `*` in `from` stood for.
struct Renaming {
  std::string_view from;
  std::string_view to;

  /// Nothing if the name does not match `from`.
  std::optional<std::string> apply(std::string_view name) const;
};

/// An operand, as far as it matters to whether another can take its place.
struct OperandShape {
  enum class Kind : std::uint8_t { kRegister, kMemory, kImmediate, kOther };

  Kind kind = Kind::kOther;
  /// Of a register or of memory. 0 if the description does not say.
  std::int64_t bits = 0;
  /// Of an immediate.
  std::string_view value_type = {};

  auto operator<=>(const OperandShape&) const = default;
};

/// In capitals, with "CC" for a condition. Throws a `Failure` at the instruction.
std::string mnemonic_of(const Instruction& instruction, unsigned variant);

/// The instructions that an assembler takes under each mnemonic, by opcode.
struct MnemonicGroups {
  /// Throws a `Failure` for a mnemonic that cannot be part of a name in C++.
  MnemonicGroups(const Target& target, unsigned variant);

  std::unordered_map<std::string, std::vector<const Instruction*>> members;
  /// The keys of `members`, by the opcode of the first.
  std::vector<std::string_view> mnemonics;
};

/// It remembers what it has read, so use one for many instructions, and on one thread.
class Relatives {
 public:
  explicit Relatives(const Target& target);

  /// Null if there is none.
  const Instruction* renamed(const Instruction& instruction, const Renaming& renaming) const;
  /// Those that a compiler may write, by opcode. That leaves out what only the assembler knows, and
  /// EVEX encodings of older instructions that REX2 serves as well.
  std::vector<const EncodedInstruction*> compiled() const;

  /// Throws a `Failure` at the operand's type.
  const OperandShape& shape_of(const Operand& operand);

 private:
  const Target& target_;
  const InstructionSet& instructions_;
  std::unordered_map<const Record*, OperandShape> shapes_;
};

}  // namespace tablewright::x86
