// Random instructions with valid operands, for the tests of `decode` and `encode`.
#pragma once

#include <random>
#include <string>
#include <vector>

#include "explore/words/reading.h"
#include "model/encodings/decoding.h"
#include "model/target.h"
#include "support/description.h"

namespace tablewright::test {

/// The description whose root is `file`, in one of `folders`.
struct LoadedTarget {
  LoadedTarget(const std::string& file, std::vector<std::string> folders);
  /// One of LLVM_CHECKOUT's, such as "PowerPC/PPC.td".
  static LoadedTarget from_checkout(const std::string& path);

  std::vector<const DecoderEntry*> entries() const;

  Description description;
  Target target;
};

/// The same choices from the same seed, with any standard library.
class Sampler {
 public:
  explicit Sampler(const Target& target) : target_(target) {}

  /// `count` of them, or all that there are.
  std::vector<const DecoderEntry*> choose(std::vector<const DecoderEntry*> entries,
                                          std::size_t count);
  /// Encodes it from text, with registers by name. Tied operands get the same register.
  Reading encode_any(const DecoderEntry& entry, const WordOptions& options = {});

 private:
  std::string any_value(const DecoderEntry& entry, const WordField& field,
                        const HardwareMode* mode);

  const Target& target_;
  std::mt19937_64 random_{1};  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
};

/// "0x13,0x05"
std::string bytes_text(const Reading& reading);

}  // namespace tablewright::test
