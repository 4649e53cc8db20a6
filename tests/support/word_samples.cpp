#include "support/word_samples.h"

#include <fmt/format.h>

#include <filesystem>
#include <map>

#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "records/record.h"
#include "support/places.h"

namespace tablewright::test {

LoadedTarget::LoadedTarget(const std::string& file, std::vector<std::string> folders)
    : description(fmt::format("include \"{}\"\n", file), std::move(folders)),
      target(description.records()) {}

LoadedTarget LoadedTarget::from_checkout(const std::string& path) {
  const std::filesystem::path root = llvm_checkout() + "/lib/Target/" + path;
  return {root.filename(), {root.parent_path(), llvm_checkout() + "/include"}};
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

Reading Sampler::encode_any(const DecoderEntry& entry, const WordOptions& options) {
  const HardwareMode* mode = entry.encoding.mode != nullptr ? entry.encoding.mode : options.mode;
  std::map<unsigned, std::string> by_slot;
  std::vector<std::string> assignments;
  const StoredEncoding stored =
      Storage(target_, options.endian).of(*entry.instruction, entry.encoding);
  for (const WordField& field : word_fields(stored, stored.size)) {
    std::string value = any_value(entry, field, mode);
    if (field.slot) {
      const auto tied_to = entry.instruction->operands->slots[*field.slot].tied_to;
      if (tied_to && by_slot.contains(*tied_to)) value = by_slot[*tied_to];
      by_slot[*field.slot] = value;
    }
    assignments.push_back(fmt::format("{}={}", field.name, value));
  }
  return encode(target_, *entry.instruction, entry.encoding, assignments, options);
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

std::string bytes_text(const Reading& reading) {
  return fmt::format("{:#04x}", fmt::join(reading.order.to_bytes(reading.word), ","));
}

}  // namespace tablewright::test
