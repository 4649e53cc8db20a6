#include "model/encodings/word_fields.h"

#include <algorithm>
#include <climits>

#include "model/instructions/operands.h"

namespace tablewright {
namespace {

WideWord kept_bits(std::span<const FieldRun> runs) {
  unsigned width = 0;
  for (const FieldRun& run : runs) width = std::max(width, unsigned{run.from} + run.width);
  WideWord kept(width);
  for (const FieldRun& run : runs) kept.set(run.from, run.width);
  return kept;
}

}  // namespace

bool WordField::is_whole_operand(const OperandList& operands) const {
  return slot && operands.operands[operands.slots[*slot].operand].name == name;
}

std::vector<WordField> word_fields(const Encoding& encoding, unsigned size) {
  const unsigned width = 8 * size;
  std::vector<WordField> fields;
  for (const EncodedField& piece : encoding.fields) {
    const std::string_view name = piece.name.substr(piece.name.starts_with('$') ? 1 : 0);
    for (FieldRun run : piece.runs) {
      if (run.at >= width) continue;
      run.width = std::min<unsigned>(run.width, width - run.at);
      auto field = std::ranges::find(fields, name, &WordField::name);
      if (field == fields.end()) field = fields.insert(field, {name, piece.slot, piece.encoder});
      if (field->encoder.empty()) field->encoder = piece.encoder;
      field->runs.push_back(run);
    }
  }
  for (WordField& field : fields) field.kept = kept_bits(field.runs);
  std::ranges::sort(fields, {}, [](const WordField& it) {
    return std::pair(it.slot.value_or(UINT_MAX), it.name);
  });
  return fields;
}

void pack_field(const WordField& field, const WideWord& value, WideWord& word) {
  for (const FieldRun& run : field.runs) {
    for (unsigned bit = 0; bit < run.width; ++bit) {
      word.insert(run.at + bit, 1, value.test(run.from + bit) ? 1 : 0);
    }
  }
}

std::optional<WideWord> unpack_field(const WordField& field, const WideWord& word) {
  WideWord ones(field.width());
  WideWord zeros(field.width());
  for (const FieldRun& run : field.runs) {
    for (unsigned bit = 0; bit < run.width; ++bit) {
      (word.test(run.at + bit) ? ones : zeros).set(run.from + bit);
    }
  }
  return (ones & zeros).any() ? std::nullopt : std::optional(ones);
}

}  // namespace tablewright
