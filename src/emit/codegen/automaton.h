// Turns a nondeterministic automaton into the tables of an `llvm::Automaton`.
//
// A state of the input is a set of resources that are taken, as a word of bits, and the first is 0.
// A symbol may lead from one to several: an instruction may take this unit or that. A state of the
// result stands for all the input states that the symbols so far may have led to. Such states are
// numbered from 1, in the order in which a breadth-first walk by ascending symbol meets them.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/release.h"

namespace tablewright {

class CodeWriter;
struct Record;

namespace limits {
/// An automaton can be exponentially larger than its description.
constexpr std::size_t kAutomatonStates = std::size_t{1} << 20;
/// Steps of the input, counted once for each transition of the result that takes them.
constexpr std::size_t kAutomatonSteps = std::size_t{1} << 24;
}  // namespace limits

struct Automaton {
  using Resources = std::uint64_t;

  /// A way out of a state of the input. Symbols count from 0.
  struct Move {
    unsigned symbol;
    Resources to;

    auto operator<=>(const Move&) const = default;
  };
  /// Gives them in any order, and may repeat one.
  using FindMoves = std::function<std::vector<Move>(Resources from)>;

  /// The steps of the input that one transition stands for, ascending.
  using Steps = std::vector<std::pair<Resources, Resources>>;

  struct Transition {
    unsigned from;
    unsigned symbol;
    unsigned to;
    Steps steps;
  };

  /// Throws a `Failure` at `owner` if it outgrows the limits.
  static Automaton determinise(const FindMoves& find_moves, const Record& owner);

  /// Writes `<name>TransitionInfo`, `<name>Transition` and `<name>Transitions`. `symbols` has the
  /// C++ for each symbol.
  void print(CodeWriter& out, std::string_view name, std::string_view symbol_type,
             std::span<const std::string> symbols, Release release) const;

  /// By state and then by symbol.
  std::vector<Transition> transitions;
};

/// The error for an automaton that is past the limits.
[[noreturn]] void fail_automaton_size(const Record& owner);

}  // namespace tablewright
