// A summary for programs to read. Values of fields are in the notation of `-dump-json`.
#include <array>

#include "explore/show/printers.h"
#include "records/json_values.h"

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

/// Writes one object as its members are added.
class Object {
 public:
  /// `gap` goes before each member and before the closing brace.
  explicit Object(std::string& out, std::string_view gap = "") : out_(out), gap_(gap) {}

  /// Gives the text to which the caller appends the value.
  std::string& key(std::string_view name) {
    out_.append(is_empty_ ? "{" : ",").append(gap_).append(gap_.empty() ? "" : "  ");
    is_empty_ = false;
    append_json_string(out_, name);
    return out_ += ':';
  }
  void number(std::string_view name, std::int64_t value) { key(name) += std::to_string(value); }
  void flag(std::string_view name, bool value) { key(name) += value ? "true" : "false"; }
  void text(std::string_view name, std::string_view value) { append_json_string(key(name), value); }
  void text_or_null(std::string_view name, std::string_view value) {
    if (value.empty()) {
      key(name) += "null";
    } else {
      text(name, value);
    }
  }
  template <typename Texts>
  void texts(std::string_view name, const Texts& values) {
    append_json_array(key(name), values, [&](const auto& it) { append_json_string(out_, it); });
  }
  template <typename Item>
  void object(std::string_view name, const Item& item, void (*fill)(Object&, const Item&)) {
    key(name);
    append(item, fill);
  }
  template <typename Item>
  void objects(std::string_view name, const std::vector<Item>& items,
               void (*fill)(Object&, const Item&)) {
    append_json_array(key(name), items, [&](const Item& item) { append(item, fill); });
  }
  /// It must have a member.
  void close() { out_.append(gap_) += '}'; }

 private:
  template <typename Item>
  void append(const Item& item, void (*fill)(Object&, const Item&)) {
    Object object(out_);
    fill(object, item);
    object.close();
  }

  std::string& out_;
  std::string_view gap_;
  bool is_empty_ = true;
};

void fill_heading(Object& object, std::string_view kind, const RecordHeading& heading) {
  object.number("version", kSchemaVersion);
  object.text("kind", kind);
  object.text("name", heading.name);
  object.text("source", heading.location);
  object.texts("classes", heading.classes);
}

void fill_part(Object& object, const OperandSummary& part) {
  object.text_or_null("name", part.name);
  object.text_or_null("type", part.type);
  object.text_or_null("encoder", part.encoder);
}

void fill_operand(Object& object, const OperandSummary& operand) {
  fill_part(object, operand);
  object.flag("is_output", operand.is_output);
  object.flag("is_predicate", operand.is_predicate);
  object.objects("parts", operand.parts, fill_part);
}

void fill_tie(Object& object, const TiedOperands& tie) {
  object.text("input", tie.input);
  object.text("output", tie.output);
}

void fill_group(Object& object, const BitGroup& group) {
  object.text("kind", kGroupKinds[static_cast<std::size_t>(group.kind)]);
  object.number("lsb", group.lsb);
  object.number("width", group.width);
  object.text("label", group.label);
}

void fill_encoding(Object& object, const EncodingSummary& encoding) {
  object.text_or_null("mode", encoding.mode);
  object.number("width", encoding.opcode.width());
  object.text("opcode", encoding.opcode.hex());
  object.text("opcode_mask", encoding.opcode_mask.hex());
  object.objects("bits", encoding.groups, fill_group);
}

void fill_condition(Object& object, const ConditionSummary& condition) {
  object.text_or_null("name", condition.name);
  object.text("test", condition.test);
  object.text("source", condition.source);
}

void fill_choice(Object& object, const ChoiceSummary& choice) {
  object.objects("all_of", choice, fill_condition);
}

void fill_write(Object& object, const WriteSummary& write) {
  object.text("name", write.name);
  object.number("result", write.result);
  object.number("latency", write.latency);
  object.number("micro_ops", write.micro_ops);
  object.text("source", write.source);
}

void fill_read(Object& object, const ReadSummary& read) {
  object.number("input", read.use);
  object.number("advance", read.advance);
  object.text_or_null("after", read.after);
  object.text("source", read.source);
}

void fill_resource(Object& object, const ResourceSummary& resource) {
  object.text("name", resource.name);
  object.number("acquire", resource.acquire);
  object.number("release", resource.release);
  object.flag("is_named", resource.is_named);
}

void fill_variant(Object& object, const VariantSummary& variant) {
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

void fill_doubt(Object& object, const DoubtSummary& doubt) {
  object.text("kind", kDoubtKinds[static_cast<std::size_t>(doubt.kind)]);
  object.text("subject", doubt.subject);
}

void fill_idiom(Object& object, const IdiomSummary& idiom) {
  object.key("holds") += kTruths[static_cast<std::size_t>(idiom.truth)];
  if (idiom.doubt) object.object("depends_on", *idiom.doubt, fill_doubt);
  object.text_or_null("source", idiom.source);
}

void fill_scheduling(Object& object, const SchedulingSummary& summary) {
  object.text("cpu", summary.processor);
  object.text("model", summary.model);
  if (summary.operands) object.texts("operands", *summary.operands);
  object.text_or_null("rule", summary.rule_source);
  for (const IdiomSummary& idiom : summary.idioms) object.object(idiom.name, idiom, fill_idiom);
  object.objects("depends_on", summary.doubts, fill_doubt);
  object.objects("variants", summary.variants, fill_variant);
}

void fill_reason(Object& object, const ImportSummary::Reason& reason) {
  object.text("code", reason.code);
  object.text("reason", reason.text);
  object.number("forms", reason.forms);
}

void fill_import(Object& object, const ImportSummary& summary) {
  object.number("rules", summary.rules);
  object.objects("skipped", summary.skipped, fill_reason);
}

void fill_pattern(Object& object, const PatternSummary& pattern) {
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

void fill_field(Object& object, const FieldSummary& field) {
  object.text("name", field.name);
  object.text("type", field.type);
  if (field.value) object.key("value") += field.value->json;
}

}  // namespace

std::string summary_json(const InstructionSummary& summary) {
  std::string out;
  Object object(out, "\n");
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
  Object object(out, "\n");
  fill_heading(object, summary.is_class ? "class" : "record", summary.heading);
  if (summary.is_class) object.objects("parameters", summary.parameters, fill_field);
  object.objects("fields", summary.fields, fill_field);
  object.close();
  return out + '\n';
}

}  // namespace tablewright
