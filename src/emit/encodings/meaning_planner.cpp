#include "emit/encodings/meaning_planner.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/target.h"

namespace tablewright {

void add_runs(std::span<const FieldRun> runs, PlannedField& field) {
  const unsigned width = field.mask.width();
  for (FieldRun run : runs) {
    if (run.at >= width) continue;
    run.width = std::min<unsigned>(run.width, width - run.at);
    field.runs.push_back(run);
    field.mask.set(run.at, run.width);
    field.value_width = std::max<unsigned>(field.value_width, run.from + run.width);
  }
}

void MeaningPlanner::explain(const Instruction& instruction, const StoredEncoding& encoding,
                             std::span<PlannedField> fields) {
  std::vector<meanings::FieldMeaning> all;
  if (reader_.dags().target().part<meanings::SideFile>().exists())
    all = reader_.read(instruction, encoding).fields;
  for (PlannedField& field : fields) {
    // An operand that goes through two methods is two fields here, and neither has all its runs.
    const auto same = std::ranges::find_if(all, [&](const meanings::FieldMeaning& it) {
      return it.field.name == field.name && std::ranges::is_permutation(it.field.runs, field.runs);
    });
    const meanings::FieldMeaning unknown{.unknown_hook = field.encoder};
    const meanings::FieldMeaning& meaning = same != all.end() ? *same : unknown;
    field.unknown_hook = meaning.unknown_hook;
    field.raw_text = meaning.raw_text();
    if (!meaning.values.empty()) explain(meaning, field);
  }
}

void MeaningPlanner::explain(const meanings::FieldMeaning& meaning, PlannedField& field) {
  using meanings::Op;
  meanings::FieldValue whole = meaning.values.front();
  if (!whole.part.empty()) {
    // The main part's bits take their place among those that the word has.
    meanings::Formulas& formulas = reader_.formulas();
    const auto own = static_cast<std::int64_t>(whole.field.kept.limb(0) << whole.lsb);
    whole.bits_for_argument = formulas.apply(
        Op::kOr, formulas.apply(Op::kAnd, formulas.gather(meaning.field.runs), ~own),
        formulas.apply(Op::kAnd, formulas.apply(Op::kShl, whole.bits_for_argument, whole.lsb),
                       own));
  }
  field.meaning = number_of(whole);
  if (meaning.values.size() == 1) return;
  for (const meanings::FieldValue& value : meaning.values) {
    PlannedField part{
        .name = fmt::format("{}.{}", field.name, value.part),
        .role = value.registers != nullptr ? FieldRole::kRegister : FieldRole::kImmediate,
        .mask = WideWord(field.mask.width()),
        .meaning = number_of(value)};
    add_runs(value.field.runs, part);
    field.parts.push_back(std::move(part));
  }
}

std::size_t MeaningPlanner::number_of(const meanings::FieldValue& value) {
  const std::optional<std::size_t> names =
      value.names != nullptr ? std::optional(number_of(*value.names)) : std::nullopt;
  const auto [entry, is_new] = meaning_numbers_.try_emplace(
      {value.value, value.is_valid, value.bits_for_argument, value.origin, names},
      meanings_.size());
  if (is_new) {
    meanings_.push_back({value.value, value.is_valid, value.bits_for_argument,
                         reader_.extent_of(value), value.origin, names});
  }
  return entry->second;
}

/// A class of registers has a table for each width of field, and those are alike as a rule.
std::size_t MeaningPlanner::number_of(const meanings::NameTable& names) {
  const auto [entry, is_new] = name_numbers_.try_emplace(&names);
  if (!is_new) return entry->second;
  entry->second = std::ranges::find_if(names_,
                                       [&](const meanings::NameTable& it) {
                                         return it.title() == names.title() &&
                                                std::ranges::equal(it.entries(), names.entries());
                                       }) -
                  names_.begin();
  if (entry->second == names_.size()) names_.push_back(names);
  return entry->second;
}

void MeaningPlanner::finish(EncodingsPlan& plan) && {
  plan.field_meanings = std::move(meanings_);
  plan.names = std::move(names_);
  plan.formulas = std::move(reader_.formulas());
}

}  // namespace tablewright
