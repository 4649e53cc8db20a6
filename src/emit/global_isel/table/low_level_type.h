// GlobalISel's types know sizes, lanes and address spaces, but not integers from floats.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace tablewright {
struct ValueTypeTraits;
}

namespace tablewright::gisel {

/// What LLVM calls an `LLT`. Generated code numbers them in the order of `<`.
struct LowLevelType {
  enum class Kind : std::uint8_t { kPointer, kScalar, kVector, kScalableVector };

  Kind kind;
  std::uint32_t address_space = 0;
  /// The least, for a scalable vector.
  std::uint32_t lanes = 1;
  std::uint32_t lane_bits = 0;

  static LowLevelType scalar(std::uint32_t bits) { return {Kind::kScalar, 0, 1, bits}; }
  static LowLevelType pointer(std::uint32_t address_space, std::uint32_t bits) {
    return {Kind::kPointer, address_space, 1, bits};
  }
  /// Nothing for a type that is neither a number nor a vector, such as `iPTR`. A fixed vector of
  /// one lane is a scalar.
  static std::optional<LowLevelType> of(const ValueTypeTraits& type);

  std::uint64_t bits() const { return std::uint64_t{lanes} * lane_bits; }
  /// "GILLT_v4s32"
  std::string enumerator() const;
  /// "LLT::scalar(32)"
  std::string constructor() const;

  auto operator<=>(const LowLevelType&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const LowLevelType& it) {  // NOLINT(*-identifier-naming)
    return Hash::combine(std::move(hash), it.kind, it.address_space, it.lanes, it.lane_bits);
  }
};

}  // namespace tablewright::gisel
