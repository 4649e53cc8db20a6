// `tablewright decode` and `tablewright encode`, and how they print a reading.
// docs/encodings/bytes.md describes both forms.
#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "base/json_writer.h"
#include "command/command.h"
#include "command/lookup.h"
#include "explore/words/reading.h"
#include "model/encodings/decoding.h"
#include "model/encodings/encodings.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction.h"
#include "model/instructions/instruction_records.h"
#include "model/registers/registers.h"
#include "model/subtarget/features.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// Goes up when a key of the JSON is removed or changes its meaning.
constexpr unsigned kSchemaVersion = 1;

constexpr Flag kMode{.name = "mode", .help = "The hardware mode, such as RV64"};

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

/// Whole lines.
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

const HardwareMode* chosen_mode(const Query& query) {
  if (!query.flags.has(kMode)) return nullptr;
  const std::string_view name = query.flags.text(kMode);
  std::vector<std::string_view> names;
  for (const HardwareMode& mode : query.target.part<HardwareModes>().all()) {
    if (mode.name == name) return &mode;
    names.push_back(mode.name);
  }
  fail(Location::kNowhere, "unknown-mode", "there is no hardware mode '{}'; the modes are {}", name,
       fmt::join(names, ", "));
}

WordOptions options_of(const Query& query) {
  return {endian_flag(query.flags), chosen_mode(query)};
}

std::string matches_text(const Target& target, std::span<const Reading> readings,
                         std::size_t size) {
  if (readings.empty()) return "No instruction matches.\n";
  std::vector<std::string> parts;
  if (readings.front().size() < size) {
    parts.push_back(fmt::format("No instruction takes all {} bytes. They start with:\n", size));
  }
  for (const Reading& reading : readings) parts.push_back(reading_text(target, reading));
  return fmt::to_string(fmt::join(parts, "\n"));
}

std::string matches_json(const Target& target, std::span<const Reading> readings,
                         std::size_t size) {
  const auto fill = [&](JsonWriter& json, const Reading& it) { fill_reading(json, target, it); };
  return json_document(JsonWriter::kCompact, [&](JsonWriter& json) {
    json.member("version", kSchemaVersion);
    json.member("size", size);
    json.key("matches").objects(readings, fill, JsonWriter::kRows);
  });
}

Answer run_decode(const Query& query) {
  const auto print = query.flags.text(kTextOrJson) == "json" ? matches_json : matches_text;
  const MachineCode code(query.arguments);
  const std::vector<Reading> readings = decode(query.target, code, options_of(query));
  return {print(query.target, readings, code.size()), readings.empty()};
}

Answer run_encode(const Query& query) {
  const bool as_json = query.flags.text(kTextOrJson) == "json";
  const WordOptions options = options_of(query);
  refuse_x86(query.target);
  const Record& record = find_instruction(query.records, query.arguments.front());
  const Instruction instruction = InstructionReader(query.records).read(record);
  if (instruction.is_pseudo()) {
    fail(record.error("no-encoding", "'{}' is a pseudo-instruction, so it has no encoding",
                      record.name()));
  }
  const InstructionEncodings encodings = EncodingReader(query.target).read(instruction);
  const Encoding& encoding = encoding_in_mode(encodings, options.mode);
  const Reading reading =
      encode(query.target, instruction, encoding, query.arguments.subspan(1), options);
  if (!as_json) return {reading_text(query.target, reading)};
  return {json_document(JsonWriter::kCompact, [&](JsonWriter& json) {
    json.member("version", kSchemaVersion);
    json.key("instruction").object([&] { fill_reading(json, query.target, reading); });
  })};
}

}  // namespace

extern const Command kDecodeCommand{
    .name = "decode",
    .help = "List the instructions that some bytes could be",
    .run = run_decode,
    .flags = {&kTextOrJson, &kMode, &kEndianFlag},
    .arguments = {.name = "BYTES...",
                  .help = "As objdump or llvm-mc prints them: 13 05 10 00, 0x13,0x05 or f240 0000",
                  .least = 1,
                  .most = kAnyCount}};

extern const Command kEncodeCommand{
    .name = "encode",
    .help = "Make an instruction's bytes from the values of its fields",
    .run = run_encode,
    .flags = {&kTextOrJson, &kMode, &kEndianFlag},
    .arguments = {.name = "NAME FIELD=VALUE...",
                  .help = "An instruction, and a number or a register for each of its fields",
                  .least = 1,
                  .most = kAnyCount}};

}  // namespace tablewright
