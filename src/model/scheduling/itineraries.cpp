#include "model/scheduling/itineraries.h"

#include <algorithm>
#include <unordered_map>

#include "model/scheduling/instruction_classes.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// Only what a set lists has a bit in its masks.
void require_listed(std::span<const Record* const> used, std::span<const Record* const> listed,
                    std::string_view field, const Record& user, const ItinerarySet& set) {
  for (const Record* it : used) {
    if (it->name() == "NoBypass" || std::ranges::count(listed, it) != 0) continue;
    fail(user.error("unlisted-unit", "this uses '{}', which is not in the '{}' of '{}'", it->name(),
                    field, set.name)
             .note(set.record->where, "'{}' is defined here", set.name));
  }
}

Itinerary read_itinerary(const Record& record) {
  std::vector<ItineraryStage> stages;
  for (const Record* stage : record.get_records("Stages")) {
    stages.push_back({stage->get_int("Cycles"), stage->get_records("Units"),
                      stage->get_int("TimeInc"), stage->get_int("Kind")});
  }
  return {&record, record.get_int("NumMicroOps"), std::move(stages),
          record.get_ints("OperandCycles"), record.get_records("Bypasses")};
}

}  // namespace

Itineraries::Itineraries(const Target& target) {
  const std::span<const InstructionClass> classes = target.part<InstructionClasses>().all();
  for (const ProcessorModel& model : target.part<Processors>().models()) {
    const Record& record = *model.itineraries;
    if (std::ranges::count(sets_, &record, &ItinerarySet::record) != 0) continue;
    sets_.push_back({&record, record.name(), record.get_records("FU"), record.get_records("BP")});
    if (!model.has_itineraries) continue;

    // Of two entries for one class, the later counts (subtarget/itineraries.td).
    std::unordered_map<const Record*, const Itinerary*> by_itinerary;
    for (const Record* entry : record.get_records("IID")) {
      by_itinerary[&entry->get_record("TheClass")] =
          &itineraries_.emplace_back(read_itinerary(*entry));
    }
    ItinerarySet& set = sets_.back();
    for (const InstructionClass& it : classes) {
      const Itinerary* used = set.by_class.emplace_back(by_itinerary[it.itinerary]);
      if (used == nullptr) continue;
      for (const ItineraryStage& stage : used->stages)
        require_listed(stage.units, set.units, "FU", *used->record, set);
      require_listed(used->bypasses, set.bypasses, "BP", *used->record, set);
    }
  }
}

const ItinerarySet& Itineraries::of(const ProcessorModel& model) const {
  return *std::ranges::find(sets_, model.itineraries, &ItinerarySet::record);
}

Packets::Packets(const Target& target) {
  for (const ProcessorModel& model : target.part<Processors>().models()) {
    if (!model.has_itineraries) continue;
    const std::string_view name = model.itineraries->get_string("PacketizerNamespace");
    const auto known = std::ranges::find(groups_, name, &PacketGroup::name);
    (known != groups_.end() ? *known : groups_.emplace_back(name)).models.push_back(&model);
  }
  const RecordSet& records = target.records();
  for (const Record* list : records.derived_from(records.find_class("ComboFuncUnits"))) {
    for (const Record* it : list->get_records("CFD")) {
      combined_units_.push_back({&it->get_record("TheComboFunc"), it->get_records("FuncList")});
    }
  }
}

}  // namespace tablewright
