#include "model/scheduling/sched_classes.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "base/names.h"
#include "model/scheduling/instruction_classes.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/variant_paths.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using Models = std::vector<const ProcessorModel*>;

unsigned model_index(const SchedTransition& transition) { return transition.model->index; }

/// Sorts by model and puts each model's default last. Of several defaults the first one wins.
std::vector<SchedTransition> in_trial_order(const std::vector<SchedTransition>& found,
                                            const Models& models) {
  std::vector<SchedTransition> ordered;
  for (const ProcessorModel* model : models) {
    const SchedTransition* fallback = nullptr;
    for (const SchedTransition& it : found) {
      if (it.model != model) continue;
      if (!it.is_default()) {
        ordered.push_back(it);
      } else if (fallback == nullptr) {
        fallback = &it;
      }
    }
    if (fallback != nullptr) ordered.push_back(*fallback);
  }
  return ordered;
}

}  // namespace

/// Visits the classes in order, those that it adds included, and gives each its transitions.
class SchedClasses::Inference {
 public:
  Inference(SchedClasses& result, const Target& target)
      : result_(result),
        records_(target.records()),
        read_writes_(target.part<ReadWrites>()),
        class_width_(target.widths().scheduling_class) {
    for (const ProcessorModel& model : target.part<Processors>().models()) {
      if (model.index != 0) all_models_.push_back(&model);
    }
    for (const ReadWrite& entry : read_writes_.all()) {
      if (entry.is_sequence && entry.repeat == 1) sequences_.try_emplace(entry.sequence, &entry);
    }
  }

  void run() {
    add_instruction_classes();
    for (std::size_t done = 0; done < result_.classes_.size();) visit(result_.classes_[done++]);
  }

 private:
  using Rules = std::vector<const OperandLists*>;

  void add_instruction_classes() {
    Rules rules(read_writes_.itinerary_rules().begin(), read_writes_.itinerary_rules().end());
    std::ranges::sort(rules, [](const OperandLists* a, const OperandLists* b) {
      return a->model != b->model ? a->model->index < b->model->index
                                  : natural_less(a->rule->name(), b->rule->name());
    });
    absl::flat_hash_map<const Record*, Rules> by_itinerary;
    for (const OperandLists* lists : rules) {
      for (const Record* itinerary : lists->rule->get_records("MatchedItinClasses")) {
        Rules& known = by_itinerary[itinerary];
        if (known.empty() || known.back() != lists) known.push_back(lists);
      }
    }
    for (const InstructionClass& it : result_.of_instructions_.all()) {
      SchedClass& added = add_class(it.name, read_writes_.lists_of_class(next_index()));
      for (const Record* rule : it.overrides) {
        added.overrides.push_back(&read_writes_.lists_of_rule(*rule));
      }
      added.itinerary_rules = by_itinerary[it.itinerary];
      refuse_twins(added.itinerary_rules, *it.itinerary);
    }
  }

  static void refuse_twins(const Rules& rules, const Record& itinerary) {
    const auto twins = std::ranges::adjacent_find(rules, {}, &OperandLists::model);
    if (twins == rules.end()) return;
    fail(twins[1]
             ->rule
             ->error("overlapping-itinrw", "'{}' already has an 'ItinRW' on '{}'", itinerary.name(),
                     twins[0]->model->name)
             .note(twins[0]->rule->where, "this one lists it too"));
  }

  void visit(SchedClass& from) {
    Models overridden;
    const auto infer = [&](const OperandLists& lists, Models models) {
      if (!may_vary(lists)) return;
      if (models.empty() || models.front()->index == 0) models = all_models_;
      for (const ProcessorModel* model : models) {
        if (std::ranges::find(overridden, model) != overridden.end()) continue;
        const std::vector<SchedTransition>& found = transitions_of(lists, *model);
        from.transitions.insert(from.transitions.end(), found.begin(), found.end());
      }
    };
    for (const OperandLists* lists : from.itinerary_rules) infer(*lists, {lists->model});
    for (const OperandLists* lists : from.overrides) {
      infer(*lists, {lists->model});
      overridden.push_back(lists->model);
    }
    if (!from.lists->writes.empty()) infer(*from.lists, from.reached_on);
    from.transitions = in_trial_order(from.transitions, all_models_);
  }

