#include "model/subtarget/subtarget_options.h"

#include "model/hardware_modes.h"
#include "model/record_queries.h"
#include "model/subtarget/features.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

ModeSwitch read_switch(const HardwareMode& mode, const Features& features) {
  if (const auto text = feature_string_of(*mode.record)) return {mode.name, text};
  ModeSwitch result{mode.name, {}, {}, features.requirement_of(*mode.record).conditions()};
  for (const Record* predicate : mode.predicates()) {
    const std::string_view code = predicate->get_string("CondString");
    if (!code.empty()) result.code.push_back(code);
  }
  return result;
}

}  // namespace

FeatureOptions::FeatureOptions(const Target& target) {
  const auto& features = target.part<Features>();
  std::vector<const Record*> with_names;
  for (const Feature& feature : features.all()) {
    const Record& record = *feature.record;
    const Record* inlining = record.find("InlineBehavior").as_record();
    all.push_back({&feature, record.get_string("Desc"), record.get_string("FieldName"),
                   record.get_string("Value"), inlining != nullptr ? inlining->name() : ""});
    if (!feature.name.empty()) with_names.push_back(&record);
  }
  sort_by_unique_name(with_names, "feature");
  for (const Record* record : with_names) named.push_back(&all[features.find(*record)->id]);
}

ModeSwitches::ModeSwitches(const Target& target) {
  const RecordSet& records = target.records();
  const auto& modes = target.part<HardwareModes>();
  for (const HardwareMode& mode : modes.all().subspan(1)) {
    target.widths().hardware_mode.fit(mode.id, *mode.record, "number");
    all.push_back(read_switch(mode, target.part<Features>()));
  }
  for (const Record* selector : records.derived_from(records.find_class("HwModeSelect"))) {
    for (const ModeChoice& choice : modes.choices(*selector)) {
      if (choice.mode->is_default()) continue;
      const auto picks = [&](std::string_view name) {
        return choice.object->is_a(records.find_class(name));
      };
      const std::uint32_t bit = 1U << (choice.mode->id - 1);
      if (picks("ValueType")) {
        with_types |= bit;
      } else if (picks("RegInfo") || picks("SubRegRange") || picks("RegisterClassLike") ||
                 selector->is_a(records.find_class("RegisterByHwMode"))) {
        with_registers |= bit;
      } else if (picks("InstructionEncoding")) {
        with_encodings |= bit;
      }
    }
  }
  for (const Record* record : records.derived_from(records.find_class("HwModePredicateProlog"))) {
    prologue.push_back(record->get_string("Code"));
  }
}

}  // namespace tablewright
