// The search for the ways of choosing among variants, and the classes that those lead to.
//
// Given `[A, B]`, where A is x if P and else y, and B is z if P and else w, the paths are
// P: [x, z] and otherwise: [y, w]. The mixed ones are dropped, since they answer P in two ways.
//
// A pass goes over a path's operands from left to right and replaces each variant by its cases. The
// first case continues the path, and the others start new paths at the end of the list. What a case
// selects may have variants of its own, so each result of a pass gets a pass in turn, until one
// replaces nothing. The order that results decides the numbers of classes, so it must not change:
// subtarget/variants.td pins it.
#include "model/scheduling/sched_classes.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "model/field_key.h"
#include "model/instructions/instruction_set.h"
#include "model/scheduling/instruction_classes.h"
#include "model/scheduling/limits.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// One way of choosing among the variants in some operand lists.
struct VariantPath {
  struct Choice {
    const ReadWrite* variant;
    const Record* predicate;
  };

  std::vector<Choice> choices;
  /// For each operand, the sequence that it has come to.
  std::vector<ReadWriteList> writes = {};
  std::vector<ReadWriteList> reads = {};
};

/// What a read or write turns into on one model.
struct Fork {
  /// A variant, a sequence that an alias names, or null if it stays as it is.
  const ReadWrite* into = nullptr;
  /// Whether that holds on all models, in which case it must leave something to choose.
  bool is_general = false;
};

bool offers_something(const ReadWrite& entry) { return entry.is_sequence || !entry.cases.empty(); }

Fork fork_of(const ReadWrite& entry, const ProcessorModel& model) {
  const auto is_general = [](const ProcessorModel* it) { return it == nullptr || it->index == 0; };
  Fork fork;
  if (entry.is_variant && (is_general(entry.model) || entry.model == &model)) {
    fork = {offers_something(entry) ? &entry : nullptr, is_general(entry.model)};
  }
  for (const ReadWriteAlias& alias : entry.aliases) {
    if (!is_general(alias.model) && alias.model != &model) continue;
    if (fork.into != nullptr) {
      fail(alias.record
               ->error("two-aliases", "on '{}', '{}' already takes its meaning from '{}'",
                       model.name, entry.name, fork.into->name)
               .note(fork.into->record->where, "which is defined here"));
    }
    if (offers_something(*alias.meaning)) fork.into = alias.meaning;
    fork.is_general |= is_general(alias.model);
  }
  return fork;
}

bool asks(const ReadWrite& variant, const Record* predicate) {
  return std::ranges::find(variant.cases, predicate, &VariantCase::predicate) !=
         variant.cases.end();
}

/// Whether an earlier choice took one of two predicates that both variants ask, and this case would
/// take the other.
bool contradicts(const VariantPath& path, const ReadWrite& variant, const VariantCase& option) {
  for (const VariantPath::Choice& earlier : path.choices) {
    if (earlier.predicate == option.predicate) return false;
    if (asks(*earlier.variant, option.predicate) && asks(variant, earlier.predicate)) return true;
  }
  return false;
}

std::vector<ReadWriteList>& operands_like(const ReadWrite& entry, VariantPath& path) {
  return entry.is_read ? path.reads : path.writes;
}

/// Adds what a case selects to the path's last operand. A variadic case makes an operand of each
/// entry, and each of those begins with what the last operand had.
void select(const ReadWrite& variant, const ReadWriteList& selected, VariantPath& path) {
  std::vector<ReadWriteList>& operands = operands_like(variant, path);
  if (!variant.is_variadic) {
    for (const ReadWrite* entry : selected) append_steps(*entry, nullptr, operands.back());
    return;
  }
  if (selected.empty()) return;
  const ReadWriteList start = std::move(operands.back());
  operands.pop_back();
  for (const ReadWrite* entry : selected)
    append_steps(*entry, nullptr, operands.emplace_back(start));
}

class PathFinder {
 public:
  explicit PathFinder(const ProcessorModel& model) : model_(model) {}

  void follow(const VariantPath& path, std::size_t depth) {
    Pass pass{{VariantPath{path.choices}}};
    for (const ReadWriteList& operand : path.writes) {
      for (VariantPath& it : pass.paths) it.writes.emplace_back();
      for (const ReadWrite* entry : operand) extend_all(*entry, pass);
    }
    for (const ReadWriteList& operand : path.reads) {
      for (VariantPath& it : pass.paths) it.reads.emplace_back();
      for (const ReadWrite* entry : operand) extend_all(*entry, pass);
    }
    if (pass.replaced == nullptr) {
      if (!path.choices.empty()) found_.push_back(std::move(pass.paths.front()));
      return;
    }
    if (depth == limits::kSchedNesting) {
      fail(pass.replaced->record->error("endless-variant",
                                        "on '{}', '{}' selects itself, or is nested over {} deep",
                                        model_.name, pass.replaced->name, depth));
    }
    for (const VariantPath& next : pass.paths) follow(next, depth + 1);
  }

  std::vector<VariantPath> take() { return std::move(found_); }

 private:
  struct Pass {
    std::vector<VariantPath> paths;
    /// The last read or write that it replaced.
    const ReadWrite* replaced = nullptr;
  };

  void extend_all(const ReadWrite& entry, Pass& pass) const {
    const Fork fork = fork_of(entry, model_);
    for (std::size_t i = 0, count = pass.paths.size(); i < count; ++i) {
      if (fork.into != nullptr && branch(entry, *fork.into, i, pass.paths)) {
        pass.replaced = &entry;
        check_size(entry, pass.paths.size(), pass.paths[i]);
      } else if (fork.is_general) {
        fail(entry.record->error(
            "no-variant-case",
            "'{}' is left with no case to choose; an alias of a plain {} needs a 'SchedModel'",
            entry.name, entry.is_read ? "read" : "write"));
      } else {
        operands_like(entry, pass.paths[i]).back().push_back(&entry);
      }
    }
  }

