#include "model/encodings/encoding_from_bits.h"

#include <algorithm>

#include "model/instructions/operands.h"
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

/// The field of `record` that `variable` refers to, if it is one that an operand can supply.
std::optional<std::uint32_t> open_field(const Record& record, const Node& variable,
                                        const OperandList& operands) {
  const std::uint32_t field = record.layout.find(variable[0].symbol());
  if (field >= record.layout.size || record.at(field).is_complete()) return std::nullopt;
  // One that is declared with `field` may stay unset, so it needs no operand.
  const Field& declared = record.fields()[field];
  if (declared.open_ended && !operands.find_slot(record.store->symbols[declared.name])) {
    return std::nullopt;
  }
  return field;
}

/// Calls `use` with the run as it lies in the word. Reversed, it falls into single bits.
template <typename Use>
void place_run(const BitRun& run, const BitsView& inst, bool from_top, Use use) {
  if (!from_top) return use(FieldRun{run.at, run.from, run.width});
  for (unsigned i = 0; i < run.width; ++i) {
    use(FieldRun{static_cast<std::uint16_t>(inst.width() - 1 - run.at - i),
                 static_cast<std::uint16_t>(run.from + i), 1});
  }
}

/// By field, and then by position in the word.
Placements placements_of(const Record& source, const BitsView& inst, bool from_top,
                         const OperandList& operands) {
  Placements placements;
  for (const BitRun& run : inst.runs()) {
    const Node* variable = source.store->node_if(ValueKind::kVariable, run.source);
    if (variable == nullptr) continue;
    const std::optional<std::uint32_t> field = open_field(source, *variable, operands);
    if (!field) continue;
    place_run(run, inst, from_top, [&](FieldRun it) { placements.push_back({*field, it}); });
  }
  std::ranges::sort(placements, {},
                    [](const Placement& it) { return std::pair(it.field, it.run.at); });
  return placements;
}

void append_run(FieldRuns& runs, FieldRun run) {
  if (!runs.empty()) {
    FieldRun& last = runs.back();
    if (last.at + last.width == run.at && last.from + last.width == run.from) {
      last.width += run.width;
      return;
    }
  }
  runs.push_back(run);
}

std::vector<EncodedField> fields_of(const Record& source, const Placements& placements,
                                    const OperandList& operands) {
  std::vector<EncodedField> fields;
  fields.reserve(std::min(placements.size(), operands.slots.size()));
  std::optional<std::uint32_t> previous;
  for (const auto& [field, run] : placements) {
    if (std::exchange(previous, field) != field) {
      EncodedField& added = fields.emplace_back();
      added.name = source.store->symbols[source.fields()[field].name];
      added.slot = operands.find_slot(added.name);
      if (added.slot) added.encoder = operands.slots[*added.slot].encoder;
    }
    append_run(fields.back().runs, run);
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
  bool has_expression = false;
  for (const BitRun& run : inst.runs()) {
    assigned.set(run.at, run.width);
    has_expression |= source.store->node_if(ValueKind::kVariable, run.source) == nullptr;
  }

  const auto oriented = [&](const WideWord& word) { return from_top ? word.reversed() : word; };
  return {.source = &source,
          .has_expression = has_expression,
          .fixed_mask = oriented(known),
          .fixed_bits = oriented(ones),
          .unset_mask = oriented(~assigned),
          .fields = fields_of(source, placements_of(source, inst, from_top, operands), operands)};
}

FieldRuns runs_from(const Record& source, const BitsView& inst, bool from_top,
                    std::array<Symbol, 2> fields) {
  absl::InlinedVector<FieldRun, 32> pieces;
  for (const BitRun& run : inst.runs()) {
    const Node* variable = source.store->node_if(ValueKind::kVariable, run.source);
    if (variable == nullptr || std::ranges::count(fields, (*variable)[0].symbol()) == 0) continue;
    place_run(run, inst, from_top, [&](FieldRun piece) { pieces.push_back(piece); });
  }
  if (from_top) std::ranges::reverse(pieces);
  FieldRuns runs;
  for (const FieldRun piece : pieces) append_run(runs, piece);
  return runs;
}

}  // namespace tablewright
