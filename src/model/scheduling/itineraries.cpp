#include "model/scheduling/itineraries.h"

#include <algorithm>
#include <unordered_map>

#include "model/scheduling/instruction_classes.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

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
    for (const InstructionClass& it : classes) {
      sets_.back().by_class.push_back(by_itinerary[it.itinerary]);
    }
  }
}

const ItinerarySet& Itineraries::of(const ProcessorModel& model) const {
  return *std::ranges::find(sets_, model.itineraries, &ItinerarySet::record);
}

}  // namespace tablewright
