// What `tablewright check` finds in the encodings of a target.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "base/wide_word.h"
#include "model/instructions/instruction.h"
#include "records/record.h"

namespace tablewright {

class Target;
struct HardwareMode;

/// Something that `check` has to say about some encodings.
struct Finding {
  enum class Kind : std::uint8_t {
    /// Two encodings have the same fixed bits.
    kConflict,
    /// Two encodings share some words, and neither is a special case of the other.
    kOverlap,
    kUnsetBits,
    kUnencodedOperand,
  };

  struct Subject {
    const Instruction* instruction;
    /// The record that has the `Inst`.
    const Record* source;

    /// Orders subjects as the description does.
    std::pair<unsigned, unsigned> rank() const { return {source->id, instruction->opcode}; }
  };

  Kind kind;
  /// The later and then the earlier of two that share a word. Otherwise all that have the same
  /// omission, in the order of the description.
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
};

/// By `Finding::Kind`, as the command line and the output spell them.
constexpr std::array<std::string_view, 4> kFindingKinds{"conflict", "overlap", "unset-bits",
                                                        "unencoded-operand"};

inline std::string_view name_of(Finding::Kind kind) {
  return kFindingKinds[static_cast<std::size_t>(kind)];
}

/// The conflicts and the overlaps. An encoding has at most one finding of each kind, against the
/// first that is defined before it, so that a hundred copies do not make five thousand findings.
std::vector<Finding> find_ambiguities(const Target& target);

struct Omissions {
  /// Unset bits and unencoded operands. An omission is usually a class's, so the encodings that
  /// have the same one share a finding.
  std::vector<Finding> findings;
  /// How many encodings were looked at.
  std::size_t encoding_count = 0;
};

/// Looks at the encodings that a decoder sees, and at those that it would if they had a `Size`.
Omissions find_omissions(const Target& target);

}  // namespace tablewright
