// What `check` finds, and the finders. docs/writing/check.md describes each kind.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/source_files.h"
#include "base/wide_word.h"
#include "model/instructions/instruction.h"
#include "records/record.h"

namespace tablewright {

class Target;
struct HardwareMode;

/// What JSON adds to a finding about encodings.
struct EncodingFacts {
  struct Subject {
    const Instruction* instruction;
    /// The record that has the `Inst`.
    const Record* source;

    /// "'ADD'", or "'ADD' (as 'AddInWideMode')".
    std::string title() const;
  };

  /// One, or the later and then the earlier of two that share a word.
  std::vector<Subject> subjects;
  /// Null if it holds in all modes.
  const HardwareMode* mode = nullptr;
  /// A word that matches both encodings, or the mask of the unset bits.
  WideWord word = {};
  std::string_view decoder_namespace = {};
  /// Features under which a decoder sees both encodings.
  std::vector<std::string_view> features = {};
  /// The operands that are never encoded, or the fields in unset bits that name no operand.
  std::vector<std::string_view> names = {};

  /// Orders findings as the description does.
  std::tuple<unsigned, unsigned, unsigned> rank() const;
};

struct Finding {
  enum class Kind : std::uint8_t {
    kConflict,
    kOverlap,
    kUnsetBits,
    kUnencodedOperand,
    kCollision,
    kSwallowedEncoding,
    kSwallowedSyntax,
    kUnscheduled,
    kDroppedPattern,
    kUntestedPredicate,
    kSubRegisterOffset,
    kHiddenArgument,
    /// Whatever a generator reports in a build.
    kBuild,
  };

  Kind kind;
  Diagnostic diagnostic;
  /// Findings of one kind that agree on this, unless it is empty, are reported as one case.
  std::string cause = {};
  /// What tells it from the others of its case: "'ADD'".
  std::string subject = {};
  std::optional<EncodingFacts> facts = {};
  /// Those of the diagnostic's locations. A finder leaves it null for the target's own.
  const SourceFiles* sources = nullptr;
};

/// By `Finding::Kind`, as the command line and the output spell them.
constexpr auto kFindingKinds = std::to_array<std::string_view>(
    {"conflict", "overlap", "unset-bits", "unencoded-operand", "collision", "swallowed-encoding",
     "swallowed-syntax", "unscheduled", "dropped-pattern", "untested-predicate",
     "sub-register-offset", "hidden-argument", "build"});
static_assert(kFindingKinds.size() == static_cast<std::size_t>(Finding::Kind::kBuild) + 1);

inline std::string_view name_of(Finding::Kind kind) {
  return kFindingKinds[static_cast<std::size_t>(kind)];
}

/// A warning at the record, with the kind as its code.
Finding warning_at(const Record& record, Finding::Kind kind, std::string_view message);
/// The same at the first subject, with the facts' namespace, mode and features after the message.
Finding warning_at(EncodingFacts facts, Finding::Kind kind, std::string_view message);

using Findings = std::vector<Finding>;

// Each finder gives its findings in the order of the description. It throws a `Failure` if what it
// reads is malformed.

/// Encodings that share a word. One has at most one finding of each kind, against the first that is
/// defined before it, so that a hundred copies do not make five thousand findings.
Findings find_ambiguities(const Target& target);
/// Unset bits and unencoded operands, among the encodings that `count_encodings` counts.
Findings find_omissions(const Target& target);
/// Those that a decoder sees, and those that it would if they had a `Size`.
std::size_t count_encodings(const Target& target);

Findings find_unscheduled(const Target& target);
Findings find_dropped_patterns(const Target& target);
Findings find_untested_predicates(const Target& target);
Findings find_wrong_offsets(const Target& target);
/// Finds none unless the records have their `name_index`.
Findings find_hidden_arguments(const Target& target);

}  // namespace tablewright
