#include "model/encodings/encoding_reader.h"

#include <algorithm>

#include "base/limits.h"
#include "model/instructions/instruction.h"
#include "records/record.h"
#include "records/value_store.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

/// A run, and the field of the record that it is from, by position.
struct Placement {
  std::uint32_t field;
  FieldRun run;
};

using Placements = absl::InlinedVector<Placement, 32>;

/// The field of `record` that `variable` refers to, if it is one that an operand can supply.
std::optional<std::uint32_t> open_field(const Record& record, const Node& variable,
                                        const OperandList& operands) {
  const std::uint32_t field = record.layout().find(variable[0].symbol());
  if (field >= record.layout().size || record.at(field).is_complete()) return std::nullopt;
  // One that is declared with `field` may stay unset, so it needs no operand.
  const Field& declared = record.fields()[field];
  if (declared.open_ended && !operands.find_slot(record.store().symbols[declared.name])) {
    return std::nullopt;
  }
  return field;
}

/// Calls `use` with the run as it lies in the word. Reversed, it falls into single bits.
template <typename Use>
void place_run(const BitRun& run, const BitsView& inst, bool from_top, Use use) {
  if (!from_top) return use(FieldRun{run.at, run.from, run.width});
  for (unsigned i = 0; i < run.width; ++i) {
    use(FieldRun{static_cast<std::uint16_t>(inst.width() - 1 - run.at - i),
                 static_cast<std::uint16_t>(run.from + i), 1});
  }
}

/// By field, and then by position in the word.
Placements placements_of(const Record& source, const BitsView& inst, bool from_top,
                         const OperandList& operands) {
  Placements placements;
  for (const BitRun& run : inst.runs()) {
    const Node* variable = source.store().node_if(ValueKind::kVariable, run.source);
    if (variable == nullptr) continue;
    const std::optional<std::uint32_t> field = open_field(source, *variable, operands);
    if (!field) continue;
    place_run(run, inst, from_top, [&](FieldRun it) { placements.push_back({*field, it}); });
  }
  std::ranges::sort(placements, {},
                    [](const Placement& it) { return std::pair(it.field, it.run.at); });
  return placements;
}

void append_run(FieldRuns& runs, FieldRun run) {
  if (!runs.empty()) {
    FieldRun& last = runs.back();
    if (last.at + last.width == run.at && last.from + last.width == run.from) {
      last.width += run.width;
      return;
    }
  }
  runs.push_back(run);
}

std::vector<EncodedField> fields_of(const Record& source, const Placements& placements,
                                    const OperandList& operands) {
  std::vector<EncodedField> fields;
  fields.reserve(std::min(placements.size(), operands.slots.size()));
  std::optional<std::uint32_t> previous;
  for (const auto& [field, run] : placements) {
    if (std::exchange(previous, field) != field) {
      EncodedField& added = fields.emplace_back();
      added.name = source.store().symbols[source.fields()[field].name];
      added.slot = operands.find_slot(added.name);
      if (added.slot) added.encoder = operands.slots[*added.slot].encoder;
    }
    append_run(fields.back().runs, run);
  }
  return fields;
}

constexpr auto kMaxWidth = static_cast<std::int64_t>(limits::kBitWidth);

/// Walks an `Inst` that is a dag, from its least significant bit up.
class DagEncodingReader {
 public:
  DagEncodingReader(const Record& source, const Instruction& instruction)
      : source_(source), instruction_(instruction) {}

  Encoding read(const Dag& inst) && {
    add_dag(inst);
    Encoding encoding{.source = &source_,
                      .is_variable_length = true,
                      .fixed_mask = WideWord(width_),
                      .fixed_bits = WideWord(width_),
                      .unset_mask = WideWord(width_),
                      .fields = std::move(fields_)};
    for (const Constant& constant : constants_) {
      encoding.fixed_mask.set(constant.at, constant.width);
      encoding.fixed_bits.insert(constant.at, constant.width, constant.value);
    }
    return encoding;
  }

