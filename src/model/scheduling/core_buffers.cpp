#include "model/scheduling/core_buffers.h"

#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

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
