#include "model/scheduling/timings.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <deque>

#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/scheduling/sched_classes.h"
#include "model/target.h"
#include "records/provenance.h"
#include "records/record.h"

namespace tablewright {
namespace {

using TimingKind = Timing::Kind;

/// The micro-ops of a class so far, once it has met something unsupported. A later write adds to
/// this and so gives the class costs again. AArch64's `LDXP` has costs only that way.
constexpr std::int64_t kUnsupported = -1;

/// What several models lack is likelier to be new than they are.
Diagnostic missing_cost(const ReadWrite& entry, std::span<const ProcessorModel* const> models) {
  return models.front()
      ->record
      ->error("missing-cost", "'{}' needs a '{}' or a 'SchedAlias' in {}", entry.name,
              entry.is_read ? "ReadAdvance" : "WriteRes", quoted_names(models))
      .note(entry.record->where, "'{}' is defined here", entry.name)
      .as_origin(models.size() > 1);
}

std::vector<std::int64_t> cycles_in(const Record& cost, std::string_view field, std::size_t count,
                                    std::int64_t otherwise) {
  std::vector<std::int64_t> cycles = cost.get_ints(field);
  if (cycles.empty()) cycles.resize(count, otherwise);
  if (cycles.size() == count) return cycles;
  fail(cost.error("cycle-count", "'{}' needs one number for each resource, but has {} for {}",
                  field, cycles.size(), count)
           .note(where_given(cost, field), "it was set here"));
}

std::vector<ResourceUse> read_uses(const Record& cost, const ModelResources& resources) {
  const std::vector<const Record*> kinds = cost.get_records("ProcResources");
  const std::vector<std::int64_t> release = cycles_in(cost, "ReleaseAtCycles", kinds.size(), 1);
  const std::vector<std::int64_t> acquire = cycles_in(cost, "AcquireAtCycles", kinds.size(), 0);
  std::vector<ResourceUse> uses;
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const Resource* resource = resources.find(*kinds[i]);
    if (resource == nullptr) {
      fail(kinds[i]
               ->error("foreign-resource", "'{}' is not a resource of '{}'", kinds[i]->name(),
                       resources.model->name)
               .note(cost.where, "that model uses it through '{}'", cost.name()));
    }
    if (acquire[i] < 0 || acquire[i] > release[i]) {
      fail(cost.error("cycle-order",
                      "'{}' is acquired at cycle {}, which must be from 0 to its release at {}",
                      resource->name, acquire[i], release[i]));
    }
    uses.push_back({resource, acquire[i], release[i], true});
  }
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const Resource& named = *uses[i].resource;
    const auto imply = [&](const Resource* it) {
      uses.push_back({it, acquire[i], release[i], false});
    };
    for (const Resource* super = named.super; super != nullptr; super = super->super) imply(super);
    std::ranges::for_each(named.covering_groups, imply);
  }
  return uses;
}

/// Null if none of the rules is the model's.
const OperandLists* lists_on(const ProcessorModel& model,
                             std::span<const OperandLists* const> rules) {
  const auto found = std::ranges::find(rules, &model, &OperandLists::model);
  return found != rules.end() ? *found : nullptr;
}

/// Uses of one resource are taken to follow one another. `uses` stays sorted by id.
void add_use(const ResourceUse& use, std::vector<ResourceUse>& uses) {
  const auto id = [](const ResourceUse& it) { return it.resource->id; };
  const auto place = std::ranges::lower_bound(uses, id(use), {}, id);
  if (place == uses.end() || place->resource != use.resource) {
    uses.insert(place, use);
  } else {
    place->release += use.release;
    place->is_named |= use.is_named;
  }
}

}  // namespace

class TimingReader::State {
 public:
  State(const Target& target, const ProcessorModel& model)
      : model_(model),
        read_writes_(target.part<ReadWrites>()),
        resources_(target.part<SchedResources>().of(model)),
        write_costs_(resources_.write_costs.size()),
        by_lists_(target.part<SchedClasses>().all().size()) {}

  const Timing& read(const SchedClass& sched_class) {
    if (!sched_class.transitions_on(model_).empty()) return variant_;
    if (!resources_.has_costs || sched_class.index == 0) return unknown_;
    if (sched_class.is_inferred() && std::ranges::count(sched_class.reached_on, &model_) == 0) {
      return unreachable_;
    }
    const OperandLists* own = lists_on(model_, sched_class.overrides);
    if (own == nullptr) own = sched_class.lists;
    const OperandLists* fallback =
        own->writes.empty() ? lists_on(model_, sched_class.itinerary_rules) : nullptr;
    const Timing*& known = by_lists_[std::pair(own, fallback)];
    if (known == nullptr) known = &timings_.emplace_back(add_up(*own, fallback));
    return *known;
  }

