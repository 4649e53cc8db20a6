// What a `PostEncoderMethod` does to a word, where the file of meanings says so. ARM's give VFP and
// NEON instructions their Thumb forms, and AArch64's set bits that a decoder ignores.
#pragma once

#include <optional>
#include <string_view>

#include "model/encodings/stored_encoding.h"
#include "model/subtarget/feature_choice.h"

namespace tablewright::meanings {

struct PostEncoded {
  StoredEncoding encoding;
  /// The feature without which the word stays as it is, or empty.
  std::string_view feature;
};

/// Nothing if the file has no `PostEncoder` for the instruction. Throws a `Failure`.
std::optional<PostEncoded> post_encode(const Target& target, const Instruction& instruction,
                                       const StoredEncoding& encoding);

/// Rewrites `encoding` if a post-encoder is known to run under these features. True if the word is
/// then known to be final.
bool finish_word(const Target& target, const FeatureChoice& features,
                 const Instruction& instruction, StoredEncoding& encoding);

}  // namespace tablewright::meanings
