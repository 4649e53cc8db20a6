#include "model/scheduling/instruction_selector.h"

#include "model/instructions/instruction_set.h"

namespace tablewright {
namespace {

std::vector<std::string_view> names_of(const InstructionSet& instructions) {
  std::vector<std::string_view> names;
  names.reserve(instructions.all().size());
  for (const Instruction& instruction : instructions.all()) names.push_back(instruction.name);
  return names;
}

}  // namespace

InstructionSelector::InstructionSelector(const RecordSet& records,
                                         const InstructionSet& instructions)
    : instructions_(instructions),
      names_(names_of(instructions)),
      algebra_(records),
      last_rule_(instructions.all().size()) {
  algebra_.add_field_expander("InstRW", "Instrs");
  algebra_.add_operator("instrs", [](const SetExpression& set, OrderedSet& result) {
    result.add(set.operands(0, set.dag.size()).elements());
  });
  algebra_.add_operator("instregex", [this](const SetExpression& set, OrderedSet& result) {
    for (std::size_t i = 0; i < set.dag.size(); ++i) {
      for (const unsigned opcode : opcodes_matching(set.dag.argument(i), set.owner)) {
        result.add(*instructions_.all()[opcode].record);
      }
    }
  });
}

std::vector<const Instruction*> InstructionSelector::matched_by(const Record& rule) {
  std::vector<const Instruction*> matched;
  add_set(rule.get("Instrs"), rule, matched);
  if (matched.empty()) fail(rule.error("empty-instrw", "this 'InstRW' matches no instruction"));
  return matched;
}

/// Nearly every set is a plain union, which needs none of the algebra's hash sets.
void InstructionSelector::add_set(ValueRef expression, const Record& rule,
                                  std::vector<const Instruction*>& matched) {
  const auto add = [&](const Instruction& instruction) {
    if (std::exchange(last_rule_[instruction.opcode], &rule) != &rule) {
      matched.push_back(&instruction);
    }
  };
  const auto numbered = [&](const Record* record) {
    return record != nullptr ? instructions_.find_numbered(*record) : nullptr;
  };

  const std::optional<Dag> dag = expression.as_dag();
  if (const Instruction* instruction = numbered(expression.as_record())) {
    add(*instruction);
  } else if (dag && dag->has_op("instrs")) {
    for (std::size_t i = 0; i < dag->size(); ++i) add_set(dag->argument(i), rule, matched);
  } else if (dag && dag->has_op("instregex")) {
    for (std::size_t i = 0; i < dag->size(); ++i) {
      for (const unsigned opcode : opcodes_matching(dag->argument(i), rule)) {
        add(instructions_.all()[opcode]);
      }
    }
  } else {
    OrderedSet set;
    algebra_.evaluate(expression, rule, set);
    for (const Record* record : set.elements()) {
      if (numbered(record) == nullptr) {
        fail(record->error("not-an-instruction", "'{}' has no opcode to schedule", record->name())
                 .note(rule.where, "this 'InstRW' lists it"));
      }
      add(*numbered(record));
    }
  }
}

const std::vector<unsigned>& InstructionSelector::opcodes_matching(ValueRef pattern,
                                                                   const Record& rule) {
  const std::optional<std::string_view> text = pattern.as_string();
  if (!text) {
    fail(rule.error("bad-instregex", "'instregex' takes strings, but is given {}",
                    pattern.to_string()));
  }
  std::vector<unsigned>& opcodes = by_pattern_[*text];
  if (opcodes.empty()) opcodes = names_.starting_with(*text, rule.where);
  if (opcodes.empty()) {
    fail(rule.error("unmatched-instregex", "no instruction's name starts with a match of \"{}\"",
                    *text));
  }
  return opcodes;
}

}  // namespace tablewright
