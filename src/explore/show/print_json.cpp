// A summary for programs to read. Values of fields are in the notation of `-dump-json`.
#include <array>

#include "explore/json_object.h"
#include "explore/show/printers.h"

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

void fill_heading(JsonObject& object, std::string_view kind, const RecordHeading& heading) {
  object.number("version", kSchemaVersion);
  object.text("kind", kind);
  object.text("name", heading.name);
  object.text("source", heading.location);
  object.texts("classes", heading.classes);
}

void fill_part(JsonObject& object, const OperandSummary& part) {
  object.text_or_null("name", part.name);
  object.text_or_null("type", part.type);
  object.text_or_null("encoder", part.encoder);
}

void fill_operand(JsonObject& object, const OperandSummary& operand) {
  fill_part(object, operand);
  object.flag("is_output", operand.is_output);
  object.flag("is_predicate", operand.is_predicate);
  object.objects("parts", operand.parts, fill_part);
}

void fill_tie(JsonObject& object, const TiedOperands& tie) {
  object.text("input", tie.input);
  object.text("output", tie.output);
}

void fill_group(JsonObject& object, const BitGroup& group) {
  object.text("kind", kGroupKinds[static_cast<std::size_t>(group.kind)]);
  object.number("lsb", group.lsb);
  object.number("width", group.width);
  object.text("label", group.label);
}

void fill_encoding(JsonObject& object, const EncodingSummary& encoding) {
  object.text_or_null("mode", encoding.mode);
  object.number("width", encoding.opcode.width());
  object.text("opcode", encoding.opcode.hex());
  object.text("opcode_mask", encoding.opcode_mask.hex());
  object.text_or_null("opcode_bytes", encoding.opcode_bytes);
  object.text_or_null("mask_bytes", encoding.mask_bytes);
  object.objects("bits", encoding.groups, fill_group);
}

void fill_condition(JsonObject& object, const ConditionSummary& condition) {
  object.text_or_null("name", condition.name);
  object.text("test", condition.test);
  object.text("source", condition.source);
}

void fill_choice(JsonObject& object, const ChoiceSummary& choice) {
  object.objects("all_of", choice, fill_condition);
}

void fill_write(JsonObject& object, const WriteSummary& write) {
  object.text("name", write.name);
  object.number("result", write.result);
  object.number("latency", write.latency);
  object.number("micro_ops", write.micro_ops);
  object.text("source", write.source);
}

void fill_read(JsonObject& object, const ReadSummary& read) {
  object.number("input", read.use);
  object.number("advance", read.advance);
  object.text_or_null("after", read.after);
  object.text("source", read.source);
}

void fill_resource(JsonObject& object, const ResourceSummary& resource) {
  object.text("name", resource.name);
  object.number("acquire", resource.acquire);
  object.number("release", resource.release);
  object.flag("is_named", resource.is_named);
}

void fill_variant(JsonObject& object, const VariantSummary& variant) {
  object.text("name", variant.name);
  object.objects("when", variant.when, fill_condition);
  object.objects("unless", variant.unless, fill_choice);
  object.text_or_null("problem", variant.problem);
  if (!variant.problem.empty()) return;
  object.number("latency", variant.latency);
  object.number("input_delay", variant.input_delay);
  object.number("micro_ops", variant.micro_ops);
  object.objects("writes", variant.writes, fill_write);
  object.objects("reads", variant.reads, fill_read);
  object.objects("resources", variant.resources, fill_resource);
}

void fill_doubt(JsonObject& object, const DoubtSummary& doubt) {
  object.text("kind", kDoubtKinds[static_cast<std::size_t>(doubt.kind)]);
  object.text("subject", doubt.subject);
}

void fill_idiom(JsonObject& object, const IdiomSummary& idiom) {
  object.key("holds") += kTruths[static_cast<std::size_t>(idiom.truth)];
  if (idiom.doubt) object.object("depends_on", *idiom.doubt, fill_doubt);
  object.text_or_null("source", idiom.source);
}

void fill_scheduling(JsonObject& object, const SchedulingSummary& summary) {
  object.text("cpu", summary.processor);
  object.text("model", summary.model);
  if (summary.operands) object.texts("operands", *summary.operands);
  object.text_or_null("rule", summary.rule_source);
  for (const IdiomSummary& idiom : summary.idioms) object.object(idiom.name, idiom, fill_idiom);
  object.objects("depends_on", summary.doubts, fill_doubt);
  object.objects("variants", summary.variants, fill_variant);
}

void fill_reason(JsonObject& object, const Uptake::Skip& skip) {
  object.text("code", skip.code);
  object.text("reason", skip.reason);
  object.number("forms", skip.forms);
}

void fill_import(JsonObject& object, const Uptake& summary) {
  object.number("rules", summary.taken);
  object.objects("skipped", summary.skipped, fill_reason);
}

void fill_pattern(JsonObject& object, const PatternSummary& pattern) {
  object.text("source", pattern.location);
  object.text_or_null("expanded_at", pattern.expanded_at);
  object.text("matches", pattern.source);
  object.text_or_null("gives", pattern.result);
  object.texts("predicates", pattern.predicates);
  if (pattern.global_isel) {
    object.object("global_isel", *pattern.global_isel, fill_import);
  } else {
    object.key("global_isel") += "null";
  }
}

void fill_field(JsonObject& object, const FieldSummary& field) {
  object.text("name", field.name);
  object.text("type", field.type);
  if (field.value) object.key("value") += field.value->json;
}

}  // namespace

std::string summary_json(const InstructionSummary& summary) {
  std::string out;
  JsonObject object(out, "\n");
  fill_heading(object, "instruction", summary.heading);
  object.text("assembly", summary.assembly);
  object.objects("operands", summary.operands, fill_operand);
  object.flag("is_variadic", summary.is_variadic);
  object.objects("ties", summary.ties, fill_tie);
  object.texts("early_clobbers", summary.early_clobbers);
  object.texts("flags", summary.flags);
  object.texts("unset_flags", summary.unset_flags);
  object.texts("implicit_defs", summary.implicit_defs);
  object.texts("implicit_uses", summary.implicit_uses);
  object.texts("predicates", summary.predicates);
  object.text_or_null("features", summary.features);
  object.objects("encodings", summary.encodings, fill_encoding);
  object.text_or_null("post_encoder", summary.post_encoder);
  object.objects("patterns", summary.patterns, fill_pattern);
  if (summary.scheduling) object.object("scheduling", *summary.scheduling, fill_scheduling);
  object.close();
  return out + '\n';
}

std::string summary_json(const RecordSummary& summary) {
  std::string out;
  JsonObject object(out, "\n");
  fill_heading(object, summary.is_class ? "class" : "record", summary.heading);
  if (summary.is_class) object.objects("parameters", summary.parameters, fill_field);
  object.objects("fields", summary.fields, fill_field);
  object.close();
  return out + '\n';
}

}  // namespace tablewright
