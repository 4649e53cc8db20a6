// From an instruction and the values of its fields to its word.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "explore/words/reading.h"

namespace tablewright {

struct EncodeOptions {
  std::optional<Endian> endian = {};
  /// Whether every number is the field's raw bits, whatever they mean.
  bool is_raw = false;
  /// Whether to fill in `Reading::text`, for which all the target's aliases are sorted.
  bool wants_text = false;
};

/// For null, the only encoding or the default mode's. Throws a `Failure` if there is none.
const Encoding& encoding_in_mode(const InstructionEncodings& encodings, const HardwareMode* mode);

/// Each of `assignments` reads `field=value`. Throws a `Failure` with all that is wrong in them.
Reading encode(meanings::MeaningReader& reader, const Instruction& instruction,
               const Encoding& encoding, std::span<const std::string> assignments,
               const EncodeOptions& options);

}  // namespace tablewright
