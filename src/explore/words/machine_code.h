// Machine code as people paste it from a disassembly.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/encodings/byte_order.h"

namespace tablewright {

/// Groups of hexadecimal digits. Two digits are a byte. A longer group is a number, as objdump
/// prints a word or a halfword, so its bytes depend on the instruction that it is read as.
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

}  // namespace tablewright
