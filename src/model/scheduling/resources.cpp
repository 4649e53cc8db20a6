#include "model/scheduling/resources.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>

#include "base/names.h"
#include "model/scheduling/limits.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/sched_classes.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using ResourceRecords = std::vector<const Record*>;

bool has_member(const Resource& group, const Resource* member) {
  return std::ranges::find(group.members, member) != group.members.end();
}

/// Gathers the costs and resources of one model.
class ModelBuilder {
 public:
  ModelBuilder(const Target& target, const ProcessorModel& model, const ResourceRecords& all_units,
               ModelResources& result)
      : read_writes_(target.part<ReadWrites>()),
        units_class_(target.records().find_class("ProcResourceUnits")),
        group_class_(target.records().find_class("ProcResGroup")),
        all_units_(all_units),
        result_(result) {
    const std::size_t id_limit = read_writes_.all().size() + 1;
    result.model = &model;
    result.write_costs.resize(id_limit);
    result.read_costs.resize(id_limit);
    result.is_forwarded.resize(id_limit);
  }

  void add_write_cost(const Record& cost) {
    result_.has_costs = true;
    // Thousands of costs list the same few sets of resources.
    if (!seen_lists_.insert(cost.get("ProcResources").handle().raw()).second) return;
    for (const Record* kind : cost.get_records("ProcResources")) add_resource(*kind, cost);
  }

  void add_read_cost(const Record& cost) {
    if (!seen_lists_.insert(cost.get("ValidWrites").handle().raw()).second) return;
    for (const Record* write : cost.get_records("ValidWrites")) {
      const ReadWrite* producer = read_writes_.find(*write);
      if (producer == nullptr) {
        fail(cost.error("unused-write", "'{}' has an advance from '{}', which no instruction has",
                        cost.name(), write->name()));
      }
      result_.is_forwarded[producer->id] = true;
    }
  }

  /// Makes `cost` that of the read or write in its `field`.
  void attach(const Record& cost, std::string_view field) {
    const Record& subject = cost.get_record(field);
    const ReadWrite* entry = read_writes_.find(subject);
    const Record*& known = entry == nullptr ? unused_costs_[&subject]
                           : entry->is_read ? result_.read_costs[entry->id]
                                            : result_.write_costs[entry->id];
    if (known != nullptr) {
      fail(cost.error("two-costs", "'{}' already has a cost on '{}'", subject.name(),
                      result_.model->name)
               .note(known->where, "this one gives it"));
    }
    known = &cost;
  }

  /// With its super-resources.
  void add_resource(const Record& first_kind, const Record& user) {
    for (const Record* kind = &first_kind; kind != nullptr;) {
      const Record& record = definition_of(*kind, user);
      if (!seen_resources_.insert(&record).second) return;
      result_.resources.push_back({.record = &record,
                                   .name = record.name(),
                                   .is_group = record.is_a(group_class_),
                                   .buffer_size = record.get_int("BufferSize")});
      kind = record.find("Super").as_record();
    }
  }

  void finish() {
    std::vector<Resource>& resources = result_.resources;
    std::ranges::sort(resources, natural_less, &Resource::name);
    unsigned id = 0;
    for (Resource& resource : resources) resource.id = ++id;
    for (Resource& resource : resources) link(resource);
    for (Resource& resource : resources) {
      find_covering_groups(resource);
      check_supers(resource);
    }
    check_overlaps();
    const ProcessorModel& model = *result_.model;
    if (!result_.has_costs && !resources.empty()) {
      fail(model.record
               ->error("no-costs", "'{}' has resources, but no 'WriteRes' or 'SchedWriteRes'",
                       model.name)
               .note(resources.front().record->where, "such as this"));
    }
  }

 private:
  /// A kind is mostly its own definition. Otherwise each model may give it units.
  const Record& definition_of(const Record& kind, const Record& user) const {
    const auto is_here = [&](const Record& it) {
      return &it.get_record("SchedModel") == result_.model->record;
    };
    ResourceRecords found;
    if (kind.is_a(units_class_) || (kind.is_a(group_class_) && is_here(kind))) {
      found.push_back(&kind);
    } else {
      for (const Record* units : all_units_) {
        if (&units->get_record("Kind") == &kind && is_here(*units)) found.push_back(units);
      }
    }
    if (found.size() == 1) return *found.front();
    fail(user.error("resource-units", "'{}' must define '{}' once, but does so {} times",
                    result_.model->name, kind.name(), found.size()));
  }

  const Resource& resource_for(const Record& kind, const Record& user) const {
    const Record& record = definition_of(kind, user);
    const auto found = std::ranges::find(result_.resources, &record, &Resource::record);
    if (found != result_.resources.end()) return *found;
    fail(record
             .error("foreign-resource", "'{}' is not a resource of '{}'", record.name(),
                    result_.model->name)
             .note(user.where, "'{}' needs it", user.name()));
  }

