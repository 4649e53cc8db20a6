// From machine code to the instructions that it could be.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/meanings/catalogue.h"

namespace tablewright {

/// The bytes of one instruction, or of one word that is none.
struct Stretch {
  std::size_t offset;
  std::size_t size;
  /// The likeliest first.
  std::vector<meanings::CatalogueMatch> matches = {};
  /// Whether LLVM would take the first.
  bool is_valid = false;
};

/// Machine code as people paste it from a disassembly: groups of hexadecimal digits. Two digits are
/// a byte. A longer group is a number, as objdump prints a word or a halfword, so its bytes depend
/// on the instruction that it is read as.
class MachineCode {
 public:
  /// Spaces, commas and brackets separate groups, and each may start with `0x`. Throws a `Failure`.
  explicit MachineCode(std::span<const std::string> arguments);

  std::size_t size() const { return written_.size(); }
  /// Whether a group starts there, or the last one ends.
  bool has_break_at(std::size_t offset) const;
  /// These two are of the group that starts there.
  std::size_t group_size(std::size_t offset) const;
  WideWord group(std::size_t offset) const;
  /// From one break to another, on a machine of that order.
  std::vector<std::uint8_t> bytes(std::size_t offset, std::size_t size, Endian endian) const;

 private:
  /// Each group has its most significant byte first.
  std::vector<std::uint8_t> written_;
  std::vector<std::size_t> breaks_{0};
};

/// All of `code`, one instruction after another. Throws a `Failure`.
std::vector<Stretch> decode(meanings::Catalogue& catalogue, const MachineCode& code);

/// Of a word whose `matches` are in the catalogue's order, and not empty.
Stretch stretch_of(meanings::Catalogue& catalogue, std::size_t offset,
                   std::vector<meanings::CatalogueMatch> matches);

}  // namespace tablewright
