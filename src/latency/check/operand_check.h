#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "latency/check/checker.h"
#include "model/predicates/slot_domains.h"

namespace tablewright {

class RegisterUnits;
struct OperandRule;

/// Holds an instruction's operands to their types and constraints.
class OperandCheck {
 public:
  OperandCheck(const Target& target, const TargetTable& table);

  std::optional<SnippetFault> check(const ConcreteInstruction& concrete);

 private:
  const std::vector<SlotDomain>& domains_of(const OperandList& list);
  bool admits(const ConcreteInstruction& concrete, unsigned slot);
  bool has_rule(const Instruction& instruction, unsigned slot, bool OperandRule::* kind) const;
  bool clobbers_an_input(const ConcreteInstruction& concrete, unsigned output) const;

  const TargetTable& table_;
  const RegisterUnits& units_;
  SlotDomainReader reader_;
  std::unordered_map<const OperandList*, std::vector<SlotDomain>> domains_;
};

}  // namespace tablewright
