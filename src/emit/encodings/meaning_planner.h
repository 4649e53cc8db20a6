// Gives the fields of a plan their meanings, and collects those and their names.
#pragma once

#include <map>
#include <tuple>

#include "emit/encodings/plan.h"

namespace tablewright {

class MeaningPlanner {
 public:
  MeaningPlanner(const Target& target, const FeatureChoice& features) : reader_(target, features) {}

  /// `fields` are those of `encoding`. Throws a `Failure`.
  void explain(const Instruction& instruction, const StoredEncoding& encoding,
               std::span<PlannedField> fields);
  /// Hands over what the fields' indices refer to.
  void finish(EncodingsPlan& plan) &&;

 private:
  using Key = std::tuple<meanings::Formula, meanings::Formula, meanings::Formula,
                         std::optional<meanings::Origin>, std::optional<std::size_t>>;

  void explain(const meanings::FieldMeaning& meaning, PlannedField& field);
  std::size_t number_of(const meanings::FieldValue& value);
  std::size_t number_of(const meanings::NameTable& names);

  meanings::MeaningReader reader_;
  std::vector<PlannedMeaning> meanings_;
  std::map<Key, std::size_t> meaning_numbers_;
  std::vector<meanings::NameTable> names_;
  std::map<const meanings::NameTable*, std::size_t> name_numbers_;
};

/// Gives `field` the parts of `runs` that lie inside its mask's width.
void add_runs(std::span<const FieldRun> runs, PlannedField& field);

}  // namespace tablewright
