// Whether two encodings whose fixed bits agree can really give the same word.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>

#include "base/wide_word.h"
#include "model/encodings/decoding.h"
#include "model/encodings/word_fields.h"
#include "model/meanings/register_fields.h"

namespace tablewright {

/// What to assume of an operand whose values C++ encodes or decodes.
enum class OwnMethods : std::uint8_t { kMayRefuse, kTakeAll };

/// It remembers the registers of fields, so use one for many pairs.
class SharedWords {
 public:
  explicit SharedWords(const Target& target) : target_(target) {}

  /// A word that each instruction gives for some operands. `mode` may be null.
  std::optional<WideWord> find(const DecoderEntry& a, const DecoderEntry& b,
                               const HardwareMode* mode, OwnMethods methods);

 private:
  /// Null unless the field holds a register's number as it is.
  const RegisterField* registers_of(const Instruction& instruction, const WordField& field,
                                    const HardwareMode* mode);

  const Target& target_;
  /// By the operand's type, the mode, and the bits of a number that the field keeps.
  std::map<std::tuple<const Record*, const HardwareMode*, std::uint64_t>,
           std::optional<RegisterField>>
      registers_;
};

/// The field's bits in a word of that width.
WideWord mask_of(const WordField& field, unsigned width);

}  // namespace tablewright
