// A match table is a program for LLVM's `GIMatchTableExecutor`. A step is one of its instructions:
// a command and its arguments. A large table repeats a few thousand steps millions of times, so
// each is interned, and is measured and spelled once.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/release.h"
#include "base/symbols.h"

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
  explicit Steps(Release release) : release_(release) {}

  Step make(const Command& command, std::span<const Argument> arguments);
  Step make(const Command& command, std::initializer_list<Argument> arguments) {
    const std::span all(arguments.begin(), arguments.size());
    const std::uint64_t word = packed(all);
    if (word == 0) return make(command, all);
    const std::uint64_t hash = (word + reinterpret_cast<std::uintptr_t>(&command)) * kGoldenRatio;
    Recent& recent = recent_[hash >> (64 - kRecentBits)];
    if (recent.command != &command || recent.word != word) {
      recent = {&command, word, make(command, all)};
    }
    return recent.step;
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

  /// Most steps are found here, without a look at their entries.
  struct Recent {
    const Command* command = nullptr;
    /// Its `packed` arguments.
    std::uint64_t word = 0;
    Step step = Step::kNone;
  };
  static constexpr unsigned kRecentBits = 11;
  static constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;

  /// A one, and then 15 bits of each. 0 if they do not fit.
  static std::uint64_t packed(std::span<const Argument> arguments) {
    std::uint64_t word = 1;
    std::uint64_t all_bits = 0;
    for (const Argument& argument : arguments) {
      word = word << 15 | argument.value;
      all_bits |= argument.value;
    }
    return arguments.size() <= 4 && all_bits >> 15 == 0 ? word : 0;
  }
  static std::uint32_t hash_of(const Command& command, std::span<const Argument> arguments);

  const Entry& at(Step step) const { return entries_[static_cast<std::uint32_t>(step)]; }

  Release release_;
  SymbolTable symbols_;
  std::string joined_;
  Arena arena_;
  InternTable table_;
  std::vector<Recent> recent_ = std::vector<Recent>(1 << kRecentBits);
  std::vector<Entry> entries_{Entry{}};
};

}  // namespace tablewright::gisel
