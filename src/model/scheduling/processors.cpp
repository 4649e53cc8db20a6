#include "model/scheduling/processors.h"

#include <algorithm>
#include <array>

#include "model/record_queries.h"
#include "model/subtarget/features.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

constexpr std::array<std::string_view, 6> kSettings{
    "IssueWidth",  "MicroOpBufferSize", "LoopMicroOpBufferSize",
    "LoadLatency", "HighLatency",       "MispredictPenalty"};

bool has_entries(const Record& itineraries) { return !itineraries.get_list("IID").empty(); }

std::vector<const Feature*> features_in(const Record& processor, std::string_view field,
                                        const Features& features) {
  std::vector<const Feature*> listed;
  for (const Record* record : processor.get_records(field)) {
    listed.push_back(features.find(*record));
    if (listed.back() != nullptr) continue;
    fail(processor.error("not-a-feature", "'{}' in '{}' is not of class 'SubtargetFeature'",
                         record->name(), field));
  }
  return listed;
}

}  // namespace

std::string quoted_names(std::span<const ProcessorModel* const> models) {
  std::string text;
  for (const ProcessorModel* const& model : models) {
    if (!text.empty()) text += &model == &models.back() ? " and " : ", ";
    text += fmt::format("'{}'", model->name);
  }
  return text;
}

Processors::Processors(const Target& target) {
  const RecordSet& records = target.records();
  std::vector<const Record*> found = records.derived_from("Processor");
  sort_by_unique_name(found, "processor");
  const Record* no_model = records.find_record("NoSchedModel");
  if (no_model == nullptr) {
    fail(records.start(), "missing-record", "the description has no record named 'NoSchedModel'");
  }
  add_model(*no_model, nullptr);

  const auto& features = target.part<Features>();
  for (const Record* record : found) {
    const Record& itineraries = record->get_record("ProcItin");
    const ProcessorModel& model = add_model(record->get_record("SchedModel"),
                                            has_entries(itineraries) ? &itineraries : nullptr);
    processors_.push_back({record, record->get_string("Name"),
                           features_in(*record, "Features", features),
                           features_in(*record, "TuneFeatures", features), &model});
  }
  for (const Record* alias : records.derived_from(records.find_class("ProcessorAlias"))) {
    aliases_.push_back(
        {alias->get_string("Name"), alias->get_optional_string("Alias").value_or("")});
  }
}

const ProcessorModel& Processors::add_model(const Record& model, const Record* own_itineraries) {
  const Record* key = own_itineraries != nullptr ? own_itineraries : &model;
  const auto index = static_cast<unsigned>(std::ranges::find(keys_, key) - keys_.begin());
  if (index < keys_.size()) return models_[index];
  keys_.push_back(key);

  const Record& itineraries = key == &model ? model.get_record("Itineraries") : *key;
  ProcessorModel added{index, fmt::format("{}{}", key->name(), key == &model ? "" : "Model"),
                       &model, &itineraries, has_entries(itineraries)};
  for (const std::string_view field : kSettings) {
    const std::int64_t value = model.get_int(field);
    added.settings.push_back({field, value >= 0 ? std::optional(value) : std::nullopt});
  }
  added.schedules_after_allocation = model.get_bit("PostRAScheduler");
  added.is_complete = model.get_bit("CompleteModel");
  added.uses_intervals = model.get_bit("EnableIntervals");
  return models_.emplace_back(std::move(added));
}

const Processor* Processors::find(std::string_view name) const {
  const auto alias = std::ranges::find(aliases_, name, &Alias::name);
  const auto found = std::ranges::find(
      processors_, alias != aliases_.end() ? alias->processor : name, &Processor::name);
  return found != processors_.end() ? &*found : nullptr;
}

std::vector<std::string_view> Processors::names() const {
  std::vector<std::string_view> names;
  for (const Processor& processor : processors_) names.push_back(processor.name);
  for (const Alias& alias : aliases_) names.push_back(alias.name);
  std::ranges::sort(names);
  return names;
}

const ProcessorModel* Processors::optional_model_of(const Record& owner) const {
  const Record* model = owner.find("SchedModel").as_record();
  if (model == nullptr) return nullptr;
  const auto key = std::ranges::find(keys_, model);
  if (key != keys_.end()) return &models_[key - keys_.begin()];
  fail(owner
           .error("unused-model", "'{}' belongs to '{}', which no processor has as its model",
                  owner.name(), model->name())
           .note(model->where, "name it in a 'ProcessorModel'"));
}

const ProcessorModel& Processors::model_of(const Record& owner) const {
  if (const ProcessorModel* model = optional_model_of(owner)) return *model;
  fail(owner.error("no-model", "'{}' belongs to no model; put it inside 'let SchedModel = ... in'",
                   owner.name()));
}

}  // namespace tablewright
