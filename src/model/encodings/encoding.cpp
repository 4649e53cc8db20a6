#include "model/encodings/encoding.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/instructions/instruction.h"
#include "records/provenance.h"
#include "records/record.h"
#include "records/value_store.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

/// Whether `value` waits for a field that is no operand, and so has no value on any machine.
bool waits_for_other_field(const ValueStore& store, Value value, const OperandList& operands) {
  const auto waits = [&](Value part) { return waits_for_other_field(store, part, operands); };
  if (const Node* variable = store.node_if(ValueKind::kVariable, value)) {
    return !operands.find_slot(store.symbols[(*variable)[0].symbol()]);
  }
  if (const std::optional<BitsView> bits = ValueRef(store, value).as_bits()) {
    return std::ranges::any_of(bits->runs(), waits, &BitRun::source);
  }
  for (const ValueKind kind : {ValueKind::kBitOf, ValueKind::kField}) {
    if (const Node* node = store.node_if(kind, value)) return waits((*node)[0]);
  }
  const Node* node = store.node_if(ValueKind::kOperator, value);
  return node != nullptr && std::ranges::any_of(node->operands(), waits);
}

using GroupKind = BitGroup::Kind;

constexpr unsigned kRowBits = 32;

std::string range_text(unsigned lsb, unsigned width) {
  return width == 1 ? std::to_string(lsb) : fmt::format("{}-{}", lsb + width - 1, lsb);
}

/// The group whose most significant bit is `top`, if that bit is in a field. It stops at `floor`.
std::optional<BitGroup> field_group(const Encoding& encoding, unsigned top, unsigned floor) {
  for (const EncodedField& field : encoding.fields) {
    for (const FieldRun& run : field.runs) {
      if (top < run.at || top >= run.at + run.width) continue;
      const unsigned lsb = std::max<unsigned>(run.at, floor);
      const unsigned width = top + 1 - lsb;
      const bool is_whole = field.runs.size() == 1 && run.from == 0 && width == run.width;
      return BitGroup{GroupKind::kField, lsb, width,
                      is_whole ? std::string(field.name)
                               : fmt::format("{}{{{}}}", field.name,
                                             range_text(run.from + lsb - run.at, width))};
    }
  }
  return std::nullopt;
}

BitGroup single_bit(const Encoding& encoding, unsigned bit) {
  if (encoding.fixed_mask.test(bit))
    return {GroupKind::kFixed, bit, 1, encoding.fixed_bits.test(bit) ? "1" : "0"};
  return encoding.unset_mask.test(bit) ? BitGroup{GroupKind::kUnset, bit, 1, "?"}
                                       : BitGroup{GroupKind::kOther, bit, 1, "x"};
}

std::vector<BitGroup> groups_between(const Encoding& encoding, unsigned end, unsigned floor) {
  std::vector<BitGroup> groups;
  for (; end > floor; end = groups.back().lsb) {
    const BitGroup next =
        field_group(encoding, end - 1, floor).value_or(single_bit(encoding, end - 1));
    if (next.kind == GroupKind::kField || groups.empty() || groups.back().kind != next.kind) {
      groups.push_back(next);
    } else {
      groups.back() = {next.kind, next.lsb, groups.back().width + 1,
                       groups.back().label + next.label};
    }
  }
  return groups;
}

}  // namespace

WideWord Encoding::mask_of(const EncodedField& field) const {
  WideWord mask(width());
  for (const FieldRun& run : field.runs) mask.set(run.at, run.width);
  return mask;
}

const Encoding* InstructionEncodings::in_mode(const HardwareMode& mode) const {
  if (!depends_on_mode) return &encodings.front();
  const auto found = std::ranges::find(encodings, &mode, &Encoding::mode);
  return found != encodings.end() ? &*found : nullptr;
}

void require_operand(const Instruction& instruction, const Encoding& encoding,
                     const EncodedField& field) {
  if (field.slot) return;
  const Record& record = *instruction.record;
  if (encoding.is_variable_length) {
    try {
      instruction.operands->resolve(field.name, OperandList::Whole::kAllowed, record);
    } catch (Failure& failure) {
      fail(failure.diagnostic.note(where_given(*encoding.source, "Inst"), "'Inst' was set here"));
    }
  }
  fail(record
           .error("field-without-operand",
                  "'{}' encodes the field '{}', but has no operand of that name{}", record.name(),
                  field.name, instruction.operands->hint_for(field.name).advice)
           .note(encoding.source->where_set(field.name), "the field is here"));
}

void require_no_computed_bit(const Instruction& instruction, const Encoding& encoding) {
  if (!encoding.has_expression) return;
  const Record& source = *encoding.source;
  const BitsView inst = source.get_bits("Inst");
  for (const BitRun& run : inst.runs()) {
    if (source.store().node_if(ValueKind::kVariable, run.source) != nullptr ||
        waits_for_other_field(source.store(), run.source, *instruction.operands))
      continue;
    fail(source
             .error("computed-bit",
                    "bit {} of the 'Inst' of '{}' comes from {}, but an encoder only copies an "
                    "operand's bits; compute it in an 'EncoderMethod'",
                    run.at, source.name(), brief_text(source.store(), run.source))
             .note(where_given(source, "Inst"), "'Inst' was set here"));
  }
}

std::vector<BitGroup> bit_groups(const Encoding& encoding, unsigned width) {
  return groups_between(encoding, width, 0);
}

std::vector<std::string> bit_diagram(const Encoding& encoding, unsigned width) {
  std::vector<std::string> lines;
  while (width > 0) {
    const unsigned floor = (width - 1) / kRowBits * kRowBits;
    std::string ranges;
    std::string labels;
    for (const BitGroup& group : groups_between(encoding, width, floor)) {
      const std::size_t column = ranges.empty() ? 0 : std::max(ranges.size(), labels.size()) + 1;
      ranges.resize(column, ' ');
      labels.resize(column, ' ');
      ranges += range_text(group.lsb, group.width);
      labels += group.label;
    }
    lines.insert(lines.end(), {ranges, labels});
    width = floor;
  }
  return lines;
}

}  // namespace tablewright
