#include "model/scheduling/packets.h"

#include <algorithm>

#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {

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
