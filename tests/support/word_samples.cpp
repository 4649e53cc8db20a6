#include "support/word_samples.h"

#include <fmt/format.h>

#include <filesystem>
#include <map>

#include "explore/words/decode.h"
#include "explore/words/fields.h"
#include "model/encodings/encodings.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "records/record.h"
#include "support/places.h"

namespace tablewright::test {

LoadedTarget::LoadedTarget(const std::string& file, std::vector<std::string> folders,
                           Description::Meanings meanings)
    : description(fmt::format("include \"{}\"\n", file), std::move(folders), meanings),
      target(description.records()) {}

LoadedTarget LoadedTarget::from_checkout(const std::string& path, Description::Meanings meanings) {
  const std::filesystem::path root = llvm_checkout() + "/lib/Target/" + path;
  return {root.filename(), {root.parent_path(), llvm_checkout() + "/include"}, meanings};
}

std::vector<const DecoderEntry*> LoadedTarget::entries() const {
  std::vector<const DecoderEntry*> all;
  for (const DecoderEntry& entry : target.part<Decoding>().all()) all.push_back(&entry);
  return all;
}

std::vector<const DecoderEntry*> Sampler::choose(std::vector<const DecoderEntry*> entries,
                                                 std::size_t count) {
  count = std::min(count, entries.size());
  for (std::size_t i = 0; i < count; ++i) {
    std::swap(entries[i], entries[i + random_() % (entries.size() - i)]);
  }
  entries.resize(count);
  return entries;
}

Reading Sampler::encode_any(const DecoderEntry& entry, std::optional<Endian> endian) {
  std::map<unsigned, std::string> by_slot;
  std::vector<std::string> assignments;
  const StoredEncoding stored = Storage(target_, endian).of(*entry.instruction, entry.encoding);
  for (const WordField& field : word_fields(stored, stored.size)) {
    std::string value = any_value(entry, field, entry.encoding.mode);
    if (field.slot) {
      const auto tied_to = entry.instruction->operands->slots[*field.slot].tied_to;
      if (tied_to && by_slot.contains(*tied_to)) value = by_slot[*tied_to];
      by_slot[*field.slot] = value;
    }
    assignments.push_back(fmt::format("{}={}", field.name, value));
  }
  return encode(reader_, *entry.instruction, entry.encoding, assignments, {endian, true});
}

std::string Sampler::any_value(const DecoderEntry& entry, const WordField& field,
                               const HardwareMode* mode) {
  if (std::optional<RegisterField> registers =
          register_field(target_, *entry.instruction, field, mode)) {
    std::vector<RegisterChoice>& choices = registers->choices;
    std::erase_if(choices, [](const RegisterChoice& it) { return !it.value; });
    return choices[random_() % choices.size()].named->name;
  }
  // ARM's conditions end at 13. A branch with 14, "always", is another instruction, while Thumb's
  // post-encoders allow nothing else.
  const OperandList& operands = *entry.instruction->operands;
  if (field.slot && field.kept == WideWord(4, 0xf) &&
      operands.operands[operands.slots[*field.slot].operand].is_predicate) {
    const bool is_rewritten = !entry.instruction->record->get_string("PostEncoderMethod").empty();
    return std::to_string(is_rewritten ? 14 : random_() % 14);
  }
  WideWord value(field.width());
  for (unsigned bit = 0; bit < field.width(); ++bit) {
    if (random_() % 2 != 0) value.set(bit);
  }
  return number_text(value & field.kept);
}

Reading encode_raw(const Target& target, std::string_view name,
                   std::span<const std::string> assignments, std::optional<Endian> endian) {
  const Instruction instruction =
      InstructionReader(target.records()).read(*target.records().find_record(name));
  const InstructionEncodings all = EncodingReader(target).read(instruction);
  meanings::MeaningReader reader(target, FeatureChoice(target));
  const Reading made =
      encode(reader, instruction, all.encodings.front(), assignments, {endian, true});
  // The rest of it points to the locals.
  return {nullptr, nullptr, made.word, made.order};
}

std::vector<Reading> first_readings(const Target& target, const std::vector<std::string>& groups,
                                    std::optional<Endian> endian) {
  meanings::Catalogue catalogue(target, FeatureChoice(target), endian);
  const std::vector<Stretch> stretches = decode(catalogue, MachineCode(groups));
  std::vector<Reading> readings;
  for (const meanings::CatalogueMatch& match : stretches.front().matches) {
    readings.push_back(reading_of(catalogue, match));
  }
  return readings;
}

std::string bytes_text(const Reading& reading) {
  return fmt::format("{:#04x}", fmt::join(reading.order.to_bytes(reading.word), ","));
}

}  // namespace tablewright::test
