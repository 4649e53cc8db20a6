// docs/encodings/encodings.md has the schema. Words are strings: JSON readers round wide numbers.
#include <fmt/format.h>

#include <array>

#include "base/json_writer.h"
#include "emit/encodings/plan.h"

namespace tablewright {
namespace {

/// Rises when a key is removed or changes its meaning.
constexpr int kSchemaVersion = 1;

using NamedWord = std::pair<std::string_view, const WideWord&>;

void add_words(JsonWriter& json, std::initializer_list<NamedWord> words, bool has_halfwords) {
  for (const auto& [name, word] : words) json.member(name, word.hex());
  if (!has_halfwords) return;
  json.key("halfwords").object([&] {
    for (const NamedWord& it : words) {
      const auto write_half = [&](unsigned lsb) {
        json.value(fmt::format("0x{:04x}", it.second.extract(lsb, 16)));
      };
      json.key(it.first).array(std::array{16U, 0U}, write_half, JsonWriter::kSpaced);
    }
  });
}

/// For an instruction or a group.
void add_storage(JsonWriter& json, const auto& planned) {
  if (!planned.layout.empty()) json.member("layout", planned.layout);
  json.member("opcode_bytes", fmt::format("{:02x}", fmt::join(planned.opcode_bytes, " ")));
  json.member("mask_bytes", fmt::format("{:02x}", fmt::join(planned.mask_bytes, " ")));
}

void fill_run(JsonWriter& json, const FieldRun& run) {
  json.member("word_lsb", run.at);
  json.member("value_lsb", run.from);
  json.member("width", run.width);
}

void fill_meaning(JsonWriter& json, const PlannedMeaning& meaning) {
  const meanings::Extent& extent = meaning.extent;
  json.member("min", extent.min);
  json.member("max", extent.max);
  json.member("step", extent.step);
  json.member("dense", extent.is_dense);
  json.key("excluded")
      .array(extent.excluded, [&](std::int64_t it) { json.value(it); }, JsonWriter::kSpaced);
  json.member("names", meaning.names);
  if (!meaning.origin) return json.member("origin", nullptr);
  const auto fill_origin = [&, origin = *meaning.origin] {
    json.member("ahead", origin.ahead);
    json.member("alignment", origin.alignment);
    json.member("between_pages", origin.is_between_pages);
  };
  json.key("origin").object(fill_origin, JsonWriter::kSpaced);
}

void add_fields(JsonWriter& json, std::string_view key, std::span<const PlannedField> fields,
                bool has_halfwords, const EncodingsPlan& plan);

void fill_field(JsonWriter& json, const PlannedField& field, bool has_halfwords,
                const EncodingsPlan& plan) {
  json.member("name", field.name);
  json.member("kind", name_of(field.role));
  json.member("type", or_null(field.type));
  json.member("encoder_method", or_null(field.encoder));
  add_words(json, {{"mask", field.mask}}, has_halfwords);
  json.member("value_width", field.value_width);
  json.key("runs").array(field.runs, [&](const FieldRun& run) {
    json.object([&] { fill_run(json, run); }, JsonWriter::kSpaced);
  });
  json.member("output", field.is_output);
  json.member("unknown_hook", or_null(field.unknown_hook));
  if (const std::optional<std::size_t> meaning = field.meaning) {
    json.key("meaning").object([&] { fill_meaning(json, plan.field_meanings[*meaning]); });
  } else {
    json.member("meaning", nullptr);
  }
  add_fields(json, "parts", field.parts, has_halfwords, plan);
}

void add_fields(JsonWriter& json, std::string_view key, std::span<const PlannedField> fields,
                bool has_halfwords, const EncodingsPlan& plan) {
  json.key(key).objects(fields, [&](JsonWriter&, const PlannedField& field) {
    fill_field(json, field, has_halfwords, plan);
  });
}

void fill_names(JsonWriter& json, const meanings::NameTable& table) {
  json.member("title", table.title());
  json.key("entries").array(table.entries(), [&](const meanings::NameTable::Entry& it) {
    const auto fill = [&] {
      json.member("name", it.name);
      json.member("value", it.value);
    };
    json.object(fill, JsonWriter::kSpaced);
  });
}

void fill_x86(JsonWriter& json, const x86::OpcodeNames& x86) {
  json.member("opcode", WideWord(8, x86.opcode).hex());
  json.member("map", x86.map);
  json.member("prefix", x86.prefix);
  json.member("form", x86.form);
  json.member("encoding", x86.scheme);
}

void fill_instruction(JsonWriter& json, const PlannedInstruction& entry,
                      const EncodingsPlan& plan) {
  json.member("name", entry.name);
  json.member("mode", or_null(entry.mode));
  json.member("label", entry.label());
  json.member("assembly", entry.assembly);
  json.member("source", entry.source);
  json.member("has_bits", !entry.x86);
  if (entry.x86) return json.key("x86").object([&] { fill_x86(json, *entry.x86); });
  json.member("width", entry.width);
  add_words(json,
            {{"opcode", entry.opcode},
             {"opcode_mask", entry.opcode_mask},
             {"register_mask", entry.register_mask},
             {"immediate_mask", entry.immediate_mask},
             {"predicate_mask", entry.predicate_mask},
             {"unset_mask", entry.unset_mask}},
            entry.has_halfwords);
  add_storage(json, entry);
  json.member("post_encoder_method", or_null(entry.post_encoder));
  json.member("before_post_encoder", entry.is_before_post_encoder);
  json.member("diagram", entry.diagram);
  add_fields(json, "operands", entry.fields, entry.has_halfwords, plan);
  json.member("needs", or_null(entry.needs));
  json.member("features", entry.features);
  json.member("decoder_namespace", or_null(entry.decoder_namespace));
  json.member("flags", entry.flags);
  json.member("implicit_uses", entry.implicit_uses);
  json.member("implicit_defs", entry.implicit_defs);
}

void fill_group(JsonWriter& json, const PlannedGroup& group, const EncodingsPlan& plan) {
  const auto label = [&](std::size_t index) { return plan.instructions[index].label(); };
  json.member("name", group.name);
  json.key("members").array(group.members, [&](std::size_t index) { json.value(label(index)); });
  json.member("width", group.width);
  add_words(json, {{"opcode", group.opcode}, {"opcode_mask", group.opcode_mask}},
            group.has_halfwords);
  add_storage(json, group);
  json.key("pairs").objects(group.pairs, [&](JsonWriter&, const PlannedPair& pair) {
    json.member("first", label(pair.first));
    json.member("second", label(pair.second));
    json.member("distinguishable", pair.telling_mask.any());
    add_words(json, {{"telling_mask", pair.telling_mask}}, group.has_halfwords);
  });
  json.member("also_matches", group.also_matches);
  add_fields(json, "operands", group.fields, group.has_halfwords, plan);
}

}  // namespace

std::string print_json(const EncodingsPlan& plan) {
  return json_document(JsonWriter::kIndented, [&](JsonWriter& json) {
    json.member("version", kSchemaVersion);
    json.member("target", plan.target);
    json.member("source", plan.source);
    json.member("endian", plan.is_big_endian ? "big" : "little");
    json.member("endian_known", plan.is_endian_known);
    json.key("instructions")
        .objects(plan.instructions, [&](JsonWriter&, const PlannedInstruction& it) {
          fill_instruction(json, it, plan);
        });
    json.key("groups").objects(plan.groups, [&](JsonWriter&, const PlannedGroup& group) {
      fill_group(json, group, plan);
    });
    json.key("names").objects(plan.names, fill_names);
  });
}

}  // namespace tablewright
