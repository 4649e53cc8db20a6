#include "model/scheduling/instruction_classes.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <string_view>
#include <unordered_map>

#include "base/name_trie.h"
#include "model/field_key.h"
#include "model/instructions/instruction_set.h"
#include "model/record_sets.h"
#include "model/target.h"

namespace tablewright {
namespace {

using Members = std::vector<const Instruction*>;

std::vector<std::string_view> names_of(const InstructionSet& instructions) {
  std::vector<std::string_view> names;
  names.reserve(instructions.all().size());
  for (const Instruction& instruction : instructions.all()) names.push_back(instruction.name);
  return names;
}

/// Evaluates the sets of `InstRW`s: `(instrs ADD, SUB)`, `(instregex "LD[BHW]$")`, and the standard
/// operators around them. It remembers patterns, so use one for all the records, on one thread.
class InstructionSelector {
 public:
  InstructionSelector(const RecordSet& records, const InstructionSet& instructions)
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
  InstructionSelector(const InstructionSelector&) = delete;
  InstructionSelector& operator=(const InstructionSelector&) = delete;

  /// Without repeats, in the order written; those of one pattern by opcode. Throws a `Failure` if
  /// there are none.
  Members matched_by(const Record& rule) {
    Members matched;
    add_set(rule.get("Instrs"), rule, matched);
    if (matched.empty()) fail(rule.error("empty-instrw", "this 'InstRW' matches no instruction"));
    return matched;
  }

 private:
  /// Nearly every set is a plain union, which needs none of the algebra's hash sets.
  void add_set(ValueRef expression, const Record& rule, Members& matched) {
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

  const std::vector<unsigned>& opcodes_matching(ValueRef pattern, const Record& rule) {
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

  const InstructionSet& instructions_;
  NameTrie names_;
  SetAlgebra algebra_;
  std::unordered_map<std::string_view, std::vector<unsigned>> by_pattern_;
  /// By opcode: the last rule that matched it.
  std::vector<const Record*> last_rule_;
};

/// Partitions the instructions, first by what they say of themselves and then by each `InstRW`.
/// At every step, each override of a class matches all of its instructions.
class Partition {
 public:
  Partition(const RecordSet& records, std::vector<InstructionClass>& classes,
            std::vector<unsigned>& by_record)
      : records_(records), classes_(classes), by_record_(by_record) {
    const Record* none = records.find_record("NoItinerary");
    by_contents_[Contents(none, {})] = add({"NoInstrModel", none});
    by_record_.resize(records.record_limit());
  }

  void place(const Record& instruction) {
    // Values are interned, so most instructions need no more than their two handles.
    const auto [known, is_new] = by_handles_.try_emplace(
        std::pair(itinerary_.identity(instruction), list_.identity(instruction)));
    if (is_new) known->second = class_for(instruction);
    by_record_[instruction.index] = known->second;
    ++sizes_[known->second];
  }

  void apply(const Record& rule, const Members& matched) {
    std::vector<std::pair<unsigned, Members>> groups;
    absl::flat_hash_map<unsigned, std::size_t> group_of;
    for (const Instruction* instruction : matched) {
      const unsigned old = by_record_[instruction->record->index];
      const auto [group, is_new] = group_of.try_emplace(old, groups.size());
      if (is_new) groups.emplace_back(old, Members());
      groups[group->second].second.push_back(instruction);
    }
    for (const auto& [old, members] : groups) {
      const bool stays = !classes_[old].overrides.empty() && members.size() == sizes_[old];
      refuse_overlap(rule, classes_[old], *members.front(), stays);
      const unsigned index = stays ? old : split(old, members);
      classes_[index].overrides.push_back(&rule);
    }
  }

 private:
  using Contents = std::pair<const Record*, std::vector<const Record*>>;

  unsigned add(InstructionClass added) {
    classes_.push_back(std::move(added));
    sizes_.push_back(0);
    return static_cast<unsigned>(classes_.size() - 1);
  }

  unsigned class_for(const Record& instruction) {
    const Record& itinerary = instruction.get_record("Itinerary");
    std::vector<const Record*> written;
    if (!list_.find(instruction).is_unset()) written = instruction.get_records("SchedRW");
    const auto is_write = [&](const Record* it) { return it->is_a(write_class_); };
    std::vector<const Record*> list;
    std::ranges::copy_if(written, std::back_inserter(list), is_write);
    std::ranges::remove_copy_if(written, std::back_inserter(list), is_write);

    const auto index = static_cast<unsigned>(classes_.size());
    const auto [known, is_new] = by_contents_.try_emplace(Contents(&itinerary, list), index);
    if (!is_new) return known->second;
    std::string name(&itinerary == classes_[0].itinerary ? "" : itinerary.name());
    for (const Record* entry : list) {
      if (!name.empty() || !is_write(entry)) name += '_';
      name += entry->name();
    }
    return add({std::move(name), &itinerary, std::move(list), index});
  }

  unsigned split(unsigned old, const Members& members) {
    const InstructionClass& from = classes_[old];
    const unsigned index = add({"", from.itinerary, from.read_writes, from.origin, from.overrides});
    std::string& name = classes_[index].name;
    for (const Instruction* member : members) {
      if (!name.empty()) name += '_';
      name += member->name;
      by_record_[member->record->index] = index;
    }
    sizes_[old] -= members.size();
    sizes_[index] = members.size();
    return index;
  }

  /// A model may excuse an overlap, but only one that splits no class.
  void refuse_overlap(const Record& rule, const InstructionClass& old, const Instruction& example,
                      bool is_whole_class) const {
    const ValueRef model = model_.find(rule);
    for (const Record* earlier : old.overrides) {
      if (model_.find(*earlier) != model) continue;
      const Record& shared = rule.get_record("SchedModel");
      if (is_whole_class && !shared.get_bit("FullInstRWOverlapCheck")) return;
      fail(rule.error("overlapping-instrw", "'{}' already has an 'InstRW' on '{}'", example.name,
                      shared.name())
               .note(earlier->where, "this one matches it too"));
    }
  }

  const RecordSet& records_;
  const Class* write_class_ = records_.find_class("SchedWrite");
  FieldKey itinerary_{records_, "Itinerary"};
  FieldKey list_{records_, "SchedRW"};
  FieldKey model_{records_, "SchedModel"};
  std::vector<InstructionClass>& classes_;
  std::vector<unsigned>& by_record_;
  /// How many instructions each class has.
  std::vector<std::size_t> sizes_;
  absl::flat_hash_map<std::pair<std::uint32_t, std::uint32_t>, unsigned> by_handles_;
  absl::flat_hash_map<Contents, unsigned> by_contents_;
};

}  // namespace

InstructionClasses::InstructionClasses(const Target& target) {
  const RecordSet& records = target.records();
  const auto& instructions = target.part<InstructionSet>();
  Partition partition(records, classes_, by_record_);
  for (const Instruction& instruction : instructions.all()) partition.place(*instruction.record);

  const std::vector<const Record*> rules = records.derived_from("InstRW");
  if (rules.empty()) return;
  InstructionSelector selector(records, instructions);
  for (const Record* rule : rules) partition.apply(*rule, selector.matched_by(*rule));
}

unsigned InstructionClasses::index_of(const Instruction& instruction) const {
  return by_record_[instruction.record->index];
}

}  // namespace tablewright
