// A summary for programs to read. Values of fields are in the notation of `-dump-json`.
#include <array>

#include "base/json_writer.h"
#include "explore/show/summary.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// Goes up when a key is removed or changes its meaning.
constexpr unsigned kSchemaVersion = 1;

/// By `BitGroup::Kind`.
constexpr auto kGroupKinds = std::to_array<std::string_view>({"fixed", "field", "unset", "other"});

/// By `Doubt::Kind`.
constexpr auto kDoubtKinds =
    std::to_array<std::string_view>({"function", "code", "open_operand", "misread_operand"});
/// By `Truth`.
constexpr auto kTruths = std::to_array<std::string_view>({"false", "null", "true"});

void fill_heading(JsonWriter& json, std::string_view kind, const RecordHeading& heading) {
  json.member("version", kSchemaVersion);
  json.member("kind", kind);
  json.member("name", heading.name);
  json.member("source", heading.location);
  json.member("classes", heading.classes);
}

void fill_part(JsonWriter& json, const OperandSummary& part) {
  json.member("name", or_null(part.name));
  json.member("type", or_null(part.type));
  json.member("encoder", or_null(part.encoder));
}

void fill_operand(JsonWriter& json, const OperandSummary& operand) {
  fill_part(json, operand);
  json.member("is_output", operand.is_output);
  json.member("is_predicate", operand.is_predicate);
  json.key("parts").objects(operand.parts, fill_part);
}

void fill_tie(JsonWriter& json, const TiedOperands& tie) {
  json.member("input", tie.input);
  json.member("output", tie.output);
}

void fill_group(JsonWriter& json, const BitGroup& group) {
  json.member("kind", kGroupKinds[static_cast<std::size_t>(group.kind)]);
  json.member("lsb", group.lsb);
  json.member("width", group.width);
  json.member("label", group.label);
}

void fill_encoding(JsonWriter& json, const EncodingSummary& encoding) {
  json.member("mode", or_null(encoding.mode));
  json.member("width", encoding.opcode.width());
  json.member("opcode", encoding.opcode.hex());
  json.member("opcode_mask", encoding.opcode_mask.hex());
  json.member("opcode_bytes", or_null(encoding.opcode_bytes));
  json.member("mask_bytes", or_null(encoding.mask_bytes));
  json.key("bits").objects(encoding.groups, fill_group);
}

void fill_condition(JsonWriter& json, const ConditionSummary& condition) {
  json.member("name", or_null(condition.name));
  json.member("test", condition.test);
  json.member("source", condition.source);
}

void fill_choice(JsonWriter& json, const ChoiceSummary& choice) {
  json.key("all_of").objects(choice, fill_condition);
}

void fill_write(JsonWriter& json, const WriteSummary& write) {
  json.member("name", write.name);
  json.member("result", write.result);
  json.member("latency", write.latency);
  json.member("micro_ops", write.micro_ops);
  json.member("source", write.source);
}

void fill_read(JsonWriter& json, const ReadSummary& read) {
  json.member("input", read.use);
  json.member("advance", read.advance);
  json.member("after", or_null(read.after));
  json.member("source", read.source);
}

void fill_resource(JsonWriter& json, const ResourceSummary& resource) {
  json.member("name", resource.name);
  json.member("acquire", resource.acquire);
  json.member("release", resource.release);
  json.member("is_named", resource.is_named);
}

void fill_variant(JsonWriter& json, const VariantSummary& variant) {
  json.member("name", variant.name);
  json.key("when").objects(variant.when, fill_condition);
  json.key("unless").objects(variant.unless, fill_choice);
  json.member("problem", or_null(variant.problem));
  if (!variant.problem.empty()) return;
  json.member("latency", variant.latency);
  json.member("input_delay", variant.input_delay);
  json.member("micro_ops", variant.micro_ops);
  json.key("writes").objects(variant.writes, fill_write);
  json.key("reads").objects(variant.reads, fill_read);
  json.key("resources").objects(variant.resources, fill_resource);
}

void fill_doubt(JsonWriter& json, const DoubtSummary& doubt) {
  json.member("kind", kDoubtKinds[static_cast<std::size_t>(doubt.kind)]);
  json.member("subject", doubt.subject);
}

