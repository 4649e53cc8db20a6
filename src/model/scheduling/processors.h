#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct Feature;
struct Record;

/// A setting of a model, such as `IssueWidth`.
struct ModelSetting {
  std::string_view field;
  /// Nothing if it is left to LLVM's default.
  std::optional<std::int64_t> value;
};

/// A pipeline, which several processors may share.
struct ProcessorModel {
  /// The processor ID of generated code. 0 is the model of processors that have none.
  unsigned index;
  std::string name;
  /// Its `SchedMachineModel`. That is `NoSchedModel` if it consists of itineraries alone.
  const Record* record;
  /// Its `ProcessorItineraries`, which may be empty.
  const Record* itineraries;
  bool has_itineraries;
  /// Widths, buffer sizes and penalties, in the order of `llvm::MCSchedModel`.
  std::vector<ModelSetting> settings = {};
  bool schedules_after_allocation = false;
  /// Whether it claims to describe every instruction.
  bool is_complete = false;
  bool uses_intervals = false;
};

struct Processor {
  const Record* record;
  /// As `-mcpu` takes it.
  std::string_view name;
  /// As written. `Features::enable` adds those that they imply.
  std::vector<const Feature*> features;
  std::vector<const Feature*> tune_features;
  const ProcessorModel* model;
};

/// "'A'", or "'A', 'B' and 'C'".
std::string quoted_names(std::span<const ProcessorModel* const> models);

/// A part of `Target`: its processors and their models.
class Processors {
 public:
  explicit Processors(const Target& target);
  Processors(const Processors&) = delete;
  Processors& operator=(const Processors&) = delete;

  /// In bytewise order of name.
  std::span<const Processor> all() const { return processors_; }
  /// By its name or that of a `ProcessorAlias`. Null if there is none.
  const Processor* find(std::string_view name) const;
  /// All that `find` knows, in bytewise order.
  std::vector<std::string_view> names() const;

  /// By index, which follows the order of the first processor to use each.
  const std::deque<ProcessorModel>& models() const { return models_; }
  /// The model that a record's `SchedModel` names. Throws a `Failure` at the record if that is `?`
  /// or no processor's model.
  const ProcessorModel& model_of(const Record& owner) const;
  /// The same, but null for `?` and for a record without the field.
  const ProcessorModel* optional_model_of(const Record& owner) const;

 private:
  struct Alias {
    std::string_view name;
    std::string_view processor;
  };

  const ProcessorModel& add_model(const Record& model, const Record* own_itineraries);

  std::vector<Processor> processors_;
  std::vector<Alias> aliases_;
  std::deque<ProcessorModel> models_;
  /// By model: its `SchedMachineModel`, or the itineraries that stand for one.
  std::vector<const Record*> keys_;
};

}  // namespace tablewright
