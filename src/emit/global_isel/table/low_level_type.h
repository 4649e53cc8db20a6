// What LLVM calls an `LLT`, and what a step tests a register for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/release.h"

namespace tablewright {
struct ValueTypeTraits;
}

namespace tablewright::gisel {

/// It knows sizes, lanes and address spaces. Only an extended one tells integers from floats.
struct LowLevelType {
  enum class Kind : std::uint8_t { kPointer, kScalar, kVector, kScalableVector };
  /// What a lane holds. `kFloat` is the usual format of its size.
  enum class Content : std::uint8_t { kAny, kInteger, kFloat, kBrainFloat, kDoubleDouble };

  Kind kind;
  Content content = Content::kAny;
  std::uint32_t address_space = 0;
  /// The least, for a scalable vector.
  std::uint32_t lanes = 1;
  std::uint32_t lane_bits = 0;

  static LowLevelType scalar(std::uint32_t bits) {
    return {.kind = Kind::kScalar, .lane_bits = bits};
  }
  static LowLevelType pointer(std::uint32_t address_space, std::uint32_t bits) {
    return {.kind = Kind::kPointer, .address_space = address_space, .lane_bits = bits};
  }
  /// Nothing for a type that is neither a number nor a vector, such as `iPTR`. A fixed vector of
  /// one lane is a scalar.
  static std::optional<LowLevelType> of(const ValueTypeTraits& type, bool is_extended);

  bool is_vector() const { return kind == Kind::kVector || kind == Kind::kScalableVector; }
  std::uint64_t bits() const { return std::uint64_t{lanes} * lane_bits; }
  /// "GILLT_v4s32"
  std::string enumerator() const;
  /// "LLT::scalar(32)"
  std::string constructor(Release release) const;

  bool operator==(const LowLevelType&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const LowLevelType& it) {  // NOLINT(*-identifier-naming)
    // One word, since each operand of each rule looks a type up.
    return Hash::combine(std::move(hash), std::uint64_t{it.address_space} << 48 ^
                                              std::uint64_t{it.lanes} << 32 ^
                                              std::uint64_t{it.lane_bits} << 8 ^
                                              static_cast<std::uint64_t>(it.content) << 4 ^
                                              static_cast<std::uint64_t>(it.kind));
  }
};

/// Into the order in which generated code numbers them.
void sort_types(std::vector<LowLevelType>& types, Release release);

}  // namespace tablewright::gisel
