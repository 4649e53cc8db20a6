#include "emit/encodings/planner.h"

#include <algorithm>

#include "model/encodings/bit_diagram.h"
#include "model/subtarget/hardware_modes.h"
#include "model/target.h"

namespace tablewright {
namespace {

void add_opcode(const StoredEncoding& encoding, PlannedInstruction& entry) {
  if (encoding.mode != nullptr) entry.mode = encoding.mode->name;
  entry.width = 8 * encoding.size;
  const WordLayout& layout = encoding.order.layout;
  entry.has_halfwords = layout.is_halfword_pair();
  if (!entry.has_halfwords && !layout.is_one_word()) entry.layout = layout.text();
  entry.opcode = encoding.fixed_bits.resized(entry.width);
  entry.opcode_mask = encoding.fixed_mask.resized(entry.width);
  // `Inst` may end inside its last byte, and nothing sets the rest of that.
  entry.unset_mask = ~(~encoding.unset_mask).resized(entry.width);
}

/// Gives `field` the parts of `runs` that lie inside its mask's width.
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

/// The entry's field for `encoded`, which a dag may have begun with an earlier slice. One operand
/// through two methods gives two values, and so two fields.
PlannedField& field_for(const EncodedField& encoded, PlannedInstruction& entry) {
  std::string name(encoded.name.substr(encoded.name.starts_with('$') ? 1 : 0));
  auto found = std::ranges::find(entry.fields, name, &PlannedField::name);
  if (found != entry.fields.end() && found->encoder != encoded.encoder) {
    name += fmt::format(".{}", encoded.encoder.empty() ? "raw" : encoded.encoder);
    found = std::ranges::find(entry.fields, name, &PlannedField::name);
  }
  if (found != entry.fields.end()) return *found;
  return entry.fields.emplace_back(PlannedField{
      .name = name, .encoder = std::string(encoded.encoder), .mask = WideWord(entry.width)});
}

WideWord mask_of_role(const PlannedInstruction& entry, FieldRole role) {
  WideWord mask(entry.width);
  for (const PlannedField& field : entry.fields) {
    if (field.role == role) mask = mask | field.mask;
  }
  return mask;
}

}  // namespace

InstructionPlanner::InstructionPlanner(const Target& target, std::optional<Endian> endian)
    : target_(target),
      storage_(target, endian),
      roles_(target.part<FieldRoles>()),
      instructions_(target.records()),
      encodings_(target) {}

InstructionPlanner::Result InstructionPlanner::read(const Record& record, bool in_full) {
  const Instruction instruction = instructions_.read(record);
  Result result;
  PlannedInstruction common{.name = std::string(instruction.name)};
  if (in_full) {
    common.assembly = instruction.assembly;
    std::ranges::replace(common.assembly, '\t', ' ');
    common.source = target_.records().sources.file_and_line(record.where);
  }
  if (const auto names = x86::opcode_names_of(record);
      names && !encodings_.has_encoding(instruction)) {
    result.entries.emplace_back(common).x86 = names;
    return result;
  }
  const InstructionEncodings all = encodings_.read(instruction);
  for (const Encoding& described : all.encodings) {
    const StoredEncoding encoding = storage_.of(instruction, described);
    if (result.entries.empty()) result.order = encoding.order;
    PlannedInstruction& entry = result.entries.emplace_back(common);
    add_opcode(encoding, entry);
    if (!in_full) continue;
    if (entry.width == 0) {
      fail(encoding.source->error("no-encoding", "the 'Inst' of '{}' has no bits",
                                  encoding.source->name()));
    }
    add_fields(instruction, encoding, entry);
    entry.post_encoder = all.post_encoder;
    entry.diagram = bit_diagram(encoding, entry.width);
    if (!encoding.order.endian) continue;
    entry.opcode_bytes = encoding.order.to_bytes(entry.opcode);
    entry.mask_bytes = encoding.order.to_bytes(entry.opcode_mask);
  }
  return result;
}

void InstructionPlanner::add_fields(const Instruction& instruction, const Encoding& encoding,
                                    PlannedInstruction& entry) const {
  std::vector<EncodedField> by_operand = encoding.fields;
  std::ranges::sort(by_operand, {}, [](const EncodedField& it) {
    return std::pair(it.slot.value_or(~0U), it.runs.front().at);
  });
  for (const EncodedField& encoded : by_operand) {
    PlannedField& field = field_for(encoded, entry);
    field.role = roles_.of(instruction, encoded);
    if (const Record* type = type_of(instruction, encoded)) field.type = type->name();
    add_runs(encoded.runs, field);
    std::ranges::sort(field.runs, {}, &FieldRun::at);
  }
  std::erase_if(entry.fields, [](const PlannedField& it) { return it.runs.empty(); });
  entry.register_mask = mask_of_role(entry, FieldRole::kRegister);
  entry.immediate_mask = mask_of_role(entry, FieldRole::kImmediate);
  entry.predicate_mask = mask_of_role(entry, FieldRole::kPredicate);
}

}  // namespace tablewright
