#include "model/scheduling/read_writes.h"

#include <algorithm>
#include <array>

#include "base/names.h"
#include "model/scheduling/instruction_classes.h"
#include "model/scheduling/limits.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using Records = std::vector<const Record*>;

/// Gathers the reads and writes that some lists lead to, and tells which kind each is.
class Gatherer {
 public:
  explicit Gatherer(const RecordSet& records) : records_(records), seen_(records.record_limit()) {}

  void add(std::span<const Record* const> records) {
    for (const Record* record : records) {
      if (seen_[record->index]) continue;
      seen_[record->index] = true;
      const bool is_read = record->is_a(read_);
      if (is_read == record->is_a(write_)) {
        fail(record->error("not-read-or-write",
                           "'{}' must be either a 'SchedRead' or a 'SchedWrite'", record->name()));
      }
      found_.push_back({.record = record,
                        .name = record->name(),
                        .is_read = is_read,
                        .has_own_cost = record->is_a(is_read ? read_cost_ : write_cost_),
                        .is_sequence = record->is_a(sequence_),
                        .is_variant = record->is_a(variant_)});
    }
  }

  void add_alias(const Record& alias) {
    const Record& matched = alias.get_record("MatchRW");
    const Record* meaning = &alias.get_record("AliasRW");
    if (matched.is_a(write_) != meaning->is_a(write_)) {
      fail(alias.error("alias-kind", "'{}' cannot stand for '{}': only one of them is a write",
                       matched.name(), meaning->name()));
    }
    add({&meaning, 1});
  }

  /// With all that they contain, in natural order of name.
  std::vector<ReadWrite> take() {
    for (std::size_t done = 0; done < found_.size();) {
      const ReadWrite& entry = found_[done++];
      if (entry.is_sequence) {
        add(entry.record->get_records("Writes"));
      } else if (entry.is_variant) {
        for (const Record* it : entry.record->get_records("Variants")) {
          add(it->get_records("Selected"));
        }
      }
    }
    std::ranges::sort(found_, natural_less, &ReadWrite::name);
    return std::move(found_);
  }

 private:
  const RecordSet& records_;
  const Class* read_ = records_.find_class("SchedRead");
  const Class* write_ = records_.find_class("SchedWrite");
  const Class* sequence_ = records_.find_class("WriteSequence");
  const Class* variant_ = records_.find_class("SchedVariant");
  const Class* write_cost_ = records_.find_class("SchedWriteRes");
  const Class* read_cost_ = records_.find_class("SchedReadAdvance");
  std::vector<bool> seen_;
  std::vector<ReadWrite> found_;
};

void append_steps_at(std::size_t depth, const ReadWrite& entry, const ProcessorModel* model,
                     ReadWriteList& steps) {
  const ReadWrite* meaning =
      model != nullptr ? meaning_on(entry, *model, GeneralAlias::kEverywhere) : nullptr;
  if (meaning == nullptr && !entry.is_sequence) return steps.push_back(&entry);
  if (depth == limits::kSchedNesting) {
    fail(entry.record->error("endless-write", "'{}' contains itself, or is nested over {} deep",
                             entry.name, depth));
  }
  if (meaning != nullptr) return append_steps_at(depth + 1, *meaning, model, steps);
  if (entry.repeat == 0) return;

  const std::size_t start = steps.size();
  for (const ReadWrite* part : entry.sequence) append_steps_at(depth + 1, *part, model, steps);
  const std::size_t length = steps.size() - start;
  if (entry.record == nullptr) return;
  if (length == 0 || start + length * entry.repeat > limits::kSchedSteps) {
    fail(entry.record->error("sequence-length", "'{}' must come to between 1 and {} writes",
                             entry.name, limits::kSchedSteps));
  }
  for (std::size_t i = 0; i < length * (entry.repeat - 1); ++i) steps.push_back(steps[start + i]);
}

}  // namespace

