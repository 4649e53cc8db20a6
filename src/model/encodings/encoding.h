// How an instruction becomes bits. In every word here, bit 0 is the least significant, whichever
// way the description numbers them.
//
//     bits<12> imm;  let Inst{31-25} = imm{11-5};  let Inst{11-7} = imm{4-0};
//
// is one field, `imm`, with the runs {at 7, from 0, width 5} and {at 25, from 5, width 7}.
#pragma once

#include <absl/container/inlined_vector.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/wide_word.h"

namespace tablewright {

struct HardwareMode;
struct Instruction;
struct Record;

/// Bits `at` and up of the instruction word, which are bits `from` and up of a field's value.
struct FieldRun {
  std::uint16_t at;
  std::uint16_t from;
  std::uint16_t width;

  bool operator==(const FieldRun&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const FieldRun& run) {
    return Hash::combine(std::move(hash), run.at, run.from, run.width);
  }
};

/// The bits of a word that carry one operand.
struct EncodedField {
  /// `rd`, as a field of the record. In a dag it is as written there: `$rd` or `$addr.base`.
  std::string_view name;
  /// An index into the instruction's slots. Nothing if the name matches none, which is an error
  /// only to those who need the operand: see `require_operand`.
  std::optional<unsigned> slot;
  /// The C++ method that turns the operand into this field's value, or empty.
  std::string_view encoder = {};
  /// Its inverse, where a dag names one. Otherwise the slot's type decides.
  std::string_view decoder = {};
  /// Ascending by `at`, maximal, and never empty. A bit of the value may be in several.
  absl::InlinedVector<FieldRun, 2> runs = {};

  bool operator==(const EncodedField&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const EncodedField& it) {
    return Hash::combine(std::move(hash), it.name, it.slot, it.encoder, it.runs);
  }
};

/// One `Inst`. Each of its bits is fixed, unset or in a field, or else is an expression or a bit of
/// a `field` that nothing sets.
struct Encoding {
  /// The record that has the `Inst`: the instruction, or an `InstructionEncoding` of one mode.
  const Record* source = nullptr;
  /// Null if the instruction is encoded alike in all modes.
  const HardwareMode* mode = nullptr;
  /// Whether `Inst` is a dag of `ascend` and `descend`, rather than `bits`.
  bool is_variable_length = false;
  /// Whether some bit is an expression, such as a `!not`: see `require_no_computed_bit`.
  bool has_expression = false;
  WideWord fixed_mask;
  WideWord fixed_bits;
  /// The bits left as `?`.
  WideWord unset_mask;
  /// In the order of the record's fields. A dag has one for each `operand` and `slice`, from the
  /// least significant up, so that an operand may come several times.
  std::vector<EncodedField> fields;

  unsigned width() const { return fixed_mask.width(); }
  WideWord mask_of(const EncodedField& field) const;
};

/// All the ways in which one instruction is encoded.
struct InstructionEncodings {
  const Instruction* instruction = nullptr;
  bool depends_on_mode = false;
  /// One, or else one for each mode in which it has any, by ascending ID.
  std::vector<Encoding> encodings;
  /// The C++ method that rewrites the finished word, or empty.
  std::string_view post_encoder;

  /// The encoding that holds in `mode`, or null. The default mode's does not stand in for another.
  const Encoding* in_mode(const HardwareMode& mode) const;
};

/// Throws a `Failure` that says why, if `field` of `encoding` has no slot.
void require_operand(const Instruction& instruction, const Encoding& encoding,
                     const EncodedField& field);

/// Throws a `Failure` at a bit that is computed from operands, since an encoder only copies bits.
/// One that depends on a field which nothing sets counts as unset, as AMDGPU and BPF need.
void require_no_computed_bit(const Instruction& instruction, const Encoding& encoding);

/// Neighbouring bits of an instruction word that are of one kind.
struct BitGroup {
  enum class Kind : std::uint8_t { kFixed, kField, kUnset, kOther };

  Kind kind;
  unsigned lsb;
  unsigned width;
  /// "0101", "imm{11-5}", "rd", or a `?` or `x` for each bit.
  std::string label;
};

/// The low `width` bits of the encoding, from the most significant down.
std::vector<BitGroup> bit_groups(const Encoding& encoding, unsigned width);

/// Rows of at most 32 bits, two lines each, with no trailing space:
///
///     31-28 27-20    19-16      15-12 11-0
///     p     00110100 imm{15-12} Rd    imm{11-0}
std::vector<std::string> bit_diagram(const Encoding& encoding, unsigned width);

}  // namespace tablewright
