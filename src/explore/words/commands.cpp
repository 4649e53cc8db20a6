// `tablewright decode` and `tablewright encode`. docs/encodings/bytes.md describes both.
#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "base/limits.h"
#include "command/command.h"
#include "command/lookup.h"
#include "explore/words/code_reader.h"
#include "explore/words/encode.h"
#include "model/encodings/encodings.h"
#include "model/hardware_modes.h"
#include "model/target.h"

namespace tablewright {
namespace {

using meanings::Catalogue;
using meanings::CatalogueMatch;

/// Goes up when a key of the JSON is removed or changes its meaning.
constexpr unsigned kSchemaVersion = 1;

constexpr Flag kMode{.name = "mode", .help = "The hardware mode, such as RV64"};
constexpr Flag kDecodeFormat{
    .name = "format",
    .help = "text, json, or asm for a line of assembly each; with --input, asm is the default",
    .default_value = "text",
    .choices = "text, json, asm"};
constexpr Flag kInput{.name = "input", .help = "Read raw code from this file; - is standard input"};
constexpr Flag kRaw{
    .name = "raw", .help = "Take each number as the field's raw bits", .kind = Flag::kSwitch};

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

FeatureChoice features_of(const Query& query) {
  return feature_flags(query.target, query.flags, chosen_mode(query));
}

std::string stretches_text(Catalogue& catalogue, std::span<const Stretch> stretches) {
  const auto is_none = [](const Stretch& it) { return it.matches.empty(); };
  if (std::ranges::all_of(stretches, is_none)) return "No instruction matches.\n";
  std::vector<std::string> parts;
  for (const Stretch& stretch : stretches) {
    std::string heading = stretches.size() > 1 ? fmt::format("At byte {}:\n", stretch.offset) : "";
    if (is_none(stretch)) parts.push_back(heading + "No instruction matches.\n");
    for (const CatalogueMatch& match : stretch.matches) {
      parts.push_back(std::exchange(heading, "") +
                      reading_text(catalogue.target(), reading_of(catalogue, match)));
    }
  }
  return fmt::to_string(fmt::join(parts, "\n"));
}

std::string stretches_json(Catalogue& catalogue, std::span<const Stretch> stretches) {
  const auto fill_match = [&](JsonWriter& json, const CatalogueMatch& it) {
    fill_reading(json, catalogue.target(), reading_of(catalogue, it));
  };
  const auto fill_stretch = [&](JsonWriter& json, const Stretch& it) {
    json.member("offset", it.offset);
    json.key("matches").objects(it.matches, fill_match, JsonWriter::kRows);
  };
  return json_document(JsonWriter::kCompact, [&](JsonWriter& json) {
    json.member("version", kSchemaVersion);
    json.member("size", stretches.back().offset + stretches.back().size);
    json.key("matches").objects(stretches.front().matches, fill_match, JsonWriter::kRows);
    json.key("following").objects(stretches.subspan(1), fill_stretch);
  });
}

Answer describe(Catalogue& catalogue, std::span<const Stretch> stretches, std::string_view format) {
  return {(format == "json" ? stretches_json : stretches_text)(catalogue, stretches),
          stretches.front().matches.empty()};
}

Answer decode_arguments(const Query& query) {
  const std::string_view format = query.flags.text(kDecodeFormat);
  const MachineCode code(query.arguments);
  Catalogue catalogue(query.target, features_of(query), endian_flag(query.flags));
  const std::vector<Stretch> stretches = decode(catalogue, code);
  if (format != "asm") return describe(catalogue, stretches, format);
  std::string text;
  for (const Stretch& it : stretches) {
    const std::optional<Endian> endian = catalogue.endian();
    if (it.is_valid) {
      catalogue.write(it.matches.front(), text);
    } else if (endian) {
      write_directive(code.bytes(it.offset, it.size, *endian), text);
    } else {
      ask_for_endian(query.target);
    }
    text += '\n';
  }
  return {std::move(text)};
}

Answer decode_file(const Query& query) {
  const std::string_view path = query.flags.text(kInput);
  const std::string_view format =
      query.flags.has(kDecodeFormat) ? query.flags.text(kDecodeFormat) : "asm";
  if (query.input.starts_with("\177ELF")) {
    fail(Location::kNowhere, "bad-bytes",
         "'{}' is an ELF file, and not raw code; llvm-objcopy -O binary -j .text takes that out",
         path);
  }
  if (format != "asm" &&
      (query.input.empty() || query.input.size() > limits::kDescribedCodeBytes)) {
    fail(Location::kNowhere, query.input.empty() ? "bad-bytes" : "too-large",
         "'{}' has {} bytes, and --format {} takes from 1 to {}", path, query.input.size(), format,
         limits::kDescribedCodeBytes);
  }
  const std::span code(reinterpret_cast<const std::uint8_t*>(query.input.data()),
                       query.input.size());
  Catalogue catalogue(query.target, for_whole_file(query.target, features_of(query)),
                      endian_flag(query.flags));
  CodeReader reader(catalogue);
  if (format == "asm") return {reader.disassemble(code)};
  return describe(catalogue, reader.stretches(code), format);
}

Answer run_decode(const Query& query) {
  if (query.flags.has(kInput) == !query.arguments.empty()) {
    fail(Location::kNowhere, "usage", "give either BYTES... or --input FILE");
  }
  refuse_x86(query.target);
  if (query.target.part<Decoding>().all().empty()) {
    fail(query.records.start(), "no-inst-bits",
         "no instruction can be decoded; that takes an 'Inst' and a 'Size'");
  }
  return query.flags.has(kInput) ? decode_file(query) : decode_arguments(query);
}

Answer run_encode(const Query& query) {
  const bool as_json = query.flags.text(kTextOrJson) == "json";
  const FeatureChoice features = features_of(query);
  refuse_x86(query.target);
  const Record& record = find_instruction(query.records, query.arguments.front());
  const Instruction instruction = InstructionReader(query.records).read(record);
  if (instruction.is_pseudo()) {
    fail(record.error("no-encoding", "'{}' is a pseudo-instruction, so it has no encoding",
                      record.name()));
  }
  if (features.is_complete()) require_features(query.target, features, record);
  const InstructionEncodings encodings = EncodingReader(query.target).read(instruction);
  const Encoding& encoding = encoding_in_mode(
      encodings,
      query.flags.has(kMode) ? features.mode() : meanings::encoding_mode(query.target, features));
  meanings::MeaningReader reader(query.target, features);
  const Reading reading = encode(
      reader, instruction, encoding, query.arguments.subspan(1),
      {.endian = endian_flag(query.flags), .is_raw = query.flags.is_on(kRaw), .wants_text = true});
  if (!as_json) return {reading_text(query.target, reading)};
  return {json_document(JsonWriter::kCompact, [&](JsonWriter& json) {
    json.member("version", kSchemaVersion);
    json.key("instruction").object([&] { fill_reading(json, query.target, reading); });
  })};
}

}  // namespace

extern const Command kDecodeCommand{
    .name = "decode",
    .help = "List the instructions that some bytes could be, or disassemble raw code",
    .run = run_decode,
    .flags = {&kDecodeFormat, &kInput, &kFeaturesFlag, &kProcessorFlag, &kMode, &kEndianFlag},
    .arguments = {.name = "BYTES...",
                  .help = "As objdump or llvm-mc prints them: 13 05 10 00, 0x13,0x05 or f240 0000",
                  .most = kAnyCount},
    .input_flag = &kInput,
    .reads_meanings = true};

extern const Command kEncodeCommand{
    .name = "encode",
    .help = "Make an instruction's bytes from the values of its fields",
    .run = run_encode,
    .flags = {&kTextOrJson, &kRaw, &kFeaturesFlag, &kProcessorFlag, &kMode, &kEndianFlag},
    .arguments = {.name = "NAME FIELD=VALUE...",
                  .help = "An instruction, and a number or a name for each of its fields",
                  .least = 1,
                  .most = kAnyCount},
    .reads_meanings = true};

}  // namespace tablewright
