#include "model/encodings/encodings.h"

#include "api/loaded.h"
#include "base/large_stack.h"
#include "model/encodings/byte_order.h"
#include "model/instructions/instruction_set.h"
#include "model/subtarget/hardware_modes.h"

namespace tablewright::api {
namespace {

std::vector<std::uint64_t> limbs_of(const WideWord& word) {
  return {word.limbs().begin(), word.limbs().end()};
}

std::vector<EncodedField> fields_of(const tablewright::Encoding& encoding) {
  std::vector<EncodedField> fields;
  for (const tablewright::EncodedField& field : encoding.fields) {
    std::vector<BitRun> runs;
    for (const FieldRun run : field.runs) runs.push_back({run.at, run.from, run.width});
    fields.push_back({field.name, field.encoder, std::move(runs)});
  }
  return fields;
}

void append(const detail::Loaded& loaded, const InstructionEncodings& read,
            std::vector<Encoding>& all) {
  for (const tablewright::Encoding& encoding : read.encodings) {
    all.push_back({.instruction = detail::Access::wrap(&loaded, read.instruction->record),
                   .mode = encoding.mode != nullptr ? encoding.mode->name : "",
                   .width = encoding.width(),
                   .byte_size = byte_size_of(encoding),
                   .fixed_mask = limbs_of(encoding.fixed_mask),
                   .fixed_bits = limbs_of(encoding.fixed_bits),
                   .fields = fields_of(encoding),
                   .post_encoder = read.post_encoder});
  }
}

void read_all(const detail::Loaded& loaded, std::vector<Encoding>& all, Diagnostics& faults) {
  const EncodingReader reader(*loaded.target);
  for (const Instruction& instruction : loaded.target->part<InstructionSet>().real()) {
    if (!reader.has_encoding(instruction)) continue;
    faults.attempt([&] { append(loaded, reader.read(instruction), all); });
  }
}

}  // namespace

Encodings Description::encodings() const {
  Encodings result;
  if (!ok()) return result;
  Diagnostics faults;
  faults.attempt([&] { run_on_large_stack([&] { read_all(*loaded_, result.all, faults); }); });
  result.diagnostics = detail::publish(faults, loaded_->set->sources);
  return result;
}

}  // namespace tablewright::api