 private:
  /// Up to 64 fixed bits.
  struct Constant {
    unsigned at;
    unsigned width;
    std::uint64_t value;
  };

  [[noreturn]] void refuse(std::string_view code, ValueRef piece, std::string_view why) const {
    Diagnostic diagnostic =
        error(source_.where_set("Inst"), code, "{} in the encoding of '{}' {}",
              brief_text(source_.store(), piece.handle()), instruction_.name, why);
    diagnostic.note(instruction_.record->where, "'{}' is defined here", instruction_.name);
    fail(instruction_.record->with_expansions(std::move(diagnostic)));
  }

  /// Takes the next `count` bits of the word, and gives the first.
  std::uint16_t claim(std::int64_t count, ValueRef piece) {
    if (count > kMaxWidth - width_) {
      refuse("encoding-too-wide", piece, fmt::format("makes it over {} bits wide", kMaxWidth));
    }
    return std::exchange(width_, static_cast<std::uint16_t>(width_ + count));
  }

  void add_dag(const Dag& dag) {
    if (dag.has_op("ascend")) {
      for (std::size_t i = 0; i < dag.size(); ++i) add_piece(dag.argument(i));
    } else if (dag.has_op("descend")) {
      for (std::size_t i = dag.size(); i-- > 0;) add_piece(dag.argument(i));
    } else if (dag.has_op("operand")) {
      add_operand(dag);
    } else if (dag.has_op("slice")) {
      add_slice(dag);
    } else {
      refuse("encoding-bad-operator", dag.value(),
             "must start with 'ascend', 'descend', 'operand' or 'slice'");
    }
  }

  void add_piece(ValueRef piece) {
    if (const std::optional<Dag> dag = piece.as_dag()) {
      add_dag(*dag);
    } else if (const std::optional<bool> bit = piece.as_bit()) {
      constants_.push_back({claim(1, piece), 1, *bit ? 1U : 0U});
    } else if (const std::optional<BitsView> bits = piece.as_bits()) {
      if (!bits->all_known())
        refuse("encoding-unknown-bits", piece, "has bits that are not 0 or 1");
      for (unsigned lsb = 0; lsb < bits->width(); lsb += 64) {
        const unsigned count = std::min(bits->width() - lsb, 64U);
        constants_.push_back({claim(count, piece), count, bits->ones_word(lsb / 64)});
      }
    } else {
      refuse("encoding-bad-piece", piece,
             "has no width; write bits such as 0b0101, an 'operand' or a 'slice'");
    }
  }

  static std::optional<std::int64_t> int_at(const Dag& dag, std::size_t i) {
    return i < dag.size() ? dag.argument(i).as_int() : std::nullopt;
  }

  static std::optional<std::string_view> leading_string(const Dag& dag) {
    return dag.size() > 0 ? dag.argument(0).as_string() : std::nullopt;
  }

  void add_operand(const Dag& dag) {
    const std::optional<std::string_view> name = leading_string(dag);
    const std::optional<std::int64_t> width = int_at(dag, 1);
    if (!name || !width || *width <= 0) {
      refuse("encoding-bad-operand", dag.value(),
             "must read (operand \"$name\", width), with a width of 1 or more");
    }
    require_only_methods(dag, 2);
    add_field(*name, {claim(*width, dag.value()), 0, static_cast<std::uint16_t>(*width)}, dag);
  }

  void add_slice(const Dag& dag) {
    const std::optional<std::string_view> name = leading_string(dag);
    const std::int64_t first = int_at(dag, 1).value_or(-1);
    const std::int64_t second = int_at(dag, 2).value_or(-1);
    const auto [low, high] = std::minmax(first, second);
    if (!name || low < 0 || high >= kMaxWidth) {
      refuse("encoding-bad-slice", dag.value(),
             fmt::format("must read (slice \"$name\", high, low), with bits from 0 to {}",
                         kMaxWidth - 1));
    }
    require_only_methods(dag, 3);
    const auto width = static_cast<std::uint16_t>(high - low + 1);
    add_field(*name, {claim(width, dag.value()), static_cast<std::uint16_t>(low), width}, dag);
  }