ReadWrites::ReadWrites(const Target& target) : places_(target.records().record_limit()) {
  const RecordSet& records = target.records();
  const auto& processors = target.part<Processors>();
  const std::span<const InstructionClass> classes = target.part<InstructionClasses>().all();
  const Records itinerary_rules = records.derived_from("ItinRW");
  const Records aliases = records.derived_from("SchedAlias");
  Records rules = itinerary_rules;
  std::ranges::copy(records.derived_from("InstRW"), std::back_inserter(rules));

  Gatherer gatherer(records);
  std::vector<Records> listed;
  for (const InstructionClass& it : classes) gatherer.add(it.read_writes);
  for (const Record* rule : rules) {
    gatherer.add(listed.emplace_back(rule->get_records("OperandReadWrites")));
  }
  for (const Record* alias : aliases) gatherer.add_alias(*alias);
  all_ = gatherer.take();

  std::array<unsigned, 2> counts{};
  for (ReadWrite& entry : all_) {
    entry.id = ++counts[entry.is_read ? 1 : 0];
    places_[entry.record->index] = counts[0] + counts[1];
  }
  for (ReadWrite& entry : all_) describe(entry, processors);
  std::vector<bool> is_meaning(all_.size());
  for (const Record* alias : aliases) add_alias(*alias, processors, is_meaning);

  for (const InstructionClass& it : classes) {
    by_class_.push_back(it.overrides.empty() ? &add_lists(it.read_writes) : by_class_[it.origin]);
  }
  for (std::size_t i = 0; i < rules.size(); ++i) {
    OperandLists& lists = add_lists(listed[i]);
    lists.rule = rules[i];
    lists.model = &processors.model_of(*rules[i]);
    places_[rules[i]->index] = static_cast<unsigned>(lists_.size());
    if (i < itinerary_rules.size()) itinerary_rules_.push_back(&lists);
  }
}

void ReadWrites::describe(ReadWrite& entry, const Processors& processors) const {
  const Record& record = *entry.record;
  const auto parts_in = [&](const Record& owner, std::string_view field) {
    ReadWriteList parts;
    for (const Record* part : owner.get_records(field)) {
      parts.push_back(find(*part));
      if (parts.back()->is_read == entry.is_read) continue;
      fail(record.error("variant-kind", "'{}' cannot select '{}': only one of them is a write",
                        entry.name, part->name()));
    }
    return parts;
  };

  entry.model = processors.optional_model_of(record);
  if (entry.is_sequence) {
    entry.sequence = parts_in(record, "Writes");
    entry.repeat = std::clamp<std::int64_t>(record.get_int("Repeat"), 0, limits::kSchedSteps + 1);
  } else if (entry.is_variant) {
    entry.is_variadic = record.get_bit("Variadic");
    for (const Record* it : record.get_records("Variants")) {
      entry.cases.push_back({&it->get_record("Predicate"), parts_in(*it, "Selected")});
    }
  }
}

void ReadWrites::add_alias(const Record& alias, const Processors& processors,
                           std::vector<bool>& is_meaning) {
  const ReadWrite* meaning = find(alias.get_record("AliasRW"));
  is_meaning[meaning - all_.data()] = true;
  const ReadWrite* matched = find(alias.get_record("MatchRW"));
  if (matched == nullptr) return;
  const std::size_t place = matched - all_.data();
  if (is_meaning[place]) {
    fail(alias.error("alias-of-alias", "'{}' is what an alias stands for, so it cannot have one",
                     matched->name));
  }
  all_[place].aliases.push_back({&alias, processors.optional_model_of(alias), meaning});
}

OperandLists& ReadWrites::add_lists(std::span<const Record* const> records) {
  OperandLists& lists = lists_.emplace_back();
  for (const Record* record : records) {
    const ReadWrite* entry = find(*record);
    (entry->is_read ? lists.reads : lists.writes).push_back(entry);
  }
  return lists;
}

const ReadWrite* ReadWrites::find(const Record& record) const {
  const unsigned place = places_[record.index];
  return place != 0 ? &all_[place - 1] : nullptr;
}

const OperandLists& ReadWrites::lists_of_rule(const Record& rule) const {
  return lists_[places_[rule.index] - 1];
}

void append_steps(const ReadWrite& entry, const ProcessorModel* model, ReadWriteList& steps) {
  append_steps_at(0, entry, model, steps);
}

const ReadWrite* meaning_on(const ReadWrite& entry, const ProcessorModel& model,
                            GeneralAlias general) {
  const ReadWriteAlias* found = nullptr;
  for (const ReadWriteAlias& alias : entry.aliases) {
    const bool borrows = alias.model == nullptr && general == GeneralAlias::kWithItsMeaning;
    const ProcessorModel* owner = borrows ? alias.meaning->model : alias.model;
    if (owner != nullptr && owner != &model) continue;
    if (found != nullptr) {
      fail(alias.meaning->record
               ->error("two-aliases", "on '{}', '{}' stands for both '{}' and '{}'", model.name,
                       entry.name, found->meaning->name, alias.meaning->name)
               .note(found->record->where, "the first alias")
               .note(alias.record->where, "the second alias"));
    }
    found = &alias;
  }
  return found != nullptr ? found->meaning : nullptr;
}

}  // namespace tablewright
