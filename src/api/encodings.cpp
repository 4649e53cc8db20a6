#include "model/encodings/encodings.h"

#include "api/loaded.h"
#include "base/system/threads.h"
#include "model/encodings/stored_encoding.h"
#include "model/instructions/instruction_set.h"
#include "model/subtarget/hardware_modes.h"

namespace tablewright::api {
namespace {

std::vector<std::uint64_t> limbs_of(const WideWord& word) {
  return {word.limbs().begin(), word.limbs().end()};
}

std::vector<BitRun> runs_of(std::span<const FieldRun> runs) {
  std::vector<BitRun> copies;
  for (const FieldRun run : runs) copies.push_back({run.at, run.from, run.width});
  return copies;
}

Encoding public_form(const detail::Loaded& loaded, const InstructionEncodings& read,
                     const StoredEncoding& encoding) {
  std::vector<EncodedField> fields;
  for (const tablewright::EncodedField& field : encoding.fields) {
    fields.push_back({field.name, field.encoder, runs_of(field.runs)});
  }
  return {.instruction = detail::Access::wrap(&loaded, read.instruction->record),
          .mode = encoding.mode != nullptr ? encoding.mode->name : "",
          .width = encoding.width(),
          .byte_size = encoding.size,
          .fixed_mask = limbs_of(encoding.fixed_mask),
          .fixed_bits = limbs_of(encoding.fixed_bits),
          .fields = std::move(fields),
          .post_encoder = read.post_encoder,
          .memory = encoding.order.endian ? runs_of(encoding.order.runs_in_memory())
                                          : std::vector<BitRun>()};
}

void read_all(const detail::Loaded& loaded, std::optional<tablewright::Endian> endian,
              std::vector<Encoding>& all, Diagnostics& faults) {
  const EncodingReader reader(*loaded.target);
  const Storage storage(*loaded.target, endian);
  for (const Instruction& instruction : loaded.target->part<InstructionSet>().real()) {
    if (!reader.has_encoding(instruction)) continue;
    faults.attempt([&] {
      const InstructionEncodings read = reader.read(instruction);
      for (const tablewright::Encoding& encoding : read.encodings) {
        all.push_back(public_form(loaded, read, storage.of(instruction, encoding)));
      }
    });
  }
}

}  // namespace

std::optional<std::vector<std::uint8_t>> Encoding::bytes_of(
    const std::vector<std::uint64_t>& word) const {
  if (memory.empty() && byte_size > 0) return std::nullopt;
  std::vector<std::uint8_t> bytes(byte_size);
  for (const BitRun& run : memory) {
    for (unsigned from = run.from, at = run.at; at < run.at + run.width; ++from, ++at) {
      if (from / 64 < word.size()) bytes[at / 8] |= (word[from / 64] >> from % 64 & 1) << at % 8;
    }
  }
  return bytes;
}

Encodings Description::encodings(std::optional<Endian> endian) const {
  Encodings result;
  if (!ok()) return result;
  std::optional<tablewright::Endian> chosen;
  if (endian)
    chosen = endian == Endian::kBig ? tablewright::Endian::kBig : tablewright::Endian::kLittle;
  Diagnostics faults;
  faults.attempt(
      [&] { run_on_large_stack([&] { read_all(*loaded_, chosen, result.all, faults); }); });
  result.diagnostics = detail::publish(faults, loaded_->set->sources);
  return result;
}

}  // namespace tablewright::api