  /// If set, a read or write without a cost is added to this, and counts as free.
  std::vector<const ReadWrite*>* costless = nullptr;

 private:
  /// The reads of the `fallback` come after the class's own: subtarget/itinerary_rules.td pins
  /// this.
  Timing add_up(const OperandLists& own, const OperandLists* fallback) {
    const OperandLists& source = fallback != nullptr ? *fallback : own;
    Timing timing{TimingKind::kKnown};
    for (const ReadWrite* write : source.writes) add_write(*write, timing);

    ReadWriteList& reads = reads_ = own.reads;
    if (fallback != nullptr) reads.insert(reads.end(), source.reads.begin(), source.reads.end());
    timing.reads.reserve(reads.size());
    for (unsigned use = 0; use < reads.size(); ++use) {
      if (!add_read(*reads[use], use, timing)) break;
    }
    if (source.writes.empty() ||
        (timing.unsupported != nullptr && timing.micro_ops == kUnsupported)) {
      timing.kind = TimingKind::kUnknown;
      timing.micro_ops = 0;
      timing.writes.clear();
      timing.reads.clear();
      timing.uses.clear();
    }
    return timing;
  }

  void add_write(const ReadWrite& write, Timing& timing) {
    steps_.clear();
    append_steps(write, &model_, steps_);
    if (steps_.empty()) {
      fail(write.record->error("sequence-length", "on '{}', '{}' comes to no write at all",
                               model_.name, write.name));
    }
    const ReadWrite* last = steps_.back();
    WriteTiming result{0, resources_.is_forwarded[last->id] ? last : nullptr, {}};
    for (const ReadWrite* step : steps_) {
      const WriteCost& cost = write_cost(*step);
      if (!cost.is_supported) {
        timing.unsupported = cost.record;
        timing.micro_ops = kUnsupported;
        break;
      }
      result.steps.push_back(&cost);
      result.latency += cost.latency;
      timing.micro_ops += cost.micro_ops;
      timing.begins_group |= cost.begins_group;
      timing.ends_group |= cost.ends_group;
      timing.retires_out_of_order |= cost.retires_out_of_order;
      if (timing.uses.empty()) timing.uses.reserve(cost.uses.size());
      for (const ResourceUse& use : cost.uses) add_use(use, timing.uses);
    }
    timing.writes.push_back(std::move(result));
  }

  /// False if the read is unsupported.
  bool add_read(const ReadWrite& read, unsigned use, Timing& timing) {
    auto known = advances_.find(&read);
    if (known == advances_.end()) known = advances_.emplace(&read, read_advance(read)).first;
    const Advance& advance = known->second;
    if (advance.unsupported != nullptr) {
      timing.unsupported = advance.unsupported;
      timing.micro_ops = kUnsupported;
      return false;
    }
    for (const ReadTiming& it : advance.by_producer) timing.reads.emplace_back(it).use = use;
    return true;
  }

  struct Advance {
    const Record* unsupported = nullptr;
    std::vector<ReadTiming> by_producer;
  };

  Advance read_advance(const ReadWrite& read) const {
    const Record* cost = cost_record(read);
    if (cost == nullptr || cost->get_bit("Unsupported")) return {cost, {}};
    const std::int64_t cycles = cost->get_int("Cycles");
    const std::vector<const Record*> producers = cost->get_records("ValidWrites");
    if (producers.empty()) return {nullptr, {{0, nullptr, cycles, cost}}};

    std::vector<std::int64_t> extra;
    if (cost->find("CycleTunables").exists()) extra = cost->get_ints("CycleTunables");
    extra.resize(producers.size());
    std::vector<ReadTiming> entries;
    for (std::size_t i = 0; i < producers.size(); ++i) {
      entries.push_back({0, read_writes_.find(*producers[i]), cycles + extra[i], cost});
    }
    const auto key = [](const ReadTiming& it) {
      return std::pair(it.from != nullptr ? it.from->id : 0, it.cycles);
    };
    std::ranges::sort(entries, {}, key);
    return {nullptr, std::move(entries)};
  }

  const WriteCost& write_cost(const ReadWrite& write) {
    const WriteCost*& known = write_costs_[write.id];
    if (known != nullptr) return *known;
    WriteCost cost{cost_record(write), true};
    if (cost.record != nullptr) cost.is_supported = !cost.record->get_bit("Unsupported");
    if (cost.record != nullptr && cost.is_supported) {
      const Record& record = *cost.record;
      const bool issues_alone = record.get_bit("SingleIssue");
      cost.latency = record.get_int("Latency");
      cost.micro_ops = record.get_int("NumMicroOps");
      cost.begins_group = issues_alone || record.get_bit("BeginGroup");
      cost.ends_group = issues_alone || record.get_bit("EndGroup");
      cost.retires_out_of_order = record.get_bit("RetireOOO");
      cost.uses = read_uses(record, resources_);
    }
    known = &costs_.emplace_back(std::move(cost));
    return *known;
  }

