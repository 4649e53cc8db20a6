// One instruction with its word and the values in it: what `decode` finds and `encode` makes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "explore/words/fields.h"
#include "model/encodings/byte_order.h"

namespace tablewright {

/// Machine code as people paste it from a disassembly: groups of hexadecimal digits. Two digits are
/// a byte. A longer group is a number, as objdump prints a word or a halfword, so its bytes depend
/// on the instruction that it is read as.
class MachineCode {
 public:
  /// Spaces, commas and brackets separate groups, and each may start with `0x`. Throws a `Failure`.
  explicit MachineCode(std::span<const std::string> arguments);

  std::size_t size() const { return size_; }
  /// Whether a group ends after that many bytes.
  bool can_end_after(std::size_t size) const;
  /// The first group, as a number.
  WideWord first_group() const;
  /// The first `size` bytes, after which it can end, on a machine of that order.
  std::vector<std::uint8_t> bytes(std::size_t size, Endian endian) const;
  /// Of the first group, in bytes.
  std::size_t group_size() const { return groups_.front().size(); }

 private:
  /// Each has its most significant byte first, as written.
  std::vector<std::vector<std::uint8_t>> groups_;
  std::size_t size_ = 0;
};

struct FieldReading {
  WordField field;
  WideWord value;
  /// Null unless the field holds a register.
  const Record* register_class = nullptr;
  /// Null also if no register of the class has the value.
  const Register* named_register = nullptr;
};

struct Reading {
  const Instruction* instruction;
  const Encoding* encoding;
  WideWord word;
  ByteOrder order;
  std::vector<FieldReading> fields = {};
  /// The `SoftFail` bits that differ from the encoding's.
  WideWord soft_failed = {};
  /// How many bits had to match.
  unsigned fixed_count = 0;

  unsigned size() const { return word.width() / 8; }
  bool has_stray_register() const;
  void add_field(WordField field, WideWord value, const std::optional<RegisterField>& registers);
};

struct WordOptions {
  std::optional<Endian> endian = {};
  /// Null stands for any mode in decoding, and for the default one in encoding.
  const HardwareMode* mode = nullptr;
};

/// The instructions that `code` could be, with the most fixed bits first. If none takes all of its
/// bytes, then those that it starts with. Throws a `Failure` if the target has nothing to decode.
std::vector<Reading> decode(const Target& target, const MachineCode& code,
                            const WordOptions& options);

/// For null, the only encoding or the default mode's. Throws a `Failure` if there is none.
const Encoding& encoding_in_mode(const InstructionEncodings& encodings, const HardwareMode* mode);

/// Each of `assignments` reads `field=value`. Throws a `Failure` with all that is wrong in them.
Reading encode(const Target& target, const Instruction& instruction, const Encoding& encoding,
               std::span<const std::string> assignments, const WordOptions& options);

/// Throws a `Failure` for X86, whose instructions are encoded by C++ alone.
void refuse_x86(const Target& target);

}  // namespace tablewright
