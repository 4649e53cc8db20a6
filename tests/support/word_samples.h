// Random instructions with valid operands, for the tests of `decode` and `encode`.
#pragma once

#include <random>
#include <string>
#include <vector>

#include "explore/words/encode.h"
#include "model/encodings/decoding.h"
#include "model/target.h"
#include "support/description.h"

namespace tablewright::test {

/// The description whose root is `file`, in one of `folders`.
struct LoadedTarget {
  LoadedTarget(const std::string& file, std::vector<std::string> folders,
               Description::Meanings meanings = Description::Meanings::kLeftOut);
  /// One of LLVM_CHECKOUT's, such as "PowerPC/PPC.td".
  static LoadedTarget from_checkout(
      const std::string& path, Description::Meanings meanings = Description::Meanings::kLeftOut);

  std::vector<const DecoderEntry*> entries() const;

  Description description;
  Target target;
};

/// The same choices from the same seed, with any standard library.
class Sampler {
 public:
  explicit Sampler(const Target& target)
      : target_(target), reader_(target, FeatureChoice(target)) {}

  /// `count` of them, or all that there are.
  std::vector<const DecoderEntry*> choose(std::vector<const DecoderEntry*> entries,
                                          std::size_t count);
  /// Encodes it from raw text, with registers by name. Tied operands get the same register.
  Reading encode_any(const DecoderEntry& entry, std::optional<Endian> endian = {});

 private:
  std::string any_value(const DecoderEntry& entry, const WordField& field,
                        const HardwareMode* mode);

  const Target& target_;
  meanings::MeaningReader reader_;
  std::mt19937_64 random_{1};  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
};

/// Just the word and its order, as `encode --raw` makes them.
Reading encode_raw(const Target& target, std::string_view name,
                   std::span<const std::string> assignments, std::optional<Endian> endian = {});
/// What `decode` lists for the first instruction in some groups of digits.
std::vector<Reading> first_readings(const Target& target, const std::vector<std::string>& groups,
                                    std::optional<Endian> endian = {});

/// "0x13,0x05"
std::string bytes_text(const Reading& reading);

}  // namespace tablewright::test