  static std::int64_t units_of(const Record& record) {
    const std::int64_t units = record.get_int("NumUnits");
    if (units >= 0 && units <= limits::kResourceUnits) return units;
    fail(record.error("resource-units", "'{}' must have from 0 to {} units, but has {}",
                      record.name(), limits::kResourceUnits, units));
  }

  void link(Resource& resource) const {
    const Record& record = *resource.record;
    if (resource.is_group) {
      for (const Record* member : record.get_records("Resources")) {
        resource.members.push_back(&resource_for(*member, record));
        resource.units += units_of(*member);
      }
      return;
    }
    resource.kind = &record.get_record("Kind");
    resource.units = units_of(record);
    if (const Record* super = record.get_optional_record("Super")) {
      resource.super = &resource_for(*super, record);
    }
  }

  void check_supers(const Resource& resource) const {
    std::size_t length = 0;
    for (const Resource* it = resource.super; it != nullptr; it = it->super) {
      if (it->is_group) {
        fail(it->record->error("bad-super", "the group '{}' cannot be the 'Super' of '{}'",
                               it->name, resource.name));
      }
      if (++length > result_.resources.size()) {
        fail(it->record->error("bad-super", "'{}' is its own 'Super'", it->name));
      }
    }
  }

  void find_covering_groups(Resource& resource) const {
    for (const Resource& group : result_.resources) {
      if (!group.is_group || &group == &resource) continue;
      const auto is_in_group = [&](const Resource* it) { return has_member(group, it); };
      if (resource.is_group ? std::ranges::all_of(resource.members, is_in_group)
                            : is_in_group(&resource)) {
        resource.covering_groups.push_back(&group);
      }
    }
  }

  /// The scheduler counts pressure group by group, so two that share a member need a group, perhaps
  /// one of the two, that has the members of both.
  void check_overlaps() const {
    const auto covers = [](const Resource* group, const Resource& it) {
      return group == &it || std::ranges::count(it.covering_groups, group) != 0;
    };
    const std::span<const Resource> all = result_.resources;
    for (const Resource& a : all) {
      for (const Resource& b : all.subspan(a.id)) {
        const auto is_in_b = [&](const Resource* member) { return has_member(b, member); };
        const auto covers_b = [&](const Resource* group) { return covers(group, b); };
        if (std::ranges::none_of(a.members, is_in_b) || covers_b(&a) ||
            std::ranges::any_of(a.covering_groups, covers_b)) {
          continue;
        }
        fail(a.record
                 ->error("overlapping-groups",
                         "'{}' and '{}' share a resource, so some group must have all of theirs",
                         a.name, b.name)
                 .note(b.record->where, "'{}' is defined here", b.name));
      }
    }
  }

  const ReadWrites& read_writes_;
  const Class* units_class_;
  const Class* group_class_;
  const ResourceRecords& all_units_;
  ModelResources& result_;
  absl::flat_hash_set<const Record*> seen_resources_;
  absl::flat_hash_set<std::uint32_t> seen_lists_;
  absl::flat_hash_map<const Record*, const Record*> unused_costs_;
};

/// A model adopts the costs that its `ItinRW`s and variants name, with their resources, even if
/// they belong to another model: subtarget/borrowed_costs.td pins this.
class Adoption {
 public:
  explicit Adoption(std::deque<ModelBuilder>& builders) : builders_(builders) {}

  void adopt(const OperandLists& lists, const ProcessorModel& model) {
    for (const ReadWrite* entry : lists.writes) adopt(*entry, model);
    for (const ReadWrite* entry : lists.reads) adopt(*entry, model);
  }

 private:
  void adopt(const ReadWrite& entry, const ProcessorModel& model) {
    if (!seen_.emplace(&entry, &model).second) return;
    ModelBuilder& builder = builders_[model.index];
    if (entry.has_own_cost && entry.is_read) builder.add_read_cost(*entry.record);
    if (entry.has_own_cost && !entry.is_read) builder.add_write_cost(*entry.record);
    for (const ReadWriteAlias& alias : entry.aliases) {
      ReadWriteList steps;
      append_steps(*alias.meaning, nullptr, steps);
      for (const ReadWrite* step : steps) {
        adopt(*step, alias.model != nullptr ? *alias.model : model);
      }
    }
  }

  std::deque<ModelBuilder>& builders_;
  absl::flat_hash_set<std::pair<const ReadWrite*, const ProcessorModel*>> seen_;
};

RegisterFile read_register_file(const Record& record) {
  RegisterFile file{&record, record.name(), record.get_int("NumPhysRegs"),
                    record.get_int("MaxMovesEliminatedPerCycle"),
                    record.get_bit("AllowZeroMoveEliminationOnly")};
  if (file.size == 0) {
    fail(record.error("empty-register-file", "'{}' needs at least one register", file.name));
  }
  const std::vector<const Record*> classes = record.get_records("RegClasses");
  const std::vector<ValueRef> eliminates = record.get_list("AllowMoveElimination");
  std::vector<std::int64_t> costs = record.get_ints("RegCosts");
  costs.resize(classes.size(), 1);
  for (std::size_t i = 0; i < classes.size(); ++i) {
    file.costs.push_back(
        {classes[i], costs[i], i < eliminates.size() && eliminates[i].as_bit().value_or(false)});
  }
  return file;
}

