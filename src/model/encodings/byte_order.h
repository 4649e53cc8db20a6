// How an instruction word lies in memory: as a row of units, each a number that is stored in the
// machine's order. A layout names the bits of each unit, and bit 0 is the least significant:
//
//     31-0                             one word
//     31-16 15-0                       Thumb: two halfwords, the high one first
//     15-0 ...                         M68k: halfwords from the bottom up, as many as there are
//     63-56 51-48,55-52 47-32 31-0     big-endian BPF, whose second byte joins two ranges
//
// A description may state its order and layouts. Those of LLVM's targets are a table here.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/wide_word.h"
#include "model/encodings/encoding.h"
#include "model/field_key.h"
#include "records/bits.h"

namespace tablewright {

class Target;

enum class Endian : std::uint8_t { kLittle, kBig };

/// It has each bit of a word once, and each unit is a whole number of bytes.
struct WordLayout {
  /// The most significant first.
  using Unit = absl::InlinedVector<BitRange, 2>;

  /// By address.
  absl::InlinedVector<Unit, 2> units;
  /// Whether it ends in `...`, and so serves for wider words too.
  bool goes_on = false;

  /// These two are in bits.
  unsigned width() const;
  unsigned first_unit_width() const;
  bool is_one_word() const { return units.size() == 1 && units.front().size() == 1; }
  /// Whether it is a 32-bit word with its high halfword first.
  bool is_halfword_pair() const;
  std::string text() const;
};

/// Throws a `Failure` at `where`.
WordLayout parse_layout(std::string_view text, Location where);

struct ByteOrder {
  /// Nothing if the bytes depend on an order that nobody has given.
  std::optional<Endian> endian;
  WordLayout layout;

  /// These need an `endian`. In a run, `from` is a bit of the word and `at` is one of memory,
  /// counted from the least significant of the first byte. No run crosses a byte.
  std::vector<FieldRun> runs_in_memory() const;
  std::vector<std::uint8_t> to_bytes(const WideWord& word) const;
  WideWord from_bytes(std::span<const std::uint8_t> bytes) const;
};

/// The orders of one target's instructions. Each function may throw a `Failure`.
class ByteOrders {
 public:
  /// `chosen` is the order of the machine's data, which its instructions need not follow.
  ByteOrders(const Target& target, std::optional<Endian> chosen);

  /// That of the instructions. Nothing if neither the table, the description nor the user gave it.
  std::optional<Endian> endian() const { return endian_; }
  /// For an encoding of `instruction` that takes `size` bytes.
  ByteOrder of(const Record& instruction, unsigned size) const;

 private:
  using Layouts = std::vector<WordLayout>;

  std::optional<Endian> endian_;
  FieldKey own_layouts_;
  Layouts layouts_;
  Layouts layouts_if_big_;
  /// Null, or whether an instruction is in a set that is a stream of halfwords, such as Thumb.
  bool (*is_in_halfwords_)(const Record& instruction) = nullptr;
};

/// Throws the `Failure` for bytes that need an order which is not known.
[[noreturn]] void ask_for_endian(const Target& target);

/// How many bytes the description gives the instruction: its `Size`, or else its word's. An `Inst`
/// may be wider than that, as for Thumb's 16-bit instructions, and then only its low bits count.
unsigned byte_size_of(const Encoding& encoding);

}  // namespace tablewright
