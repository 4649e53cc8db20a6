// Proves that a snippet is serial. It shares no logic with the generator, and believes nothing
// that the generator says about a snippet: it sees the instructions, the description and the table.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "latency/snippet.h"

namespace tablewright {

class Target;
struct TargetTable;

struct SnippetFault {
  enum class Kind : std::uint8_t {
    /// A slot is missing or spare, or holds what its type does not allow.
    kBadOperand,
    kBrokenTie,
    /// An `@earlyclobber` output overlaps an input.
    kClobberedInput,
    /// Nothing that the first instruction writes leads back to it.
    kNoCycle,
    /// The first instruction waits for itself, but not by way of each partner in turn.
    kPartnerOffCycle,
  };

  Kind kind;
  /// Such as "ADC64rr does not wait for SETCCr".
  std::string message;
};

/// It remembers what it has read of each opcode, so use one for many snippets, and on one thread.
class SnippetChecker {
 public:
  /// `target` and `table` must outlive it. Throws a `Failure` if the description is malformed.
  SnippetChecker(const Target& target, const TargetTable& table);
  SnippetChecker(const SnippetChecker&) = delete;
  SnippetChecker& operator=(const SnippetChecker&) = delete;
  ~SnippetChecker();

  /// Nothing if the operands are valid and, when the instructions are repeated, one chain runs
  /// through all of them in every round.
  std::optional<SnippetFault> check(std::span<const ConcreteInstruction> instructions);
  std::optional<SnippetFault> check(const Snippet& snippet);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace tablewright
