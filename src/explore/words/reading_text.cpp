#include "explore/words/reading_text.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>

#include "model/encodings/decoding.h"
#include "model/instructions/instruction.h"
#include "model/instructions/instruction_records.h"
#include "model/registers/registers.h"
#include "model/subtarget/features.h"
#include "model/subtarget/hardware_modes.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

std::string_view mode_name(const Reading& reading) {
  return reading.encoding->mode != nullptr ? reading.encoding->mode->name : "";
}

std::string needs(const Target& target, const Reading& reading) {
  return requirement_of(target.part<Features>(), *reading.instruction, *reading.encoding).text();
}

/// What the number after a field's name means.
std::string remark_on(const FieldReading& it) {
  if (it.named_register != nullptr) return std::string(register_name(*it.named_register));
  if (it.register_class != nullptr) return fmt::format("not in {}", it.register_class->name());
  std::vector<std::string> remarks;
  const unsigned width = it.value.width();
  if (width <= 64 && it.value.limb(0) > 9) remarks.push_back(it.value.hex());
  if (width > 4 && width <= 64 && it.value.test(width - 1)) {
    remarks.push_back(fmt::format("-{} if signed", (~it.value).limb(0) + 1));
  }
  if (!it.field.encoder.empty()) {
    remarks.push_back(fmt::format("raw: the result of {}", it.field.encoder));
  }
  return fmt::to_string(fmt::join(remarks, ", "));
}

std::string field_lines(std::span<const FieldReading> fields) {
  std::vector<std::string> assignments;
  std::size_t width = 0;
  for (const FieldReading& it : fields) {
    assignments.push_back(fmt::format("{}={}", it.field.name, number_text(it.value)));
    width = std::max(width, assignments.back().size());
  }
  std::string text;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    text += fmt::format("    {:{}}  {}", assignments[i], width, remark_on(fields[i]));
    absl::StripTrailingAsciiWhitespace(&text);
    text += '\n';
  }
  return text;
}

void fill_field(JsonWriter& json, const FieldReading& it) {
  json.member("name", or_null(it.field.name));
  json.member("width", it.field.width());
  json.member("value", it.value.hex());
  json.member("register_class",
              or_null(it.register_class != nullptr ? it.register_class->name() : ""));
  json.member("register", or_null(it.named_register != nullptr ? it.named_register->name : ""));
  json.member("encoder", or_null(it.field.encoder));
}

}  // namespace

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
  line("mode", mode_name(reading));
  line("namespace", decoder_namespace_name(*reading.encoding->source));
  line("needs", needs(target, reading));
  text += field_lines(reading.fields);
  if (reading.soft_failed.any()) {
    text += fmt::format("  soft failure: the bits {} are not as they should be\n",
                        reading.soft_failed.hex());
  }
  if (const std::string_view method = post_encoder_name(*reading.instruction->record);
      !method.empty()) {
    text += fmt::format("  raw: this is the word before {} rewrites it\n", method);
  }
  return text;
}

void fill_reading(JsonWriter& json, const Target& target, const Reading& reading) {
  if (!reading.order.endian) ask_for_endian(target);

  json.member("name", or_null(reading.instruction->name));
  json.member("assembly", or_null(reading.instruction->assembly));
  json.member("word", reading.word.hex());
  json.member("bytes", reading.order.to_bytes(reading.word));
  json.member("mode", or_null(mode_name(reading)));
  json.member("namespace", or_null(decoder_namespace_name(*reading.encoding->source)));
  json.member("needs", or_null(needs(target, reading)));
  json.member("soft_failed", or_null(reading.soft_failed.any() ? reading.soft_failed.hex() : ""));
  json.member("post_encoder", or_null(post_encoder_name(*reading.instruction->record)));
  json.key("fields").objects(reading.fields, fill_field);
}

}  // namespace tablewright
