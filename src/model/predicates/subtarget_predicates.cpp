#include "model/predicates/subtarget_predicates.h"

#include <algorithm>

#include "model/instructions/instruction.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

void require_distinct_names(const RecordSet& records) {
  std::unordered_map<std::string_view, const Record*> by_name;
  for (const Record* record : records.derived_from(records.find_class("STIPredicateDecl"))) {
    const auto [first, is_new] = by_name.try_emplace(record->get_string("Name"), record);
    if (is_new) continue;
    fail(record
             ->error("duplicate-predicate-function", "a second STIPredicateDecl is called '{}'",
                     first->first)
             .note(first->second->where, "this is the first"));
  }
}

void require_opcodes(const RecordSet& records) {
  const Class* const base = records.find_class("InstructionEquivalenceClass");
  for (const Record* record : records.derived_from(base)) {
    if (record->get_list("Opcodes").empty()) {
      fail(record->error("no-opcodes", "this class of instructions lists no opcode"));
    }
  }
}

SubtargetPredicate read_declaration(const Record& record, const InstrPredicates& predicates) {
  SubtargetPredicate function;
  function.record = &record;
  function.name = record.get_string("Name");
  for (const Record* delegate : record.get_records("Delegates")) {
    function.delegates.push_back(delegate->get_string("Name"));
  }
  function.otherwise = &predicates.of(record.get_record("DefaultReturnValue"));
  function.is_override = record.get_bit("OverridesBaseClassMember");
  function.has_mc_form = record.get_bit("ExpandForMC");
  function.reports_operands = record.get_bit("UpdatesOpcodeMask");
  return function;
}

std::uint64_t read_operand_mask(const Record& record) {
  std::uint64_t mask = 0;
  for (const std::int64_t index : record.get_ints("OperandIndices")) {
    if (index < 0 || index >= 64) {
      fail(
          record.error("bad-operand-index", "operand {} does not fit in a mask of 64 bits", index));
    }
    mask |= std::uint64_t{1} << index;
  }
  return mask;
}

void add_rule(SubtargetPredicate& function, SubtargetRule added) {
  const auto index = static_cast<unsigned>(function.rules.size());
  const SubtargetRule& rule = function.rules.emplace_back(std::move(added));
  for (const Record* opcode : rule.opcodes) {
    if (const SubtargetRule* other = function.find_rule(*rule.model, *opcode)) {
      fail(rule.record
               ->error("duplicate-opcode-rule", "'{}' already has a rule for '{}' in '{}'",
                       rule.model->name(), opcode->name(), function.name)
               .note(other->record->where, "this is the first"));
    }
    function.rules_by_opcode[opcode].push_back(index);
  }
}

}  // namespace

const SubtargetRule* SubtargetPredicate::find_rule(const Record& model,
                                                   const Record& opcode) const {
  const auto found = rules_by_opcode.find(&opcode);
  if (found == rules_by_opcode.end()) return nullptr;
  for (const unsigned index : found->second) {
    if (rules[index].model == &model) return &rules[index];
  }
  return nullptr;
}

SubtargetPredicates::SubtargetPredicates(const Target& target) {
  const RecordSet& records = target.records();
  const auto& predicates = target.part<InstrPredicates>();
  require_distinct_names(records);
  require_opcodes(records);
  for (const Record* answer : records.derived_from(records.find_class("STIPredicate"))) {
    const Record& declaration = answer->get_record("Declaration");
    auto function = std::ranges::find(all_, &declaration, &SubtargetPredicate::record);
    if (function == all_.end()) {
      function = all_.insert(function, read_declaration(declaration, predicates));
    }
    const Record& model = answer->get_record("SchedModel");
    for (const Record* rule : answer->get_records("Classes")) {
      add_rule(*function,
               {rule, answer, &model, read_opcodes(*rule, "Opcodes"),
                &predicates.of(rule->get_record("Predicate")), read_operand_mask(*rule)});
    }
  }
}

const SubtargetPredicate* SubtargetPredicates::find(std::string_view name) const {
  const auto found = std::ranges::find(all_, name, &SubtargetPredicate::name);
  return found != all_.end() ? &*found : nullptr;
}

SubtargetQuestion::SubtargetQuestion(const Target& target, std::string_view function,
                                     const Record& model, InstrForm form)
    : model_(model), form_(form) {
  std::vector<std::string_view> seen;
  add(target.part<SubtargetPredicates>(), function, seen);
}

void SubtargetQuestion::add(const SubtargetPredicates& all, std::string_view function,
                            std::vector<std::string_view>& seen) {
  if (std::ranges::count(seen, function) > 0) return;
  seen.push_back(function);
  if (const SubtargetPredicate* found = all.find(function)) {
    for (const std::string_view delegate : found->delegates) add(all, delegate, seen);
    functions_.push_back(found);
  } else if (function == "isDependencyBreaking") {
    // The default of this one hook is to ask the other.
    add(all, "isZeroIdiom", seen);
  }
}

IdiomVerdict SubtargetQuestion::operator()(const ConcreteInstruction& subject) const {
  IdiomVerdict best;
  for (const SubtargetPredicate* function : functions_) {
    const SubtargetRule* rule = function->find_rule(model_, *subject.instruction->record);
    const Verdict verdict =
        evaluate(rule != nullptr ? *rule->predicate : *function->otherwise, subject, form_);
    if (verdict.truth > best.verdict.truth || (best.verdict.is_false() && rule != nullptr)) {
      best = {verdict, rule};
    }
    if (verdict.is_true()) break;
  }
  return best;
}

}  // namespace tablewright
