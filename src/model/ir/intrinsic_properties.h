// What an intrinsic's `IntrProperties` say about it and about its arguments.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tablewright {

struct Record;

/// What an intrinsic may do to memory. Each of its properties takes something away.
struct MemoryAccess {
  /// The bits of `reads` and `writes`, in the order of `llvm::IRMemLocation`.
  enum Place : std::uint8_t {
    kArguments = 1,
    kInaccessible = 2,
    kErrno = 4,
    kElsewhere = 8,
    kTarget0 = 16,
    kTarget1 = 32,
    kEverywhere = 63,
  };

  unsigned reads = kEverywhere;
  unsigned writes = kEverywhere;

  bool is_none() const { return reads == 0 && writes == 0; }
  bool is_unrestricted() const { return reads == kEverywhere && writes == kEverywhere; }
};

enum class IntrinsicFlag : std::uint8_t {
  kThrows,
  kNoReturn,
  kNoCallback,
  kNoSync,
  kNoFree,
  kWillReturn,
  kCold,
  kNoDuplicate,
  kNoMerge,
  kConvergent,
  kSpeculatable,
  kStrictFp,
  kNoCreateUndefOrPoison,
  kHasSideEffects,
  kCommutative,
  kTriviallyScalarizable,
};

struct ArgumentAttribute {
  enum class Kind : std::uint8_t {
    kNoCapture,
    kNoAlias,
    kNoUndef,
    kNonNull,
    kReturned,
    kReadOnly,
    kWriteOnly,
    kReadNone,
    kImmediate,
    kAlignment,
    kDereferenceable,
    kRange,
  };

  /// 0 for the result, and 1 for the first parameter.
  unsigned position = 0;
  Kind kind = {};
  /// A number of bytes, or the two ends of a range, which are signed.
  std::uint64_t first = 0;
  std::uint64_t second = 0;

  std::strong_ordering operator<=>(const ArgumentAttribute&) const = default;
};

/// How LLVM's printer explains a constant argument in a comment: an `ArgInfo`.
struct ArgumentLabel {
  /// From 0.
  unsigned parameter;
  std::string_view name = {};
  /// A C++ function, or empty.
  std::string_view printer = {};
};

/// What LLVM passes for a constant argument that a call in older IR lacks.
struct ArgumentDefault {
  /// From 0.
  unsigned parameter;
  std::int64_t value;
};

struct IntrinsicProperties {
  /// The record's own, and then `defaults`. Throws a `Failure`.
  explicit IntrinsicProperties(const Record& record, std::span<const Record* const> defaults = {});

  static constexpr unsigned bit(IntrinsicFlag flag) { return 1U << static_cast<unsigned>(flag); }
  bool has(IntrinsicFlag flag) const { return (flags & bit(flag)) != 0; }
  /// Whether that parameter, counted from 0, is an `ImmArg`.
  bool is_immediate(std::size_t parameter) const;

  MemoryAccess memory;
  unsigned flags = 0;
  /// Sorted.
  std::vector<ArgumentAttribute> attributes;
  /// As written.
  std::vector<ArgumentLabel> labels;
  /// By parameter.
  std::vector<ArgumentDefault> default_arguments;
};

}  // namespace tablewright
