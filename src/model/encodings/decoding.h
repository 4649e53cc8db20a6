// What a decoder can see of a target. It has one table for each namespace, hardware mode and size,
// and the target's own C++ chooses among the tables.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/release.h"
#include "model/encodings/encoding.h"

namespace tablewright {

class Features;
class Target;
struct Operand;
struct OperandList;
struct Requirement;

/// One entry of a decoder's table.
struct DecoderEntry {
  const Instruction* instruction = nullptr;
  /// Its `mode` is null if it holds in all modes. It may be wider than `width()`.
  Encoding encoding;

  std::string_view decoder_namespace;
  /// In bytes: the `Size`, or what a dag's bits take.
  unsigned size = 0;
  /// A word matches if it has `bits` under `mask`. These are the fixed bits that are not in
  /// `soft_fail`. All three words have the width that the decoder reads.
  WideWord mask;
  WideWord bits;
  /// Fixed bits that a word may get wrong, and still be decoded with a warning.
  WideWord soft_fail;
  /// The C++ function that decodes all the operands, or empty if that code is generated.
  std::string_view decoder_method;
  /// False if that function, or without one an operand's, may turn a matching word down, so that
  /// the decoder goes on to other entries.
  bool has_complete_decoder = true;

  unsigned width() const { return mask.width(); }
  /// The instruction's name, or "Source:Instruction" if another record has the encoding.
  std::string name() const;
};

/// A part of `Target`: each encoding of each instruction that is not a pseudo, `isCodeGenOnly` or
/// `isAsmParserOnly`. One with no `Inst`, with only `?` in it, or with a `Size` of 0 is left out.
class Decoding {
 public:
  using Sizeless = std::pair<const Instruction*, Encoding>;

  explicit Decoding(const Target& target);

  /// By opcode and then by mode, followed by the `AdditionalEncoding`s in natural order of name.
  /// Those are decoded but never written, and belong to the default mode alone.
  std::span<const DecoderEntry> all() const { return all_; }
  /// The encodings that are left out only because their `Size` is 0.
  std::span<const Sizeless> sizeless() const { return sizeless_; }

 private:
  std::vector<DecoderEntry> all_;
  std::vector<Sizeless> sizeless_;
};

/// What a decoder tests. The encoding of one mode needs its instruction's `Predicates` as well as
/// its own. An `AdditionalEncoding` has only its own, since it may be for other processors.
Requirement requirement_of(const Features& features, const Instruction& instruction,
                           const Encoding& encoding);

/// That some `HwModeSelect`, whether or not an instruction uses it, has an encoding for `mode`.
struct ModeInNamespace {
  const HardwareMode* mode;
  std::string_view decoder_namespace;

  bool operator==(const ModeInNamespace&) const = default;
};

/// Each pair once.
std::vector<ModeInNamespace> modes_with_encodings(const Target& target);
/// The first instruction, decodable or not, whose own `Inst` is a dag. Null if there is none.
const Instruction* first_of_variable_length(const Target& target);

/// The C++ function that decodes an operand of this type, or empty if it is a plain number.
std::string operand_decoder(const Record& type, Release release);
/// An operand with one part and no method is decoded as that part is.
inline constexpr Releases kLonePartStandsIn = until(kLlvm21);
/// The type that says how an operand is decoded as a whole: its own, or that of such a part.
const Record& decoded_type(const OperandList& operands, const Operand& operand, Release release);
/// Whether the slot's type, or that of its operand, names a `DecoderMethod`.
bool has_own_decoder(const OperandList& operands, unsigned slot);
/// Whether a `PostEncoderMethod` or a `DecoderMethod` handles what `Inst` may leave out.
bool is_finished_in_cpp(const Instruction& instruction, const Encoding& encoding);

}  // namespace tablewright
