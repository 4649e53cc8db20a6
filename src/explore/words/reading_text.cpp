#include "explore/words/reading_text.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>

#include "model/features.h"
#include "model/hardware_modes.h"
#include "model/instruction.h"
#include "model/target.h"
#include "records/json_values.h"
#include "records/record.h"

namespace tablewright {
namespace {

std::string_view source_text(const Reading& reading, std::string_view field) {
  return reading.encoding->source->find(field).as_string().value_or("");
}

std::string_view post_encoder(const Reading& reading) {
  return reading.instruction->record->get_string("PostEncoderMethod");
}

std::string_view mode_name(const Reading& reading) {
  return reading.encoding->mode != nullptr ? reading.encoding->mode->name : "";
}

std::string needs(const Target& target, const Reading& reading) {
  return target.part<Features>().requirement_of(*reading.encoding->source).text();
}

std::string_view name_or_empty(const Record* record) {
  return record != nullptr ? record->name() : "";
}

/// What the number after a field's name means.
std::string remark_on(const FieldReading& it) {
  if (it.register_record != nullptr) return std::string(register_name(*it.register_record));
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

/// `null` if it is empty.
std::string json(std::string_view text) {
  if (text.empty()) return "null";
  std::string quoted;
  append_json_string(quoted, text);
  return quoted;
}

std::string field_json(const FieldReading& it) {
  return fmt::format(
      R"({{"name":{},"width":{},"value":"{}","register_class":{},"register":{},"encoder":{}}})",
      json(it.field.name), it.field.width(), it.value.hex(), json(name_or_empty(it.register_class)),
      json(name_or_empty(it.register_record)), json(it.field.encoder));
}

}  // namespace

std::string reading_text(const Target& target, const Reading& reading) {
  std::string text =
      fmt::format("{}  {}", reading.instruction->name, reading.instruction->assembly);
  absl::RemoveExtraAsciiWhitespace(&text);
  std::ranges::replace_if(text, absl::ascii_iscntrl, ' ');
  text += fmt::format("\n  word {}, bytes [{:#04x}]\n", reading.word.hex(),
                      fmt::join(reading.order.to_bytes(reading.word), ","));
  const auto line = [&](std::string_view label, std::string_view value) {
    if (!value.empty()) text += fmt::format("  {} {}\n", label, value);
  };
  line("mode", mode_name(reading));
  line("namespace", source_text(reading, "DecoderNamespace"));
  line("needs", needs(target, reading));
  text += field_lines(reading.fields);
  if (reading.soft_failed.any()) {
    text += fmt::format("  soft failure: the bits {} are not as they should be\n",
                        reading.soft_failed.hex());
  }
  if (const std::string_view method = post_encoder(reading); !method.empty()) {
    text += fmt::format("  raw: this is the word before {} rewrites it\n", method);
  }
  if (!reading.order.is_known && reading.size() > 1) {
    text += "  little-endian is a guess for this target; --endian settles it\n";
  }
  return text;
}

std::string reading_json(const Target& target, const Reading& reading) {
  std::vector<std::string> fields;
  std::ranges::transform(reading.fields, std::back_inserter(fields), field_json);
  return fmt::format(
      R"({{"name":{},"assembly":{},"word":"{}","bytes":[{}],"mode":{},"namespace":{},"needs":{},)"
      R"("soft_failed":{},"post_encoder":{},"fields":[{}]}})",
      json(reading.instruction->name), json(reading.instruction->assembly), reading.word.hex(),
      fmt::join(reading.order.to_bytes(reading.word), ","), json(mode_name(reading)),
      json(source_text(reading, "DecoderNamespace")), json(needs(target, reading)),
      json(reading.soft_failed.any() ? reading.soft_failed.hex() : ""), json(post_encoder(reading)),
      fmt::join(fields, ","));
}

}  // namespace tablewright