  /// Classes that were split from one another share their lists, and so this work.
  const std::vector<SchedTransition>& transitions_of(const OperandLists& lists,
                                                     const ProcessorModel& model) {
    const auto [entry, is_new] = transitions_.try_emplace(std::pair(&lists, &model));
    if (!is_new) return entry->second;
    for (const VariantPath& path : variant_paths(lists, model)) {
      std::vector<const SchedCondition*> conditions;
      for (const VariantPath::Choice& choice : path.choices) {
        const SchedCondition* next = condition_of(*choice.predicate);
        if (conditions.empty() || conditions.back() != next) conditions.push_back(next);
      }
      entry->second.push_back({&model, std::move(conditions), class_at_end_of(path, model)});
    }
    return entry->second;
  }

  const SchedCondition* condition_of(const Record& predicate) {
    const SchedCondition*& known = conditions_[&predicate];
    if (known == nullptr) {
      known = &result_.conditions_.emplace_back(read_sched_condition(records_, predicate));
    }
    return known;
  }

  unsigned class_at_end_of(const VariantPath& path, const ProcessorModel& model) {
    OperandLists lists{joined(path.writes), joined(path.reads)};
    SchedClass*& known = inferred_[std::pair(lists.writes, lists.reads)];
    if (known == nullptr) {
      std::string& name = result_.names_.emplace_back(names_of(lists.writes));
      if (!lists.reads.empty()) name += "_" + names_of(lists.reads);
      known = &add_class(name, result_.lists_.emplace_back(std::move(lists)));
    }
    Models& models = known->reached_on;
    const auto place = std::ranges::lower_bound(models, model.index, {}, &ProcessorModel::index);
    if (place == models.end() || *place != &model) models.insert(place, &model);
    return known->index;
  }

  /// One read or write for each operand that has any.
  ReadWriteList joined(const std::vector<ReadWriteList>& operands) {
    ReadWriteList list;
    for (const ReadWriteList& steps : operands) {
      if (!steps.empty()) list.push_back(steps.size() == 1 ? steps.front() : sequence_of(steps));
    }
    return list;
  }

  const ReadWrite* sequence_of(const ReadWriteList& steps) {
    const ReadWrite*& known = sequences_[steps];
    if (known == nullptr) {
      known = &result_.sequences_.emplace_back(
          ReadWrite{.record = nullptr,
                    .name = result_.names_.emplace_back("(" + names_of(steps) + ")"),
                    .is_read = steps.front()->is_read,
                    .is_sequence = true,
                    .sequence = steps});
    }
    return known;
  }

  static std::string names_of(const ReadWriteList& list) {
    std::string names;
    for (const ReadWrite* entry : list) names.append(names.empty() ? "" : "_").append(entry->name);
    return names;
  }

  unsigned next_index() const { return static_cast<unsigned>(result_.classes_.size()); }

  SchedClass& add_class(std::string_view name, const OperandLists& lists) {
    if (!class_width_.holds(next_index())) {
      fail(records_.start(), class_width_.code, "there are more than {} scheduling classes",
           next_index());
    }
    return result_.classes_.emplace_back(SchedClass{next_index(), name, &lists});
  }

  SchedClasses& result_;
  const RecordSet& records_;
  const ReadWrites& read_writes_;
  const FieldWidth& class_width_;
  Models all_models_;
  absl::flat_hash_map<ReadWriteList, const ReadWrite*> sequences_;
  absl::flat_hash_map<std::pair<ReadWriteList, ReadWriteList>, SchedClass*> inferred_;
  absl::flat_hash_map<const Record*, const SchedCondition*> conditions_;
  absl::flat_hash_map<std::pair<const OperandLists*, const ProcessorModel*>,
                      std::vector<SchedTransition>>
      transitions_;
};

bool SchedTransition::is_default() const {
  return std::ranges::all_of(conditions, &SchedCondition::is_default);
}

std::span<const SchedTransition> SchedClass::transitions_on(const ProcessorModel& model) const {
  const auto found = std::ranges::equal_range(transitions, model.index, {}, model_index);
  return {found.begin(), found.end()};
}

SchedClasses::SchedClasses(const Target& target)
    : of_instructions_(target.part<InstructionClasses>()) {
  Inference(*this, target).run();
}

const SchedClass& SchedClasses::of(const Instruction& instruction) const {
  return classes_[of_instructions_.index_of(instruction)];
}

}  // namespace tablewright
