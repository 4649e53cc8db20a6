// A match table is a program for LLVM's `GIMatchTableExecutor`. A step is one of its instructions:
// a command and its arguments. A large table repeats a few thousand steps millions of times, so
// each is interned, and is measured and spelled once.
#pragma once

#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/symbols.h"

namespace tablewright {
struct ValueTypeTraits;
}

namespace tablewright::gisel {

struct Command;

/// Equal steps have equal numbers, which must not order any output.
enum class Step : std::uint32_t { kNone };

/// A number, or the `Symbol` of a C++ expression or a remark.
struct Argument {
  // NOLINTBEGIN(google-explicit-constructor): they make a list of arguments read as one.
  Argument(std::int64_t number) : value(number) {}
  Argument(Symbol text) : value(index_of(text)) {}
  // NOLINTEND(google-explicit-constructor)

  std::int64_t value;

  bool operator==(const Argument&) const = default;
};

/// A number as the elements of an array of bytes, in ULEB128: "5", or "0x80, 0x01".
std::string uleb_text(std::uint64_t value);

class Steps {
 public:
  Step make(const Command& command, std::span<const Argument> arguments);
  Step make(const Command& command, std::initializer_list<Argument> arguments) {
    return make(command, std::span(arguments.begin(), arguments.size()));
  }
  Symbol symbol(std::string_view text) { return symbols_.intern(text); }
  Symbol symbol(std::string_view prefix, std::string_view text);
  std::string_view text(Symbol symbol) const { return symbols_[symbol]; }

  std::int64_t argument(Step step, std::size_t i) const { return at(step).arguments[i].value; }
  /// The bytes that it takes in the table.
  std::uint32_t size(Step step) const { return at(step).size; }
  /// One line of C++, with its newline.
  std::string_view line(Step step) const { return at(step).line; }

 private:
  struct Entry {
    const Command* command;
    std::uint32_t size;
    std::span<const Argument> arguments;
    std::string_view line;
  };

  const Entry& at(Step step) const { return entries_[static_cast<std::uint32_t>(step)]; }

  SymbolTable symbols_;
  std::string joined_;
  Arena arena_;
  InternTable table_;
  std::vector<Entry> entries_{Entry{}};
};

/// What LLVM calls an `LLT`, and what a step tests a register for. It knows sizes, lanes and
/// address spaces, but not integers from floats. Generated code numbers them in the order of `<`.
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
