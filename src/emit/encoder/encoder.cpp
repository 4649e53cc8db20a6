// -gen-emitter: plans the function that turns an `MCInst` into its word, and picks a printer.
#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "base/names.h"
#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/encoder/plan.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "records/provenance.h"

namespace tablewright {
namespace {

/// Otherwise the labels of a case are in the order of opcodes.
constexpr Releases kLabelsByName = until(kLlvm21);
/// Words of over 64 bits are pooled, where that saves room.
constexpr Releases kPoolsWideWords = after(kLlvm22);

/// An instruction's encodings, compared without their fixed bits.
struct Shape {
  const InstructionEncodings* of;

  bool operator==(const Shape& other) const {
    const auto alike = [](const Encoding& a, const Encoding& b) {
      return a.mode == b.mode && a.fields == b.fields;
    };
    return of->post_encoder == other.of->post_encoder &&
           std::ranges::equal(of->encodings, other.of->encodings, alike);
  }
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const Shape& shape) {
    return Hash::combine(std::move(hash), shape.of->encodings.front().fields);
  }
};

/// The order of both labels and errors, which is the reference's: emitter/dag.td.
std::vector<const InstructionEncodings*> in_label_order(const EncoderPlan& plan) {
  const Encodings& encodings = plan.encodings;
  std::vector<const InstructionEncodings*> ordered;
  ordered.reserve(encodings.all().size());
  for (const InstructionEncodings& entry : encodings.all()) ordered.push_back(&entry);
  if (encodings.are_variable_length() || kLabelsByName.has(plan.release)) {
    std::ranges::sort(ordered, natural_less,
                      [](const InstructionEncodings* entry) { return entry->instruction->name; });
  }
  return ordered;
}

/// An encoder of words of up to 64 bits also gets each operand's value as 64 bits.
void require_within_64_bits(const Instruction& instruction, const EncodedField& field) {
  for (const FieldRun& run : field.runs) {
    if (run.from + run.width <= 64) continue;
    fail(instruction.record->error(
        "operand-bit-out-of-range",
        "'{}' encodes bit {} of '{}', but operands have 64 bits unless some 'Inst' is wider",
        instruction.name, std::max(unsigned{run.from}, 64U), field.name));
  }
}

void require_enabled(const Instruction& instruction, const EncodedField& field) {
  if (!instruction.operands->slots[field.slot.value_or(0)].is_encoding_disabled) return;
  const Record& record = *instruction.record;
  fail(record
           .error("disabled-operand", "'{}' encodes '{}', but lists it in 'DisableEncoding'",
                  instruction.name, field.name)
           .note(where_given(record, "DisableEncoding"), "'DisableEncoding' was set here"));
}

void check_fields(const InstructionEncodings& entry, bool is_narrow, Diagnostics& faults) {
  for (const Encoding& encoding : entry.encodings) {
    faults.attempt([&] { require_no_computed_bit(*entry.instruction, encoding); });
    for (const EncodedField& field : encoding.fields) {
      faults.attempt([&] {
        require_operand(*entry.instruction, encoding, field);
        if (!encoding.is_variable_length) require_enabled(*entry.instruction, field);
        if (is_narrow) require_within_64_bits(*entry.instruction, field);
      });
    }
  }
}

/// Nothing unless the pool and its indices are smaller than the plain tables.
std::optional<WordPool> pool_words(const EncoderPlan& plan) {
  const unsigned width = plan.encodings.max_width();
  WordPool pool;
  absl::flat_hash_map<std::vector<std::uint64_t>, unsigned> index_of;
  for (const HardwareMode* mode : plan.table_modes) {
    std::vector<unsigned>& table = pool.tables.emplace_back();
    for (const InstructionEncodings& entry : plan.encodings.all()) {
      const Encoding* encoding = entry.in_mode(*mode);
      WideWord word = encoding != nullptr ? encoding->fixed_bits.resized(width) : WideWord(width);
      const auto [found, is_new] =
          index_of.try_emplace({word.limbs().begin(), word.limbs().end()}, pool.words.size());
      if (is_new) pool.words.push_back(std::move(word));
      table.push_back(found->second);
    }
  }
  const std::size_t last = pool.words.size() - 1;
  pool.index_type = unsigned_type_for(last);
  const std::size_t index_size = last <= UINT8_MAX ? 1 : last <= UINT16_MAX ? 2 : 4;
  const std::size_t word_size = 8 * words_for(width);
  const std::size_t rows = pool.tables.size() * plan.encodings.all().size();
  if (pool.words.size() * word_size + rows * index_size >= rows * word_size) return std::nullopt;
  return pool;
}

void plan_fixed_bits(const Target& target, EncoderPlan& plan) {
  plan.table_modes = {&target.part<HardwareModes>().all().front()};
  for (const HardwareMode* mode : plan.encodings.modes()) {
    if (!mode->is_default()) plan.table_modes.push_back(mode);
  }
  if (plan.encodings.max_width() > 64 && kPoolsWideWords.has(plan.release)) {
    plan.pool = pool_words(plan);
  }
}

/// Throws a `Failure`.
EncoderPlan plan_encoder(const Target& target) {
  const auto& definition = target.part<TargetDefinition>();
  EncoderPlan plan{definition.name,
                   target.release(),
                   target.part<InstructionSet>(),
                   target.part<Encodings>(),
                   {}};
  if (plan.encodings.all().empty()) {
    fail(definition.record.error("nothing-to-encode",
                                 "'{}' has nothing to encode: all its instructions are pseudos",
                                 definition.name));
  }

  plan.has_other_modes =
      std::ranges::any_of(target.part<HardwareModes>().all(), [&](const HardwareMode& it) {
        return !it.is_default() && std::ranges::count(plan.encodings.modes(), &it) == 0;
      });
  const bool is_narrow = !plan.encodings.are_variable_length() && plan.encodings.max_width() <= 64;
  Diagnostics faults;
  absl::flat_hash_map<Shape, std::size_t> case_of;
  unsigned rank = 0;
  for (const InstructionEncodings* entry : in_label_order(plan)) {
    check_fields(*entry, is_narrow, faults);
    if (faults.is_full()) break;
    const auto [found, is_new] = case_of.try_emplace(Shape{entry}, plan.cases.size());
    if (is_new) plan.cases.push_back({entry, {}});
    plan.cases[found->second].labels.push_back({rank++, entry->instruction->qualified_name()});
  }
  faults.fail_on_errors();
  if (!plan.encodings.are_variable_length()) plan_fixed_bits(target, plan);
  return plan;
}

Output generate_encoder(const Job& job) {
  const EncoderPlan plan = plan_encoder(job.target);
  CodeWriter out;
  write_banner(out, fmt::format("The machine code encoder of {}.", plan.target_name));
  if (plan.encodings.are_variable_length()) {
    print_variable_length_encoder(plan, out);
  } else {
    print_fixed_length_encoder(plan, out);
  }
  return {out.take()};
}

}  // namespace

extern const Action kGenEmitter{
    .name = "gen-emitter", .help = "Generate the encoder of machine code", .run = generate_encoder};

}  // namespace tablewright
