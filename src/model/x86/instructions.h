// How X86's instructions are encoded. They have no `Inst`: fields of class `X86Inst` give each an
// opcode, prefixes and a form, from which hand-written C++ makes the bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "model/instructions/instruction.h"

namespace tablewright {
class Target;
}

namespace tablewright::x86 {

/// What the `mod` and `r/m` fields of the ModR/M byte stand for.
enum class ModRm : std::uint8_t { kAbsent, kMemory, kRegister };

/// What an instruction's ModR/M byte holds, and where each operand goes.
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

// These are numbered as in the description, and as LLVM's C++ finds them in `TSFlags`.

enum class Scheme : std::uint8_t { kLegacy, kVex, kXop, kEvex };
/// The table that the opcode belongs to, named for the bytes or the map number that select it.
enum class Map : std::uint8_t {
  kOneByte,
  k0F,
  k0F38,
  k0F3A,
  kXop8,
  kXop9,
  kXopA,
  k3DNow,
  kMap4,
  kMap5,
  kMap6,
  kMap7,
};
constexpr unsigned kMapCount = static_cast<unsigned>(Map::kMap7) + 1;
/// The prefix that is part of the opcode. An instruction with `kAny` needs none but bears all
/// three; one with `kNone` becomes another instruction under them.
enum class Prefix : std::uint8_t { kAny, k66, kF3, kF2, kNone };
/// `k16` and `k32` need the prefix 0x66 in a mode whose default is the other.
enum class OperandSize : std::uint8_t { kFixed, k16, k32 };
enum class AddressSize : std::uint8_t { kAny, k16, k32, k64 };
/// A prefix that is written even where a shorter one would do.
enum class ForcedPrefix : std::uint8_t { kNone, kRex2, kVex, kEvex };

/// What the instruction's predicates say of the processor's mode.
enum class Mode : std::uint8_t { kAny, kOnly64, kNot64 };

/// What an instruction asks of the bits in its REX, VEX or EVEX prefix, which have these names in
/// Intel's manual. `l` and `l2` are the low and the high bit of the vector length.
struct PrefixBits {
  bool w;
  bool ignores_w;
  bool l;
  bool l2;
  bool ignores_length;
  bool uses_vvvv;
  bool uses_mask;
  bool z;
  bool b;
  bool u;
  bool nf;
};

struct EncodedInstruction {
  const Instruction* instruction;
  std::uint8_t opcode;
  Map map;
  Prefix prefix;
  Scheme scheme;
  Form form;
  OperandSize operand_size;
  AddressSize address_size;
  ForcedPrefix forced_prefix;
  PrefixBits bits;
  /// What EVEX multiplies a one-byte displacement by. 0 without EVEX.
  std::uint8_t displacement_scale;
  Mode mode;
  /// False for a pseudo, and for a second name of another instruction's bytes.
  bool is_decodable;

  /// Whether `b` turns the vector length's bits into a rounding mode.
  bool has_rounding() const;
  /// Whether `b` makes vvvv the destination of an instruction that used to overwrite a source.
  bool has_new_destination() const { return map == Map::kMap4 && bits.b && bits.uses_vvvv; }
};

/// A part of `Target`: the instructions of class `X86Inst`.
class EncodedInstructions {
 public:
  explicit EncodedInstructions(const Target& target);

  /// In the order of the `InstructionSet`.
  std::span<const EncodedInstruction> all() const { return all_; }

 private:
  std::vector<EncodedInstruction> all_;
};

}  // namespace tablewright::x86
