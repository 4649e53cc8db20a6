#include "explore/show/summary.h"

#include <algorithm>

#include "base/json_writer.h"
#include "command/lookup.h"
#include "model/encodings/encodings.h"
#include "model/encodings/stored_encoding.h"
#include "model/encodings/word_fields.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction.h"
#include "model/patterns/selecting_patterns.h"
#include "model/subtarget/features.h"
#include "model/target.h"
#include "records/dumps.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

std::string_view name_of(const Record* record) { return record != nullptr ? record->name() : ""; }

std::vector<std::string_view> names_of(const std::vector<const Record*>& records) {
  std::vector<std::string_view> names(records.size());
  std::ranges::transform(records, names.begin(), name_of);
  return names;
}

RecordHeading heading_of(const RecordSet& records, const Record& record) {
  RecordHeading heading{record.name(), records.sources.file_and_line(record.where), {}};
  for (const Class* ancestor : record.superclasses()) {
    if (std::ranges::count(heading.classes, ancestor->name()) == 0) {
      heading.classes.push_back(ancestor->name());
    }
  }
  return heading;
}

OperandSummary summarise_operand(const OperandList& list, const Operand& operand, bool is_output) {
  OperandSummary summary{operand.name, name_of(operand.type), is_output, operand.is_predicate};
  const auto slots = list.slots_of(operand);
  const bool names_parts =
      std::ranges::any_of(slots, [](const OperandSlot& slot) { return !slot.name.empty(); });
  if (!names_parts && !slots.empty()) summary.encoder = slots.front().encoder;
  if (!operand.has_parts) return summary;
  for (const OperandSlot& slot : slots) {
    summary.parts.push_back({slot.name.empty() ? slot.member : slot.name, name_of(slot.type),
                             is_output, operand.is_predicate, names_parts ? slot.encoder : ""});
  }
  return summary;
}

void add_operands(const OperandList& list, InstructionSummary& summary) {
  for (unsigned i = 0; i < list.operands.size(); ++i) {
    summary.operands.push_back(summarise_operand(list, list.operands[i], i < list.output_count));
  }
  summary.is_variadic = list.is_variadic;
}

void add_constraints(const OperandList& list, InstructionSummary& summary) {
  for (unsigned i = 0; i < list.slots.size(); ++i) {
    const OperandSlot& slot = list.slots[i];
    if (slot.tied_to) summary.ties.push_back({slot_name(list, i), slot_name(list, *slot.tied_to)});
    if (slot.is_early_clobber) summary.early_clobbers.push_back(slot_name(list, i));
  }
}

void add_flags(const Instruction& instruction, InstructionSummary& summary) {
  for (const InstructionFlagField& field : kInstructionFlagFields) {
    if (instruction.has(field.flag)) summary.flags.push_back(field.name);
    if (instruction.unset_flags.has(field.flag)) summary.unset_flags.push_back(field.name);
  }
}

void add_features(const Target& target, const Record& record, InstructionSummary& summary) {
  const Requirement requirement = target.part<Features>().requirement_of(record);
  for (const Predicate* predicate : requirement.predicates) {
    summary.predicates.push_back(predicate->record->name());
  }
  summary.features = requirement.text();
}

EncodingSummary summarise_encoding(const StoredEncoding& encoding) {
  const unsigned width = 8 * encoding.size;
  const auto bytes_of = [&](const WideWord& word) {
    if (!encoding.order.endian) return std::string();
    return fmt::format("{:02x}", fmt::join(encoding.order.to_bytes(word), " "));
  };
  return {.mode = encoding.mode != nullptr ? encoding.mode->name : "",
          .opcode = encoding.fixed_bits.resized(width),
          .opcode_mask = encoding.fixed_mask.resized(width),
          .groups = bit_groups(encoding, width),
          .diagram = bit_diagram(encoding, width),
          .opcode_bytes = bytes_of(encoding.fixed_bits),
          .mask_bytes = bytes_of(encoding.fixed_mask)};
}

