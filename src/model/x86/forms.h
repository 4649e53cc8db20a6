// An X86 instruction's form: what its ModR/M byte holds, and where each operand goes.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tablewright::x86 {

/// What the `mod` and `r/m` fields of the ModR/M byte stand for.
enum class ModRm : std::uint8_t { kAbsent, kMemory, kRegister };

struct Form {
  /// As in the field `FormBits`.
  std::uint8_t number = 0;
  ModRm modrm = ModRm::kAbsent;
  /// A letter for each operand, in order, leaving out outputs that are tied to an input:
  ///
  ///     r  ModR/M.reg          v  vvvv
  ///     m  ModR/M.r/m          V  vvvv, if the instruction uses that field
  ///     o  the opcode          D  vvvv, if it holds a new destination
  ///     i  an immediate        S  vvvv, if it holds a further source
  ///     |  the rest may lack   K  the write mask, if there is one
  ///
  /// A form on registers and its twin on memory have the same letters.
  std::string_view layout = {};
  /// Fields of the ModR/M byte that extend the opcode.
  std::optional<std::uint8_t> fixed_reg = {};
  std::optional<std::uint8_t> fixed_rm = {};
  /// How many opcodes it takes up: 8 with a register in the opcode, and 16 with a condition.
  std::uint8_t opcode_count = 1;

  bool is_pseudo() const { return number == 0; }
  /// Whether it is a prefix by itself, such as `lock`.
  bool is_prefix() const { return number == 10; }
  /// Whether it is one of the two ordinary forms with registers in both `reg` and `r/m`.
  bool is_plain_on_registers() const { return number == 40 || number == 41; }
};

/// Nothing for a number that X86 does not use.
std::optional<Form> find_form(std::uint64_t number);

}  // namespace tablewright::x86
