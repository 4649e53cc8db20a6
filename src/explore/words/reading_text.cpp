#include "explore/words/reading_text.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>

#include "explore/json_object.h"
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

void fill_field(JsonObject& object, const FieldReading& it) {
  object.text_or_null("name", it.field.name);
  object.number("width", it.field.width());
  object.text("value", it.value.hex());
  object.text_or_null("register_class",
                      it.register_class != nullptr ? it.register_class->name() : "");
  object.text_or_null("register", it.named_register != nullptr ? it.named_register->name : "");
  object.text_or_null("encoder", it.field.encoder);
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

std::string reading_json(const Target& target, const Reading& reading) {
  if (!reading.order.endian) ask_for_endian(target);
  std::string text;
  JsonObject object(text);
  object.text_or_null("name", reading.instruction->name);
  object.text_or_null("assembly", reading.instruction->assembly);
  object.text("word", reading.word.hex());
  object.key("bytes") += fmt::format("[{}]", fmt::join(reading.order.to_bytes(reading.word), ","));
  object.text_or_null("mode", mode_name(reading));
  object.text_or_null("namespace", decoder_namespace_name(*reading.encoding->source));
  object.text_or_null("needs", needs(target, reading));
  object.text_or_null("soft_failed", reading.soft_failed.any() ? reading.soft_failed.hex() : "");
  object.text_or_null("post_encoder", post_encoder_name(*reading.instruction->record));
  object.objects("fields", reading.fields, fill_field);
  object.close();
  return text;
}

}  // namespace tablewright
