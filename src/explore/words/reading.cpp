// docs/encodings/bytes.md describes the text and the JSON.
#include "explore/words/reading.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>

#include "explore/words/fields.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction_records.h"
#include "model/registers/registers.h"
#include "model/target.h"

namespace tablewright {
namespace {

ValueReading read_value(const meanings::Formulas& formulas, const meanings::FieldValue& it,
                        const WideWord& word) {
  if (formulas.evaluate(it.is_valid, word.limbs().data()) == 0) return {it.part, std::nullopt};
  const std::int64_t number = formulas.evaluate(it.value, word.limbs().data());
  const std::string* name = it.names != nullptr ? it.names->find(number) : nullptr;
  if (name == nullptr) return {it.part, number, "", it.origin};
  return {it.part, number, *name, it.origin, it.names->has_fractions()};
}

FieldReading read_field(const meanings::Formulas& formulas, const meanings::FieldMeaning& meaning,
                        const WideWord& word) {
  FieldReading reading{.field = meaning.field,
                       .value = unpack_field(meaning.field, word).value_or(WideWord()),
                       .raw_text = meaning.raw_text()};
  for (const meanings::FieldValue& it : meaning.values)
    reading.shown.push_back(read_value(formulas, it, word));
  if (meaning.registers == nullptr) return reading;
  reading.register_class = meaning.registers->register_class;
  const auto is_held = [&](const RegisterChoice& it) {
    return it.value && (it.value->limb(0) & meaning.field.kept.limb(0)) == reading.value.limb(0) &&
           (reading.shown.empty() || reading.shown.front().number == it.number);
  };
  const auto held = std::ranges::find_if(meaning.registers->choices, is_held);
  if (held != meaning.registers->choices.end()) reading.named_register = held->named;
  return reading;
}

std::string_view mode_name(const Reading& reading) {
  return reading.encoding->mode != nullptr ? reading.encoding->mode->name : "";
}

std::string needs(const Target& target, const Reading& reading) {
  return requirement_of(target.part<Features>(), *reading.instruction, *reading.encoding).text();
}

/// What `encode` takes for a value, and a remark on it.
using FieldLine = std::pair<std::string, std::string>;

std::string raw_remark(const FieldReading& it) {
  if (it.named_register != nullptr) return std::string(register_name(*it.named_register));
  if (it.register_class != nullptr) return fmt::format("not in {}", it.register_class->name());
  std::vector<std::string> remarks;
  const unsigned width = it.value.width();
  if (width <= 64 && it.value.limb(0) > 9) remarks.push_back(it.value.hex());
  if (width > 4 && width <= 64 && it.value.test(width - 1)) {
    remarks.push_back(fmt::format("-{} if signed", (~it.value).limb(0) + 1));
  }
  remarks.push_back(it.raw_text);
  return fmt::to_string(fmt::join(remarks, ", "));
}

FieldLine shown_line(const FieldReading& it, const ValueReading& shown) {
  const bool is_main = &shown == &it.shown.front();
  const std::string name =
      is_main ? std::string(it.field.name) : fmt::format("{}.{}", it.field.name, shown.part);
  if (!shown.number) {
    return {name,
            it.register_class != nullptr
                ? fmt::format("raw {} is not in {}", it.value.hex(), it.register_class->name())
                : fmt::format("has no value in raw {}", it.value.hex())};
  }
  if (shown.is_fraction) return {fmt::format("{}={}", name, shown.name), "raw " + it.value.hex()};
  std::vector<std::string> remarks;
  if (is_main && it.shown.size() > 1) remarks.push_back(fmt::format("its {}", shown.part));
  if (!shown.name.empty()) remarks.push_back(shown.name);
  if (shown.origin) remarks.push_back(shown.origin->text());
  if (is_main && static_cast<std::uint64_t>(*shown.number) != it.value.limb(0)) {
    remarks.push_back("raw " + it.value.hex());
  }
  return {fmt::format("{}={}", name, *shown.number), fmt::to_string(fmt::join(remarks, ", "))};
}

std::string field_lines(std::span<const FieldReading> fields) {
  std::vector<FieldLine> lines;
  for (const FieldReading& it : fields) {
    if (it.shown.empty())
      lines.emplace_back(fmt::format("{}={}", it.field.name, number_text(it.value)),
                         raw_remark(it));
    for (const ValueReading& shown : it.shown) lines.push_back(shown_line(it, shown));
  }
  std::size_t width = 0;
  for (const FieldLine& line : lines) width = std::max(width, line.first.size());
  std::string text;
  for (const auto& [assignment, remark] : lines) {
    text += fmt::format("    {:{}}  {}", assignment, width, remark);
    absl::StripTrailingAsciiWhitespace(&text);
    text += '\n';
  }
  return text;
}

void fill_shown(JsonWriter& json, const ValueReading& it) {
  json.member("part", or_null(it.part));
  json.member("value", it.number ? std::optional(std::to_string(*it.number)) : std::nullopt);
  json.member("name", or_null(it.name));
}

void fill_field(JsonWriter& json, const FieldReading& it) {
  json.member("name", or_null(it.field.name));
  json.member("width", it.field.width());
  json.member("value", it.value.hex());
  json.member("register_class",
              or_null(it.register_class != nullptr ? it.register_class->name() : ""));
  json.member("register", or_null(it.named_register != nullptr ? it.named_register->name : ""));
  json.member("encoder", or_null(it.field.encoder));
  json.key("shown").objects(it.shown, fill_shown);
}

}  // namespace

void explain_reading(meanings::MeaningReader& reader, const meanings::InstructionMeaning& meaning,
                     Reading& reading) {
  for (const meanings::FieldMeaning& field : meaning.fields) {
    reading.fields.push_back(read_field(reader.formulas(), field, reading.word));
  }
  reading.is_valid = reader.formulas().evaluate(meaning.is_valid, reading.word.limbs().data()) != 0;
}

void add_text(Reading& reading, const std::function<void(std::string&)>& write) {
  Diagnostics faults;
  if (!reading.is_valid || faults.attempt([&] { write(reading.text); })) return;
  const std::string_view code = faults.all().front().code;
  if (code == "bad-meaning" || code == "too-large") faults.fail_on_errors();
}

Reading reading_of(meanings::Catalogue& catalogue, const meanings::CatalogueMatch& match) {
  const DecoderEntry& described = *match.entry->described;
  const StoredEncoding& stored = match.entry->stored;
  Reading reading{.instruction = described.instruction,
                  .encoding = &described.encoding,
                  .word = match.word,
                  .order = stored.order,
                  .soft_failed = (match.word ^ stored.fixed_bits) & described.soft_fail};
  reading.is_before_post_encoder =
      !match.entry->is_final && !post_encoder_name(*described.instruction->record).empty();
  explain_reading(catalogue.reader(), catalogue.meaning_of(*match.entry), reading);
  add_text(reading, [&](std::string& text) { catalogue.write(match, text); });
  return reading;
}

std::string reading_text(const Target& target, const Reading& reading) {
  std::string text =
      fmt::format("{}  {}", reading.instruction->name, reading.instruction->assembly);
  absl::RemoveExtraAsciiWhitespace(&text);
  std::ranges::replace_if(text, absl::ascii_iscntrl, ' ');
  text += fmt::format("\n  word {}", reading.word.hex());
  if (reading.order.endian) {
    text += fmt::format(", bytes [{:#04x}]", fmt::join(reading.order.to_bytes(reading.word), ","));
  }
  text += '\n';
  const auto line = [&](std::string_view label, std::string_view value) {
    if (!value.empty()) text += fmt::format("  {} {}\n", label, value);
  };
  line("text", reading.text);
  line("mode", mode_name(reading));
  line("namespace", decoder_namespace_name(*reading.encoding->source));
  line("needs", needs(target, reading));
  text += field_lines(reading.fields);
  if (reading.soft_failed.any()) {
    text += fmt::format("  soft failure: the bits {} are not as they should be\n",
                        reading.soft_failed.hex());
  }
  if (!reading.is_valid) text += "  not valid: a decoder refuses these operands\n";
  if (reading.is_before_post_encoder) {
    text += fmt::format("  raw: this is the word before {} rewrites it\n",
                        post_encoder_name(*reading.instruction->record));
  }
  return text;
}

void fill_reading(JsonWriter& json, const Target& target, const Reading& reading) {
  if (!reading.order.endian) ask_for_endian(target);

  json.member("name", or_null(reading.instruction->name));
  json.member("assembly", or_null(reading.instruction->assembly));
  json.member("text", or_null(reading.text));
  json.member("valid", reading.is_valid);
  json.member("word", reading.word.hex());
  json.member("bytes", reading.order.to_bytes(reading.word));
  json.member("mode", or_null(mode_name(reading)));
  json.member("namespace", or_null(decoder_namespace_name(*reading.encoding->source)));
  json.member("needs", or_null(needs(target, reading)));
  json.member("soft_failed", or_null(reading.soft_failed.any() ? reading.soft_failed.hex() : ""));
  json.member("post_encoder", or_null(post_encoder_name(*reading.instruction->record)));
  json.member("before_post_encoder", reading.is_before_post_encoder);
  json.key("fields").objects(reading.fields, fill_field);
}

}  // namespace tablewright
