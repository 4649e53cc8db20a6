// How an instruction word lies in memory. A description does not say, so this is a table by target.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/wide_word.h"

namespace tablewright {

class Target;
struct Encoding;
struct Instruction;

enum class Endian : std::uint8_t { kLittle, kBig };

struct ByteOrder {
  Endian endian = Endian::kLittle;
  /// If not zero, the word is stored in parcels of this many bytes, each in `endian` order. Thumb
  /// and microMIPS have parcels of two.
  unsigned parcel_bytes = 0;
  bool high_parcel_first = false;
  /// False if neither the table nor the user gave the order, so that `endian` is a guess.
  bool is_known = true;

  /// `word` has a whole number of bytes.
  std::vector<std::uint8_t> to_bytes(const WideWord& word) const;
  WideWord from_bytes(std::span<const std::uint8_t> bytes) const;
};

/// `chosen` overrides the target's usual endianness, but not its parcels.
ByteOrder byte_order_of(const Target& target, const Instruction& instruction,
                        std::optional<Endian> chosen);

/// How many bytes the instruction takes: its `Size`, or else its word's. An `Inst` may be wider
/// than that, as for Thumb's 16-bit instructions, and then only its low bits count.
unsigned byte_size_of(const Encoding& encoding);

}  // namespace tablewright
