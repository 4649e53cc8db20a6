// `tablewright decode` and `tablewright encode`.
#include <fmt/format.h>

#include <algorithm>

#include "command/command.h"
#include "command/lookup.h"
#include "explore/words/machine_code.h"
#include "explore/words/reading_text.h"
#include "model/encodings/encodings.h"
#include "model/instructions/instruction.h"
#include "model/subtarget/hardware_modes.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// Goes up when a key of the JSON is removed or changes its meaning.
constexpr unsigned kSchemaVersion = 1;

constexpr Flag kMode{.name = "mode", .help = "The hardware mode, such as RV64"};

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