  void require_only_methods(const Dag& dag, std::size_t first) const {
    for (std::size_t i = first; i < dag.size(); ++i) {
      const std::optional<Dag> option = dag.argument(i).as_dag();
      if (option && (option->has_op("encoder") || option->has_op("decoder"))) continue;
      refuse("encoding-bad-method", dag.argument(i),
             R"(must read (encoder "name") or (decoder "name"))");
    }
  }

  void add_field(std::string_view name, FieldRun run, const Dag& dag) {
    EncodedField field{.name = name, .slot = slot_of(name), .runs = {run}};
    field.encoder = method_of(dag, "encoder");
    field.decoder = method_of(dag, "decoder");
    if (field.encoder.empty() && field.slot) {
      field.encoder = instruction_.operands->slots[*field.slot].encoder;
    }
    fields_.push_back(std::move(field));
  }

  std::optional<unsigned> slot_of(std::string_view reference) const {
    try {
      return instruction_.operands->resolve(reference, OperandList::Whole::kAllowed,
                                            *instruction_.record);
    } catch (const Failure&) {
      return std::nullopt;  // `require_operand` gives the reason to whoever needs it.
    }
  }

  /// The name in the last `(encoder "name")` or `(decoder "name")` of `dag`, or empty.
  std::string_view method_of(const Dag& dag, std::string_view role) const {
    std::string_view method;
    for (std::size_t i = 0; i < dag.size(); ++i) {
      const std::optional<Dag> option = dag.argument(i).as_dag();
      if (!option || !option->has_op(role)) continue;
      const std::optional<std::string_view> name = leading_string(*option);
      if (!name) refuse("encoding-bad-method", option->value(), "needs a C++ method's name");
      method = *name;
    }
    return method;
  }

  const Record& source_;
  const Instruction& instruction_;
  std::uint16_t width_ = 0;
  std::vector<Constant> constants_;
  std::vector<EncodedField> fields_;
};

}  // namespace

Encoding encoding_from_bits(const Record& source, const BitsView& inst, bool from_top,
                            const OperandList& operands) {
  const unsigned width = inst.width();
  WideWord known(width);
  WideWord ones(width);
  for (unsigned lsb = 0; lsb < width; lsb += 64) {
    const unsigned count = std::min(width - lsb, 64U);
    known.insert(lsb, count, inst.known_word(lsb / 64));
    ones.insert(lsb, count, inst.ones_word(lsb / 64));
  }
  WideWord assigned = known;
  bool has_expression = false;
  for (const BitRun& run : inst.runs()) {
    assigned.set(run.at, run.width);
    has_expression |= source.store().node_if(ValueKind::kVariable, run.source) == nullptr;
  }

  const auto oriented = [&](const WideWord& word) { return from_top ? word.reversed() : word; };
  return {.source = &source,
          .has_expression = has_expression,
          .fixed_mask = oriented(known),
          .fixed_bits = oriented(ones),
          .unset_mask = oriented(~assigned),
          .fields = fields_of(source, placements_of(source, inst, from_top, operands), operands)};
}

FieldRuns runs_from(const Record& source, const BitsView& inst, bool from_top,
                    std::array<Symbol, 2> fields) {
  absl::InlinedVector<FieldRun, 32> pieces;
  for (const BitRun& run : inst.runs()) {
    const Node* variable = source.store().node_if(ValueKind::kVariable, run.source);
    if (variable == nullptr || std::ranges::count(fields, (*variable)[0].symbol()) == 0) continue;
    place_run(run, inst, from_top, [&](FieldRun piece) { pieces.push_back(piece); });
  }
  if (from_top) std::ranges::reverse(pieces);
  FieldRuns runs;
  for (const FieldRun piece : pieces) append_run(runs, piece);
  return runs;
}

Encoding encoding_from_dag(const Record& source, const Dag& inst, const Instruction& instruction) {
  return DagEncodingReader(source, instruction).read(inst);
}

}  // namespace tablewright
