#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "base/symbols.h"

namespace tablewright {

enum class ValueKind : std::uint8_t {
  /// No value at all: a failed conversion, or a dag argument's missing name.
  kNone,
  /// `?`
  kUnset,
  kBit,
  kBits,
  kInt,
  kString,
  kList,
  kDag,
  kRecord,
  // The rest are expressions that wait for something to be known.
  /// A template argument, a field or an iterator.
  kVariable,
  /// `value{3}`
  kBitOf,
  /// `value.Field`
  kField,
  /// `Class<arguments>`
  kInstance,
  /// The name of an unnamed record, which may yet be renumbered.
  kAnonymousName,
  kOperator,
};

/// A handle to a value in a `ValueStore`. Equal values have equal handles.
///
/// Three tag bits say what the other 29 hold, so that the common values need no memory and a scan
/// over a record's fields finds those that need work without following any of them.
class Value {
 public:
  enum class Tag : std::uint8_t {
    kSingleton,
    kSmallInt,
    kString,
    kCode,
    kRecord,
    /// Up to `kSmallBitsWidth` bits, all known.
    kSmallBits,
    /// A node that is concrete, and that no substitution can change.
    kSettled,
    /// Any other node.
    kPending,
  };
  static constexpr unsigned kTagWidth = 3;
  static constexpr unsigned kPayloadWidth = 32 - kTagWidth;
  static constexpr unsigned kSmallBitsWidth = 24;

  constexpr Value() = default;
  constexpr Value(Tag tag, std::uint32_t payload)
      : raw_(payload << kTagWidth | static_cast<std::uint32_t>(tag)) {}

  static constexpr Value unset() { return {Tag::kSingleton, 1}; }
  static constexpr Value bit(bool set) { return {Tag::kSingleton, set ? 3U : 2U}; }
  static constexpr Value string(Symbol text, bool is_code = false) {
    return {is_code ? Tag::kCode : Tag::kString, index_of(text)};
  }
  /// An integer known to fit a handle, such as an index.
  static constexpr Value small(std::int64_t number) {
    return {Tag::kSmallInt, static_cast<std::uint32_t>(number)};
  }
  static constexpr Value from_raw(std::uint32_t raw) {
    Value value;
    value.raw_ = raw;
    return value;
  }

  constexpr Tag tag() const { return static_cast<Tag>(raw_ & ((1U << kTagWidth) - 1)); }
  constexpr std::uint32_t payload() const { return raw_ >> kTagWidth; }
  constexpr std::uint32_t raw() const { return raw_; }

  constexpr explicit operator bool() const { return raw_ != 0; }
  constexpr bool is_unset() const { return *this == unset(); }
  constexpr bool is_bit() const { return tag() == Tag::kSingleton && payload() >= 2; }
  constexpr bool is_string() const { return tag() == Tag::kString || is_code(); }
  constexpr bool is_code() const { return tag() == Tag::kCode; }
  constexpr bool is_record() const { return tag() == Tag::kRecord; }
  constexpr bool is_node() const { return tag() >= Tag::kSettled; }
  constexpr bool is_pending() const { return tag() == Tag::kPending; }

  constexpr Symbol symbol() const { return Symbol{payload()}; }
  constexpr std::int32_t small_int() const { return static_cast<std::int32_t>(raw_) >> kTagWidth; }

  /// A `bit`, or an `int` that fits the handle.
  constexpr bool is_small_number() const { return tag() == Tag::kSmallInt || is_bit(); }
  constexpr std::int32_t small_number() const {
    return is_bit() ? *this == bit(true) : small_int();
  }

  constexpr bool operator==(const Value&) const = default;

 private:
  std::uint32_t raw_ = 0;
};
static_assert(sizeof(Value) == 4);

/// A hash for `InternTable`. Most keys are two or three handles, too few for a general one to pay.
constexpr std::uint32_t hash_values(std::span<const Value> values, std::uint64_t seed = 0) {
  constexpr std::uint64_t kOdd = 0x9E3779B97F4A7C15;
  std::uint64_t hash = seed * kOdd;
  for (const Value value : values) hash = (std::rotl(hash, 26) ^ value.raw()) * kOdd;
  return static_cast<std::uint32_t>(hash >> 32);
}

}  // namespace tablewright
