#include "model/encoding_from_bits.h"

#include <algorithm>

#include "model/operands.h"
#include "records/record.h"
#include "records/value_store.h"

namespace tablewright {
namespace {

/// A run, and the field of the record that it is from, by position.
struct Placement {
  std::uint32_t field;
  FieldRun run;
};

using Placements = absl::InlinedVector<Placement, 32>;

/// The field of `record` that `value` refers to, if it is one that an operand can supply.
std::optional<std::uint32_t> open_field(const Record& record, Value value) {
  const Node* variable = record.store->node_if(ValueKind::kVariable, value);
  if (variable == nullptr) return std::nullopt;
  const std::uint32_t field = record.layout.find((*variable)[0].symbol());
  // One that is declared with `field` never stands for an operand; unset_bits.td pins it.
  if (field >= record.layout.size || record.fields()[field].open_ended ||
      record.at(field).is_complete()) {
    return std::nullopt;
  }
  return field;
}

/// By field, and then by position in the word.
Placements placements_of(const Record& source, const BitsView& inst, bool from_top) {
  Placements placements;
  for (const BitRun& run : inst.runs()) {
    const std::optional<std::uint32_t> field = open_field(source, run.source);
    if (!field) continue;
    if (!from_top) {
      placements.push_back({*field, {run.at, run.from, run.width}});
      continue;
    }
    for (unsigned i = 0; i < run.width; ++i) {
      placements.push_back({*field,
                            {static_cast<std::uint16_t>(inst.width() - 1 - run.at - i),
                             static_cast<std::uint16_t>(run.from + i), 1}});
    }
  }
  std::ranges::sort(placements, {},
                    [](const Placement& it) { return std::pair(it.field, it.run.at); });
  return placements;
}

void append_run(EncodedField& field, FieldRun run) {
  if (!field.runs.empty()) {
    FieldRun& last = field.runs.back();
    if (last.at + last.width == run.at && last.from + last.width == run.from) {
      last.width += run.width;
      return;
    }
  }
  field.runs.push_back(run);
}

std::vector<EncodedField> fields_of(const Record& source, const Placements& placements,
                                    const OperandList& operands) {
  std::vector<EncodedField> fields;
  fields.reserve(std::min(placements.size(), operands.slots.size()));
  std::optional<std::uint32_t> previous;
  for (const auto& [field, run] : placements) {
    if (std::exchange(previous, field) != field) {
      const std::string_view name = source.store->symbols[source.fields()[field].name];
      const std::optional<unsigned> slot = operands.find_slot(name);
      fields.push_back({name, slot, slot ? operands.slots[*slot].encoder : ""});
    }
    append_run(fields.back(), run);
  }
  return fields;
}

}  // namespace

Encoding encoding_from_bits(const Record& source, const BitsView& inst, bool from_top,
                            const OperandList& operands) {
  const unsigned width = inst.width();
  WideWord known(width);
  WideWord ones(width);
  for (unsigned lsb = 0; lsb < width; lsb += 64) {
    const unsigned count = std::min(width - lsb, 64U);
    known.insert(lsb, count, inst.known_word(lsb / 64));
    ones.insert(lsb, count, inst.ones_word(lsb / 64));
  }
  WideWord assigned = known;
  for (const BitRun& run : inst.runs()) assigned.set(run.at, run.width);

  const auto oriented = [&](const WideWord& word) { return from_top ? word.reversed() : word; };
  return {.source = &source,
          .fixed_mask = oriented(known),
          .fixed_bits = oriented(ones),
          .unset_mask = oriented(~assigned),
          .fields = fields_of(source, placements_of(source, inst, from_top), operands)};
}

}  // namespace tablewright
