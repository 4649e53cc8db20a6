// docs/encodings.md has the schema. Words are strings, since JSON readers round wide numbers.
#include <fmt/format.h>

#include "emit/encodings/formats.h"
#include "emit/encodings/plan.h"
#include "records/json_values.h"

namespace tablewright {
namespace {

/// Rises when a key is removed or changes its meaning.
constexpr int kSchemaVersion = 1;

/// Values that are already JSON. They nest by indentation, so that a committed file diffs well.
using Items = std::vector<std::string>;

std::string quote(std::string_view text) {
  std::string out;
  append_json_string(out, text);
  return out;
}

std::string quote_or_null(std::string_view text) { return text.empty() ? "null" : quote(text); }

std::string block(char open, const Items& items, char close) {
  std::string out(1, open);
  for (const std::string& item : items) {
    out += out.size() == 1 ? "\n  " : ",\n  ";
    for (const char c : item) {
      out += c;
      if (c == '\n') out += "  ";
    }
  }
  if (!items.empty()) out += '\n';
  return out + close;
}

std::string array(const auto& range, auto print) {
  Items items;
  for (const auto& item : range) items.push_back(print(item));
  return block('[', items, ']');
}

class Object {
 public:
  Object& add(std::string_view key, const auto& value) {
    members_.push_back(fmt::format("\"{}\": {}", key, value));
    return *this;
  }

  /// Adds the word, and remembers it for `add_halfwords`.
  Object& add_word(std::string_view key, const WideWord& word) {
    halfwords_.push_back(fmt::format(R"("{}": ["0x{:04x}", "0x{:04x}"])", key, word.extract(16, 16),
                                     word.extract(0, 16)));
    return add(key, quote(word.hex()));
  }
  Object& add_halfwords(bool has_halfwords) {
    return has_halfwords ? add("halfwords", block('{', halfwords_, '}')) : *this;
  }

  Object& add_layout(const std::string& layout) {
    return layout.empty() ? *this : add("layout", quote(layout));
  }
  Object& add_bytes(std::string_view key, const std::vector<std::uint8_t>& bytes) {
    return add(key, fmt::format("\"{:02x}\"", fmt::join(bytes, " ")));
  }

  std::string text() const { return block('{', members_, '}'); }

 private:
  Items members_;
  Items halfwords_;
};

std::string run_json(const FieldRun& run) {
  return fmt::format(R"({{"word_lsb": {}, "value_lsb": {}, "width": {}}})", run.at, run.from,
                     run.width);
}

std::string field_json(const PlannedField& field, bool has_halfwords) {
  return Object()
      .add("name", quote(field.name))
      .add("kind", quote(name_of(field.role)))
      .add("type", quote_or_null(field.type))
      .add("encoder_method", quote_or_null(field.encoder))
      .add_word("mask", field.mask)
      .add_halfwords(has_halfwords)
      .add("value_width", field.value_width)
      .add("runs", array(field.runs, run_json))
      .text();
}

std::string x86_json(const x86::OpcodeNames& x86) {
  return Object()
      .add("opcode", quote(WideWord(8, x86.opcode).hex()))
      .add("map", quote(x86.map))
      .add("prefix", quote(x86.prefix))
      .add("form", quote(x86.form))
      .add("encoding", quote(x86.scheme))
      .text();
}

std::string instruction_json(const PlannedInstruction& entry) {
  Object object;
  object.add("name", quote(entry.name))
      .add("mode", quote_or_null(entry.mode))
      .add("label", quote(entry.label()))
      .add("assembly", quote(entry.assembly))
      .add("source", quote(entry.source))
      .add("has_bits", !entry.x86);
  if (entry.x86) return object.add("x86", x86_json(*entry.x86)).text();
  const auto field = [&](const PlannedField& it) { return field_json(it, entry.has_halfwords); };
  return object.add("width", entry.width)
      .add_word("opcode", entry.opcode)
      .add_word("opcode_mask", entry.opcode_mask)
      .add_word("register_mask", entry.register_mask)
      .add_word("immediate_mask", entry.immediate_mask)
      .add_word("predicate_mask", entry.predicate_mask)
      .add_word("unset_mask", entry.unset_mask)
      .add_halfwords(entry.has_halfwords)
      .add_layout(entry.layout)
      .add_bytes("opcode_bytes", entry.opcode_bytes)
      .add_bytes("mask_bytes", entry.mask_bytes)
      .add("post_encoder_method", quote_or_null(entry.post_encoder))
      .add("before_post_encoder", !entry.post_encoder.empty())
      .add("diagram", array(entry.diagram, quote))
      .add("operands", array(entry.fields, field))
      .text();
}

std::string group_json(const PlannedGroup& group, const EncodingsPlan& plan) {
  const auto label = [&](std::size_t index) { return quote(plan.instructions[index].label()); };
  const auto pair = [&](const PlannedPair& it) {
    return Object()
        .add("first", label(it.first))
        .add("second", label(it.second))
        .add("distinguishable", it.telling_mask.any())
        .add_word("telling_mask", it.telling_mask)
        .add_halfwords(group.has_halfwords)
        .text();
  };
  return Object()
      .add("name", quote(group.name))
      .add("members", array(group.members, label))
      .add("width", group.width)
      .add_word("opcode", group.opcode)
      .add_word("opcode_mask", group.opcode_mask)
      .add_halfwords(group.has_halfwords)
      .add_layout(group.layout)
      .add_bytes("opcode_bytes", group.opcode_bytes)
      .add_bytes("mask_bytes", group.mask_bytes)
      .add("pairs", array(group.pairs, pair))
      .add("also_matches", array(group.also_matches, quote))
      .text();
}

}  // namespace

std::string print_json(const EncodingsPlan& plan) {
  const auto group = [&](const PlannedGroup& it) { return group_json(it, plan); };
  Object file;
  file.add("version", kSchemaVersion)
      .add("target", quote(plan.target))
      .add("source", quote(plan.source))
      .add("endian", quote(plan.is_big_endian ? "big" : "little"))
      .add("endian_known", plan.is_endian_known)
      .add("instructions", array(plan.instructions, instruction_json))
      .add("groups", array(plan.groups, group));
  return file.text() + '\n';
}

}  // namespace tablewright
