// From instructions, and families of them that one mask recognises, to entries of the plan.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "emit/encodings/meaning_planner.h"
#include "model/encodings/encodings.h"
#include "model/encodings/stored_encoding.h"
#include "model/instructions/instruction.h"

namespace tablewright {

class Selector;

/// Turns instructions into entries of the plan, one at a time, so that a fault in one that nobody
/// asks for does no harm.
class InstructionPlanner {
 public:
  InstructionPlanner(const Target& target, const FeatureChoice& features,
                     std::optional<Endian> endian);

  std::optional<Endian> endian() const { return storage_.endian(); }

  struct Result {
    /// That of the first entry.
    ByteOrder order;
    /// One for each hardware mode that the features allow, or else one.
    std::vector<PlannedInstruction> entries;
  };

  /// These throw a `Failure`.
  Result plan(const Record& record) { return read(record, true); }
  /// Only names, widths, opcodes and their masks, which is quicker.
  Result outline(const Record& record) { return read(record, false); }
  /// Once all are planned.
  void finish(EncodingsPlan& plan) && { std::move(meanings_).finish(plan); }

 private:
  Result read(const Record& record, bool in_full);
  void add_fields(const Instruction& instruction, const Encoding& encoding,
                  PlannedInstruction& entry) const;

  const Target& target_;
  const FeatureChoice& features_;
  const HardwareMode* mode_;
  Storage storage_;
  const FieldRoles& roles_;
  InstructionReader instructions_;
  EncodingReader encodings_;
  MeaningPlanner meanings_;
};

/// What `--group NAME=A,B,C` asks for.
struct GroupRequest {
  std::string name;
  /// In the order given, each once.
  std::vector<const Record*> members;
};

/// Throws a `Failure`.
GroupRequest parse_group(const std::string& text, const Selector& selector);

/// Adds the groups to a plan that holds their members, and warns of each that matches any other of
/// the `candidates`. Throws a `Failure`.
void plan_groups(std::span<const GroupRequest> requests, std::span<const Record* const> candidates,
                 InstructionPlanner& planner, EncodingsPlan& plan, Diagnostics& diagnostics);

}  // namespace tablewright
