// How large a number each of LLVM's fields holds. A plan passes every number on its way into such
// a field through `fit` or `read`, so that one which is too large is an error and is never cut.
#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

namespace tablewright {

struct Record;

struct NumberRange {
  std::int64_t least;
  std::int64_t most;

  /// Less the highest values, to which LLVM gives another meaning.
  constexpr NumberRange without_marks(int count) const { return {least, most - count}; }
};

constexpr NumberRange unsigned_bits(int count) {
  return {0, std::numeric_limits<std::int64_t>::max() >> (63 - count)};
}

constexpr NumberRange signed_bits(int count) {
  const std::int64_t most = unsigned_bits(count - 1).most;
  return {-most - 1, most};
}

struct FieldWidth {
  /// A member, as in "MCInstrDesc::Opcode", which a test finds in LLVM's headers. Or, for a place
  /// in a generated table, a phrase such as "alias table".
  std::string_view holder;
  NumberRange range;
  std::string_view code = "does-not-fit";

  constexpr bool holds(std::int64_t value) const {
    return range.least <= value && value <= range.most;
  }

  /// Gives `value` back, or throws a `Failure` at `owner` that says "the <what> of 'owner' is ...".
  std::int64_t fit(std::int64_t value, const Record& owner, std::string_view what) const {
    if (!holds(value)) refuse(value, owner, what);
    return value;
  }

  /// The same for the value of an `int` field. A note shows where the field was set.
  std::int64_t read(const Record& owner, std::string_view field) const;

 private:
  [[noreturn]] void refuse(std::int64_t value, const Record& owner, std::string_view what) const;
};

/// The defaults are LLVM 22's. Another release overrides those that differ, in `release.cpp`.
struct FieldWidths {
  // Instructions.
  FieldWidth opcode{"MCInstrDesc::Opcode", unsigned_bits(16)};

  // Scheduling.
  FieldWidth latency{"MCWriteLatencyEntry::Cycles", signed_bits(16)};

  // Assembly text and pseudo-instructions.

  // Encoders and decoders.

  // Instruction selection.
};

}  // namespace tablewright