  /// Null only for `ReadDefault`, and for one that goes into `costless`.
  const Record* cost_record(const ReadWrite& entry) const {
    if (entry.has_own_cost) return entry.record;
    if (entry.record == nullptr) {
      fail(model_.record->error("read-sequence",
                                "on '{}', a variant selects the reads {} for a single operand",
                                model_.name, entry.name));
    }
    const ReadWrite* meaning = meaning_on(entry, model_, GeneralAlias::kWithItsMeaning);
    if (meaning != nullptr && meaning->has_own_cost) return meaning->record;
    const auto& costs = entry.is_read ? resources_.read_costs : resources_.write_costs;
    const Record* own = costs[entry.id];
    const Record* aliased = meaning != nullptr ? costs[meaning->id] : nullptr;
    if (own != nullptr && aliased != nullptr) {
      fail(aliased
               ->error("two-costs", "on '{}', both '{}' and its alias '{}' have a cost",
                       model_.name, entry.name, meaning->name)
               .note(own->where, "this is the other"));
    }
    if (own != nullptr || aliased != nullptr) return own != nullptr ? own : aliased;
    if (entry.is_read && entry.name == "ReadDefault") return nullptr;
    if (costless == nullptr) fail(missing_cost(entry, std::array{&model_}));
    costless->push_back(&entry);
    return nullptr;
  }

  const ProcessorModel& model_;
  const ReadWrites& read_writes_;
  const ModelResources& resources_;
  const Timing variant_{TimingKind::kVariant};
  const Timing unknown_{TimingKind::kUnknown};
  const Timing unreachable_{TimingKind::kUnreachable};
  std::deque<Timing> timings_;
  std::deque<WriteCost> costs_;
  /// By `ReadWrite::id`.
  std::vector<const WriteCost*> write_costs_;
  absl::flat_hash_map<const ReadWrite*, Advance> advances_;
  absl::flat_hash_map<std::pair<const OperandLists*, const OperandLists*>, const Timing*> by_lists_;
  /// Kept for their memory.
  ReadWriteList steps_;
  ReadWriteList reads_;
};

std::int64_t Timing::latency() const {
  std::int64_t slowest = 0;
  for (const WriteTiming& write : writes) slowest = std::max(slowest, write.latency);
  return slowest;
}

TimingReader::TimingReader(const Target& target, const ProcessorModel& model)
    : state_(std::make_unique<State>(target, model)) {}

TimingReader::~TimingReader() = default;

const Timing& TimingReader::read(const SchedClass& sched_class) {
  return state_->read(sched_class);
}

void TimingReader::check_all_models(const Target& target) {
  std::vector<const ReadWrite*> costless;
  absl::flat_hash_map<const ReadWrite*, std::vector<const ProcessorModel*>> lacking;
  Diagnostics faults;
  for (const ProcessorModel& model : target.part<Processors>().models()) {
    State reader(target, model);
    const std::size_t earlier = costless.size();
    reader.costless = &costless;
    faults.attempt([&] {
      for (const SchedClass& it : target.part<SchedClasses>().all()) reader.read(it);
    });
    for (const ReadWrite* it : std::span(costless).subspan(earlier)) lacking[it].push_back(&model);
  }
  for (const ReadWrite* it : costless) {
    if (const auto entry = lacking.extract(it)) faults.report(missing_cost(*it, entry.mapped()));
  }
  faults.fail_on_errors();
}

std::int64_t input_delay(const Timing& timing) {
  std::int64_t delay = 0;
  for (const ReadTiming& read : timing.reads) {
    if (read.from == nullptr) delay = std::max(delay, -read.cycles);
  }
  return delay;
}

const Record& write_of(const WriteCost& cost) {
  const Record* const named = cost.record->find("WriteType").as_record();
  return named != nullptr ? *named : *cost.record;
}

const Record& read_of(const ReadTiming& read) {
  const Record* const named = read.record->find("ReadType").as_record();
  return named != nullptr ? *named : *read.record;
}

const Record* rule_for(const SchedClass& sched_class, const ProcessorModel& model) {
  const OperandLists* lists = lists_on(model, sched_class.overrides);
  if (lists == nullptr) lists = lists_on(model, sched_class.itinerary_rules);
  return lists != nullptr ? lists->rule : nullptr;
}

std::string_view why_no_costs(const Timing& timing, const ProcessorModel& model) {
  if (timing.kind == Timing::Kind::kKnown) return "";
  if (timing.kind == Timing::Kind::kVariant) return "no variant applies";
  if (timing.unsupported != nullptr) return "the model does not support it";
  return model.has_itineraries ? "the model may have an itinerary for it, which is not evaluated"
                               : "the model gives it no costs";
}

}  // namespace tablewright