void set_once(const Record*& slot, const Record& record, std::string_view kind) {
  if (slot != nullptr) {
    fail(record.error("repeated-unit", "a model can have only one '{}'", kind)
             .note(slot->where, "it has this one"));
  }
  slot = &record;
}

}  // namespace

const Resource* ModelResources::find(const Record& kind) const {
  auto found = std::ranges::find(resources, &kind, &Resource::record);
  if (found == resources.end()) found = std::ranges::find(resources, &kind, &Resource::kind);
  return found != resources.end() ? &*found : nullptr;
}

SchedResources::SchedResources(const Target& target) {
  const RecordSet& records = target.records();
  const auto& processors = target.part<Processors>();
  const ResourceRecords all_units = records.derived_from("ProcResourceUnits");
  by_model_.resize(processors.models().size());
  std::deque<ModelBuilder> builders;
  for (const ProcessorModel& model : processors.models()) {
    builders.emplace_back(target, model, all_units, by_model_[model.index]);
  }

  Adoption adoption(builders);
  for (const SchedClass& it : target.part<SchedClasses>().all()) {
    for (const OperandLists* lists : it.itinerary_rules) adoption.adopt(*lists, *lists->model);
    for (const ProcessorModel* model : it.reached_on) adoption.adopt(*it.lists, *model);
  }
  for (const OperandLists* lists : target.part<ReadWrites>().itinerary_rules()) {
    by_model_[lists->model->index].has_costs = true;
  }

  const auto builder_of = [&](const Record* it) -> ModelBuilder& {
    return builders[processors.model_of(*it).index];
  };
  const auto has_model = [&](const Record* it) { return processors.optional_model_of(*it); };
  for (const Record* cost : records.derived_from("WriteRes")) {
    ModelBuilder& builder = builder_of(cost);
    builder.attach(*cost, "WriteType");
    builder.add_write_cost(*cost);
  }
  for (const Record* cost : records.derived_from("SchedWriteRes")) {
    builder_of(cost).add_write_cost(*cost);
  }
  for (const Record* cost : records.derived_from("ReadAdvance")) {
    ModelBuilder& builder = builder_of(cost);
    builder.add_read_cost(*cost);
    builder.attach(*cost, "ReadType");
  }
  for (const Record* cost : records.derived_from("SchedReadAdvance")) {
    if (has_model(cost)) builder_of(cost).add_read_cost(*cost);
  }
  for (const ResourceRecords& resources : {records.derived_from("ProcResGroup"), all_units}) {
    for (const Record* it : resources) {
      if (has_model(it)) builder_of(it).add_resource(*it, *it);
    }
  }
  for (ModelBuilder& builder : builders) builder.finish();
}

const ModelResources& SchedResources::of(const ProcessorModel& model) const {
  return by_model_[model.index];
}

CoreBuffers::CoreBuffers(const Target& target) {
  const RecordSet& records = target.records();
  const auto& processors = target.part<Processors>();
  by_model_.resize(processors.models().size());
  const auto buffers_of = [&](const Record* it) -> ModelBuffers& {
    return by_model_[processors.model_of(*it).index];
  };
  const auto resource_of = [&](const Record* queue) {
    const ProcessorModel& model = processors.model_of(*queue);
    const Record& kind = queue->get_record("QueueDescriptor");
    if (const Resource* it = target.part<SchedResources>().of(model).find(kind)) return it;
    fail(queue->error("foreign-resource", "'{}' is not a resource of '{}'", kind.name(),
                      model.name));
  };

  for (const Record* file : records.derived_from("RegisterFile")) {
    buffers_of(file).register_files.push_back(read_register_file(*file));
  }
  for (const Record* unit : records.derived_from("RetireControlUnit")) {
    ModelBuffers& buffers = buffers_of(unit);
    set_once(buffers.retire_unit, *unit, "RetireControlUnit");
    buffers.reorder_buffer_size = std::max<std::int64_t>(unit->get_int("ReorderBufferSize"), 0);
    buffers.retired_per_cycle = std::max<std::int64_t>(unit->get_int("MaxRetirePerCycle"), 0);
  }
  for (const Record* queue : records.derived_from("LoadQueue")) {
    set_once(buffers_of(queue).load_queue, *queue, "LoadQueue");
    buffers_of(queue).load_resource = resource_of(queue);
  }
  for (const Record* queue : records.derived_from("StoreQueue")) {
    set_once(buffers_of(queue).store_queue, *queue, "StoreQueue");
    buffers_of(queue).store_resource = resource_of(queue);
  }
}

const ModelBuffers& CoreBuffers::of(const ProcessorModel& model) const {
  return by_model_[model.index];
}

}  // namespace tablewright