void fill_idiom(JsonWriter& json, const IdiomSummary& idiom) {
  json.key("holds").raw(kTruths[static_cast<std::size_t>(idiom.truth)]);
  if (idiom.doubt) json.key("depends_on").object([&] { fill_doubt(json, *idiom.doubt); });
  json.member("source", or_null(idiom.source));
}

void fill_scheduling(JsonWriter& json, const SchedulingSummary& summary) {
  json.member("cpu", summary.processor);
  json.member("model", summary.model);
  if (summary.operands) json.member("operands", *summary.operands);
  json.member("rule", or_null(summary.rule_source));
  for (const IdiomSummary& idiom : summary.idioms)
    json.key(idiom.name).object([&] { fill_idiom(json, idiom); });
  json.key("depends_on").objects(summary.doubts, fill_doubt);
  json.key("variants").objects(summary.variants, fill_variant);
}

void fill_reason(JsonWriter& json, const Uptake::Skip& skip) {
  json.member("code", skip.code);
  json.member("reason", skip.reason);
  json.member("forms", skip.forms);
}

void fill_import(JsonWriter& json, const Uptake& summary) {
  json.member("rules", summary.taken);
  json.key("skipped").objects(summary.skipped, fill_reason);
}

void fill_pattern(JsonWriter& json, const PatternSummary& pattern) {
  json.member("source", pattern.location);
  json.member("expanded_at", or_null(pattern.expanded_at));
  json.member("matches", pattern.source);
  json.member("gives", or_null(pattern.result));
  json.member("predicates", pattern.predicates);
  if (pattern.global_isel) {
    json.key("global_isel").object([&] { fill_import(json, *pattern.global_isel); });
  } else {
    json.member("global_isel", nullptr);
  }
}

void fill_alias(JsonWriter& json, const AliasSummary& alias) {
  json.member("assembly", alias.assembly);
  json.member("gives", alias.gives);
  json.member("is_printed", alias.is_printed);
  json.member("source", alias.source);
}

void fill_match(JsonWriter& json, const MnemonicMatch& match) {
  json.member("name", match.instruction->name());
  json.member("assembly", match.assembly);
  json.member("is_alias", match.is_alias);
  json.member("source", match.source);
}

void fill_field(JsonWriter& json, const FieldSummary& field) {
  json.member("name", field.name);
  json.member("type", field.type);
  if (field.value) json.key("value").raw(field.value->json);
}

}  // namespace

std::string summary_json(const InstructionSummary& summary) {
  return json_document(JsonWriter::kIndentedRows, [&](JsonWriter& json) {
    fill_heading(json, "instruction", summary.heading);
    json.member("assembly", summary.assembly);
    json.key("aliases").objects(summary.aliases, fill_alias);
    json.key("operands").objects(summary.operands, fill_operand);
    json.member("is_variadic", summary.is_variadic);
    json.key("ties").objects(summary.ties, fill_tie);
    json.member("early_clobbers", summary.early_clobbers);
    json.member("flags", summary.flags);
    json.member("unset_flags", summary.unset_flags);
    json.member("implicit_defs", summary.implicit_defs);
    json.member("implicit_uses", summary.implicit_uses);
    json.member("predicates", summary.predicates);
    json.member("features", or_null(summary.features));
    json.key("encodings").objects(summary.encodings, fill_encoding);
    json.member("post_encoder", or_null(summary.post_encoder));
    json.key("patterns").objects(summary.patterns, fill_pattern);
    if (summary.scheduling)
      json.key("scheduling").object([&] { fill_scheduling(json, *summary.scheduling); });
  });
}

std::string summary_json(const RecordSummary& summary) {
  return json_document(JsonWriter::kIndentedRows, [&](JsonWriter& json) {
    fill_heading(json, summary.is_class ? "class" : "record", summary.heading);
    if (summary.is_class) json.key("parameters").objects(summary.parameters, fill_field);
    json.key("fields").objects(summary.fields, fill_field);
    if (!summary.namesakes.empty()) json.key("instructions").objects(summary.namesakes, fill_match);
  });
}

std::string summary_json(const MnemonicSummary& summary) {
  return json_document(JsonWriter::kIndentedRows, [&](JsonWriter& json) {
    json.member("version", kSchemaVersion);
    json.member("kind", "mnemonic");
    json.member("name", summary.mnemonic);
    json.key("instructions").objects(summary.matches, fill_match);
  });
}

}  // namespace tablewright
