// Families of instructions, such as B, BL and BLX, that one mask recognises.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "emit/encodings/plan.h"

namespace tablewright {

class InstructionPlanner;
class Selector;
struct Record;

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