void add_encodings(const Target& target, const Instruction& instruction,
                   std::optional<Endian> endian, InstructionSummary& summary) {
  const EncodingReader reader(target);
  if (instruction.is_pseudo() || !reader.has_encoding(instruction)) return;
  const InstructionEncodings all = reader.read(instruction);
  summary.post_encoder = all.post_encoder;
  const Storage storage(target, endian);
  for (const Encoding& encoding : all.encodings) {
    const StoredEncoding stored = storage.of(instruction, encoding);
    if (stored.size > 0) summary.encodings.push_back(summarise_encoding(stored));
  }
}

ValueSummary summarise_value(const RecordSet& records, Value value) {
  ValueSummary summary{ValueRef(records.store, value).to_string(), {}};
  JsonWriter json(summary.json);
  write_json_value(json, records.store, value);
  return summary;
}

std::string text_of(const std::vector<ValueRef>& trees) {
  std::string text;
  for (const ValueRef tree : trees) text.append(text.empty() ? "" : ", ").append(tree.to_string());
  return text;
}

PatternSummary summarise_pattern(const SelectingPattern& pattern, const SourceFiles& sources) {
  const std::vector<Location> places = listed_locations(*pattern.record);
  PatternSummary summary{sources.file_and_line(places.front()),
                         places.size() > 1 ? sources.file_and_line(places.back()) : "",
                         text_of(pattern.source), text_of(pattern.result)};
  for (const ValueRef it : pattern.predicates) summary.predicates.push_back(it.to_string());
  return summary;
}

}  // namespace

InstructionSummary summarise_instruction(const Target& target, const Instruction& instruction,
                                         std::optional<Endian> endian) {
  InstructionSummary summary;
  summary.heading = heading_of(target.records(), *instruction.record);
  summary.assembly = instruction.assembly;
  add_operands(*instruction.operands, summary);
  add_constraints(*instruction.operands, summary);
  add_flags(instruction, summary);
  summary.implicit_defs = names_of(instruction.implicit_defs());
  summary.implicit_uses = names_of(instruction.implicit_uses());
  add_features(target, *instruction.record, summary);
  add_encodings(target, instruction, endian, summary);
  return summary;
}

std::vector<PatternSummary> summarise_patterns(const Query& query, const Record& instruction) {
  std::vector<PatternSummary> summaries;
  std::vector<const Record*> records;
  for (const SelectingPattern& pattern : patterns_selecting(query.records, instruction)) {
    summaries.push_back(summarise_pattern(pattern, query.records.sources));
    records.push_back(pattern.record);
  }
  if (records.empty()) return summaries;

  const Action& selector = find_action(query, "gen-global-isel");
  Diagnostics faults;
  faults.attempt([&] {
    const auto uptakes =
        selector.analyse({query.records, query.target, FlagValues(), "", faults}, records);
    for (std::size_t i = 0; i < records.size(); ++i) summaries[i].global_isel = uptakes[i];
  });
  for (Diagnostic fault : faults.all()) {
    fault.severity = Severity::kWarning;
    query.diagnostics.report(std::move(fault));
  }
  return summaries;
}

RecordSummary summarise_record(const RecordSet& records, const Record& record) {
  RecordSummary summary;
  summary.heading = heading_of(records, record);
  for (std::size_t slot = 0; slot < record.fields().size(); ++slot) {
    const Field& field = record.fields()[slot];
    summary.fields.push_back({records.store.symbols[field.name], field.type->to_string(),
                              summarise_value(records, record.values()[slot])});
  }
  return summary;
}

RecordSummary summarise_class(const RecordSet& records, const Class& shown) {
  RecordSummary summary = summarise_record(records, shown);
  summary.is_class = true;
  for (const Parameter& parameter : shown.parameters) {
    std::optional<ValueSummary> value;
    if (!parameter.required) value = summarise_value(records, parameter.default_value);
    summary.parameters.push_back(
        {records.store.symbols[parameter.name], parameter.type->to_string(), value});
  }
  return summary;
}

std::string slot_name(const OperandList& list, unsigned index) {
  const OperandSlot& slot = list.slots[index];
  const Operand& operand = list.operands[slot.operand];
  if (!slot.name.empty()) return std::string(slot.name);
  if (operand.slot_count == 1) return std::string(operand.name);
  if (slot.member.empty()) return fmt::format("{}.{}", operand.name, index - operand.first_slot);
  return fmt::format("{}.{}", operand.name, slot.member);
}

}  // namespace tablewright