  /// False if the path has ruled out every case.
  static bool branch(const ReadWrite& entry, const ReadWrite& into, std::size_t index,
                     std::vector<VariantPath>& paths) {
    if (into.is_sequence) {
      select(entry, {&into}, paths[index]);
      return true;
    }
    const VariantPath before = paths[index];
    bool is_first = true;
    for (const VariantCase& option : into.cases) {
      if (contradicts(before, into, option)) continue;
      VariantPath& path =
          std::exchange(is_first, false) ? paths[index] : paths.emplace_back(before);
      path.choices.push_back({&into, option.predicate});
      select(into, option.selected, path);
    }
    return !is_first;
  }

  void check_size(const ReadWrite& entry, std::size_t open_paths, VariantPath& latest) const {
    const std::vector<ReadWriteList>& operands = operands_like(entry, latest);
    if (found_.size() + open_paths <= limits::kSchedChoices &&
        operands.size() * operands.back().size() <= limits::kSchedSteps) {
      return;
    }
    fail(entry.record->error("too-many-variants",
                             "on '{}', '{}' takes a class past {} variants or {} writes",
                             model_.name, entry.name, limits::kSchedChoices, limits::kSchedSteps));
  }

  const ProcessorModel& model_;
  std::vector<VariantPath> found_;
};

bool is_plain(const ReadWrite* entry) {
  return !entry->is_variant && !entry->is_sequence && entry->aliases.empty();
}

/// Whether anything in the lists could be a variant on some model. Few lists have one.
bool may_vary(const OperandLists& lists) {
  return !std::ranges::all_of(lists.writes, is_plain) ||
         !std::ranges::all_of(lists.reads, is_plain);
}

/// Every path with at least one choice, in the order in which they are to be tried.
/// Throws a `Failure`.
std::vector<VariantPath> variant_paths(const OperandLists& lists, const ProcessorModel& model) {
  const auto stays = [&](const ReadWrite* entry) {
    if (entry->is_sequence) return false;
    const Fork fork = fork_of(*entry, model);
    return fork.into == nullptr && !fork.is_general;
  };
  if (std::ranges::all_of(lists.writes, stays) && std::ranges::all_of(lists.reads, stays))
    return {};

  VariantPath start;
  for (const ReadWrite* it : lists.writes) append_steps(*it, nullptr, start.writes.emplace_back());
  for (const ReadWrite* it : lists.reads) append_steps(*it, nullptr, start.reads.emplace_back());
  PathFinder finder(model);
  finder.follow(start, 0);
  return finder.take();
}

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

/// By class.
std::vector<bool> described_on(const ProcessorModel& model, const Target& target) {
  const std::span<const InstructionClass> classes = target.part<InstructionClasses>().all();
  const std::deque<SchedClass>& with_lists = target.part<SchedClasses>().all();
  const auto is_here = [&](const OperandLists* it) { return it->model->record == model.record; };
  std::vector<bool> described(classes.size());
  for (std::size_t i = 0; i < classes.size(); ++i) {
    described[i] = !with_lists[i].lists->writes.empty() ||
                   (model.has_itineraries && classes[i].itinerary != classes[0].itinerary) ||
                   std::ranges::any_of(with_lists[i].overrides, is_here);
  }
  return described;
}

Diagnostic undescribed(const Instruction& instruction, const Models& models) {
  const std::string_view s = models.size() == 1 ? "s" : "";
  return instruction.record
      ->error("incomplete-model", "{} claim{} to be complete, but say{} nothing of '{}'",
              quoted_names(models), s, s, instruction.name)
      .note(models.front()->record->where,
            "give the instruction 'Sched<[...]>', an 'InstRW' or 'hasNoSchedulingInfo', or list "
            "one of its predicates in the model's 'UnsupportedFeatures', or clear 'CompleteModel'");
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
    std::ranges::stable_sort(rules, {}, [](const OperandLists* it) { return it->model->index; });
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

void check_completeness(const Target& target, Diagnostics& diagnostics) {
  const auto& classes = target.part<InstructionClasses>();
  const FieldKey own_list(target.records(), "SchedRW");
  std::vector<const Instruction*> left_out;
  absl::flat_hash_map<const Instruction*, Models> silent;
  for (const ProcessorModel& model : target.part<Processors>().models()) {
    if (!model.is_complete) continue;
    const std::vector<bool> described = described_on(model, target);
    const std::vector<const Record*> unsupported = model.record->get_records("UnsupportedFeatures");
    for (const Instruction& instruction : target.part<InstructionSet>().all()) {
      const unsigned index = classes.index_of(instruction);
      if (described[index] || instruction.has(InstructionFlag::kHasNoSchedulingInfo)) continue;
      // An empty list is a way to say that nothing is known yet.
      if (index == 0 && !own_list.find(*instruction.record).is_unset()) continue;
      const std::vector<const Record*> needs = instruction.predicates();
      if (std::ranges::find_first_of(needs, unsupported) != needs.end()) continue;
      if (!silent.contains(&instruction)) left_out.push_back(&instruction);
      silent[&instruction].push_back(&model);
    }
  }
  for (const Instruction* it : left_out) {
    if (!diagnostics.is_full()) diagnostics.report(undescribed(*it, silent[it]));
  }
}

}  // namespace tablewright
