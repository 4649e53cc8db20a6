#include "model/meanings/instruction_meaning.h"

#include <algorithm>
#include <bit>

#include "model/instructions/instruction.h"
#include "model/registers/written_classes.h"
#include "model/target.h"

namespace tablewright::meanings {
namespace {

Origin origin_in(const Record& record) {
  const Origin origin{record.get_int("Ahead"),
                      static_cast<std::uint64_t>(record.get_int("Alignment")),
                      record.get_bit("IsBetweenPages")};
  if (!std::has_single_bit(origin.alignment)) {
    fail(record.error("bad-meaning", "the alignment of an origin must be a power of two"));
  }
  return origin;
}

/// The bits that a record sets in one of its fields, as `let scale{5} = 1` does.
struct FixedBits {
  std::uint64_t mask = 0;
  std::int64_t ones = 0;
  bool is_whole = false;
};

FixedBits fixed_bits(const Record& source, std::string_view field) {
  const ValueRef value = source.find(field);
  const std::optional<BitsView> bits = value.exists() ? value.as_bits() : std::nullopt;
  if (!bits || bits->width() == 0 || bits->width() > 64) return {};
  return {bits->known_word(0), static_cast<std::int64_t>(bits->ones_word(0)), bits->all_known()};
}

/// The bits `low` to `high` of a field's value, as a field. It may have no runs.
WordField part_of(const WordField& whole, unsigned low, unsigned high) {
  WordField part{whole.name, whole.slot, whole.encoder};
  for (const FieldRun run : whole.runs) {
    const unsigned from = std::max<unsigned>(run.from, low);
    const unsigned end = std::min<unsigned>(run.from + run.width, high + 1);
    if (from >= end) continue;
    part.runs.push_back({static_cast<std::uint16_t>(run.at + from - run.from),
                         static_cast<std::uint16_t>(from - low),
                         static_cast<std::uint16_t>(end - from)});
  }
  const std::uint64_t kept = whole.kept.extract(low, high - low + 1);
  part.kept = WideWord(std::bit_width(kept), kept);
  return part;
}

}  // namespace

std::string Origin::text() const {
  if (is_between_pages) return fmt::format("from the instruction's page of {} bytes", alignment);
  return fmt::format(
      "from the instruction's address{}{}", ahead != 0 ? fmt::format(" plus {}", ahead) : "",
      alignment != 1 ? fmt::format(", rounded down to a multiple of {}", alignment) : "");
}

std::string FieldMeaning::raw_text() const {
  if (!open_feature.empty())
    return fmt::format("raw, until --mattr or --mode settles {}", open_feature);
  // AMDGPU has whole lambdas in place of names.
  return unknown_hook.empty() || unknown_hook.starts_with('[')
             ? "raw"
             : fmt::format("raw, since {} has no known meaning", unknown_hook);
}

std::string_view slot_name(const OperandList& operands, unsigned slot) {
  const OperandSlot& part = operands.slots[slot];
  const Operand& operand = operands.operands[part.operand];
  return part.name.empty() && operand.first_slot == slot ? operand.name : part.name;
}

class MeaningReader::Builder {
 public:
  Builder(MeaningReader& reader, const Instruction& instruction, const StoredEncoding& encoding)
      : reader_(reader),
        formulas_(reader.formulas_),
        slots_(reader.slots_),
        side_file_(reader.dags_.target().part<SideFile>()),
        instruction_(instruction),
        list_(*instruction.operands),
        source_(*encoding.source),
        decoder_(side_file_.decoder_of(instruction, source_)),
        result_{{&instruction, std::vector<SlotValue>(list_.slots.size())}} {
    for (WordField& field : word_fields(encoding, encoding.size)) {
      result_.fields.push_back({std::move(field)});
    }
  }

  InstructionMeaning build() && {
    std::vector<SlotValue> read;
    for (FieldMeaning& field : result_.fields) read.push_back(read_field(field));
    share_ties();
    std::vector<unsigned> filled;
    for (unsigned slot = 0; slot < list_.slots.size(); ++slot) {
      if (fill_without_bits(slot)) filled.push_back(slot);
    }
    share_ties();

    const Variables held = reader_.held_operands(result_);
    for (std::size_t i = 0; i < read.size(); ++i) add_values(read[i], held, result_.fields[i]);
    for (const unsigned slot : filled) add_implied(slot, held);
    if (const auto test = decoder_ != nullptr ? stated_in(*decoder_, "ValidIf") : std::nullopt) {
      require(reader_.dags_.number(*test, reader_.shown_operands(result_, held)));
    }
    return std::move(result_);
  }

 private:
  void require(Formula test) { result_.is_valid = formulas_.both(result_.is_valid, test); }

  const Operand& operand_of(unsigned slot) const {
    return list_.operands[list_.slots[slot].operand];
  }

  const TypeMeaning& meaning_of(const Record& type, unsigned slot) {
    return slots_.meaning_of(type, side_file_.meaning_in(instruction_, slot_name(list_, slot)));
  }

  /// The hook that keeps a number in this slot from being known, though its own type is.
  std::optional<std::string_view> hidden_by_context(const TypeMeaning& meaning, unsigned slot) {
    const std::string_view method = source_.find("DecoderMethod").as_string().value_or("");
    if (!method.empty() && decoder_ == nullptr && meaning.reading == nullptr) return method;
    const TypeMeaning& whole = meaning_of(*operand_of(slot).type, operand_of(slot).first_slot);
    return whole.is_printing_hidden ? std::optional(whole.unknown_hook) : std::nullopt;
  }

  /// A field with an operand's name holds all of it, or else just the register that comes first.
  bool holds_whole_operand(const WordField& field, unsigned slot) {
    if (!field.is_whole_operand(list_)) return false;
    return !field.encoder.empty() || meaning_of(*operand_of(slot).type, slot).reading != nullptr ||
           register_class_of(reader_.dags_.target(), list_.slots[slot].type) == nullptr;
  }

  SlotValue read_field(FieldMeaning& out) {
    const WordField& field = out.field;
    out.unknown_hook = field.encoder;
    if (!field.slot || field.width() > 64) return {};
    const unsigned index = *field.slot;
    const bool is_whole = holds_whole_operand(field, index);
    const Record* type = is_whole ? operand_of(index).type : list_.slots[index].type;
    if (type == nullptr) return {};

    const TypeMeaning& meaning = meaning_of(*type, index);
    const FixedBits fixed = fixed_bits(source_, field.name);
    const Formula bits = formulas_.apply(Op::kOr, formulas_.gather(field.runs), fixed.ones);
    SlotValue slot = slots_.read(meaning, bits, field.kept.limb(0) | fixed.mask);
    if (!meaning.unknown_hook.empty()) out.unknown_hook = meaning.unknown_hook;
    const std::optional<std::string_view> hook =
        slot.is_register ? std::nullopt : hidden_by_context(meaning, index);
    if (hook && out.unknown_hook.empty()) out.unknown_hook = *hook;
    if (hook || (meaning.reading == nullptr && !holds_operand_as_it_is(instruction_, field))) {
      slot = {.meaning = &meaning, .bits = bits};
    }
    slot.stands_for_operand = is_whole;
    place(slot, index);
    return slot;
  }

  /// The parts of a packed operand may fill its slots.
  void place(const SlotValue& slot, unsigned index) {
    result_.slots[index] = slot;
    if (!slot.operand) return;
    for (const TypeMeaning& part : slot.meaning->parts) {
      const std::int64_t offset = part.reading->get_int("Slot");
      if (offset < 0 || offset >= operand_of(index).slot_count || !slot.stands_for_operand)
        continue;
      const SlotValue piece = slots_.read_part(part, slot.bits);
      SlotValue& filled = result_.slots[index + offset];
      if (offset != 0) filled = piece;
      filled.operand = piece.operand;
      filled.is_register = piece.is_register;
    }
  }

  void share_ties() {
    for (unsigned input = 0; input < list_.slots.size(); ++input) {
      const std::optional<unsigned> output = list_.slots[input].tied_to;
      if (!output) continue;
      SlotValue& first = result_.slots[*output];
      SlotValue& second = result_.slots[input];
      if (first.meaning == nullptr) first = second;
      if (second.meaning == nullptr) second = first;
    }
  }

  /// Such a slot is known if the record fixes it, the meaning implies it, or there is no choice.
  bool fill_without_bits(unsigned index) {
    const std::string_view name = slot_name(list_, index);
    const bool is_whole = list_.slots[index].name.empty();
    const Record* type = is_whole ? operand_of(index).type : list_.slots[index].type;
    if (result_.slots[index].meaning != nullptr || name.empty() || type == nullptr) return false;
    const TypeMeaning& meaning = meaning_of(*type, index);
    const FixedBits fixed = fixed_bits(source_, name);
    const bool has_one_register =
        meaning.register_class != nullptr &&
        members_of(reader_.dags_.target(), *meaning.register_class).size() == 1;
    if (!fixed.is_whole && !has_one_register && !meaning.find("Implied")) return false;
    if (meaning.register_class == nullptr && hidden_by_context(meaning, index)) return false;
    SlotValue slot = slots_.read(meaning, formulas_.constant(fixed.ones), fixed.mask);
    slot.stands_for_operand = is_whole;
    place(slot, index);
    return true;
  }

  /// An input that is tied to an output is the same operand.
  void add_implied(unsigned index, const Variables& held) {
    const SlotValue& slot = result_.slots[index];
    if (!side_file_.exists() || !slot.meaning->parts.empty()) return;
    const auto is_partner = [&](const FieldValue& it) {
      return it.field.slot == list_.slots[index].tied_to;
    };
    if (std::ranges::any_of(result_.implied, is_partner)) return;
    if (const std::optional<ShownSlot> shown = slots_.show(*slot.meaning, slot, held)) {
      result_.implied.push_back(value_of({slot_name(list_, index), index, {}}, slot, *shown, held));
    }
  }

  void add_values(const SlotValue& slot, const Variables& held, FieldMeaning& out) {
    if (slot.meaning == nullptr) return;
    out.registers = slot.registers;
    out.open_feature = slots_.open_feature(*slot.meaning);
    result_.has_usual_registers = formulas_.both(result_.has_usual_registers, slot.is_member);
    if (!side_file_.exists()) return;
    const std::optional<ShownSlot> shown = slots_.show(*slot.meaning, slot, held);
    if (!shown) return;
    out.unknown_hook = {};
    require(formulas_.both(slot.is_valid, shown->is_valid));
    if (slot.meaning->parts.empty()) out.values.push_back(value_of(out.field, slot, *shown, held));
    for (const TypeMeaning& part : slot.meaning->parts) {
      const Record& record = *part.reading;
      const auto low = static_cast<unsigned>(record.get_int("Low"));
      const WordField field = part_of(out.field, low, record.get_int("High"));
      const SlotValue piece = slots_.read_part(part, slot.bits);
      const std::optional<ShownSlot> own = slots_.show(part, piece, held);
      if (field.runs.empty() || !own) continue;
      FieldValue& value = out.values.emplace_back(value_of(field, piece, *own, held));
      value.part = record.get_string("Name");
      value.lsb = low;
      if (const std::optional<Stated> test = stated_in(record, "AppliesIf")) {
        value.is_valid =
            formulas_.both(value.is_valid, reader_.dags_.number(*test, {shown->parts}));
        value.is_conditional = true;
      }
      if (const std::int64_t own_slot = record.get_int("Slot"); own_slot >= 0)
        value.own_slot = own_slot;
      value.is_optional = record.get_bit("IsOptional");
    }
  }

  FieldValue value_of(const WordField& field, const SlotValue& slot, const ShownSlot& shown,
                      const Variables& held) {
    FieldValue value{
        .field = field,
        .value = slot.is_register ? slots_.register_number(slot) : shown.whole.number,
        .is_valid = formulas_.both(slot.is_valid, shown.is_valid),
        .bits_for_argument = slots_.bits_for_argument(slot, held),
        .names = slot.is_register ? &reader_.names_of(*slot.registers) : shown.whole.names,
        .registers = slot.registers};
    if (const std::optional<Stated> from = slot.meaning->find("From")) {
      value.origin = origin_in(from->owner->get_record(from->field));
    }
    return value;
  }

  MeaningReader& reader_;
  Formulas& formulas_;
  SlotReader& slots_;
  const SideFile& side_file_;
  const Instruction& instruction_;
  const OperandList& list_;
  const Record& source_;
  const Record* decoder_;
  InstructionMeaning result_;
};

MeaningReader::MeaningReader(const Target& target, FeatureChoice features)
    : dags_(target, std::move(features), formulas_), slots_(dags_) {}

InstructionMeaning MeaningReader::read(const Instruction& instruction,
                                       const StoredEncoding& encoding) {
  return Builder(*this, instruction, encoding).build();
}

Variables MeaningReader::held_operands(const SymbolicInstruction& symbolic) {
  Variables held;
  for (unsigned i = 0; i < symbolic.slots.size(); ++i) {
    const SlotValue& slot = symbolic.slots[i];
    const std::string_view name = slot_name(*symbolic.instruction->operands, i);
    if (!slot.operand || name.empty()) continue;
    held.own.emplace_back(
        name, slot.is_register ? dags_.register_variable(*slot.operand) : Variable{*slot.operand});
  }
  return held;
}

Variables MeaningReader::shown_operands(const SymbolicInstruction& symbolic,
                                        const Variables& held) {
  Variables operands;
  for (unsigned i = 0; i < symbolic.slots.size(); ++i) {
    const SlotValue& slot = symbolic.slots[i];
    const std::string_view name = slot_name(*symbolic.instruction->operands, i);
    if (!slot.operand || name.empty()) continue;
    if (const std::optional<ShownSlot> shown = slots_.show(*slot.meaning, slot, held)) {
      operands.own.emplace_back(name, shown->whole);
    }
  }
  return operands;
}

const Extent& MeaningReader::extent_of(const FieldValue& value) {
  const auto [entry, is_new] = extents_.try_emplace({value.value, value.is_valid});
  if (is_new) entry->second = meanings::extent_of(formulas_, value.value, value.is_valid);
  return entry->second;
}

bool MeaningReader::encode(const FieldValue& value, std::int64_t wanted, WideWord& word) const {
  const std::int64_t bits =
      formulas_.evaluate(value.bits_for_argument, word.limbs().data(), wanted);
  WideWord changed = word;
  pack_field(value.field, WideWord(64, bits), changed);
  const std::uint64_t* limbs = changed.limbs().data();
  if (formulas_.evaluate(value.is_valid, limbs) == 0 ||
      formulas_.evaluate(value.value, limbs) != wanted) {
    return false;
  }
  word = changed;
  return true;
}

/// Each register has the name that is printed, and then its own if that is another.
const NameTable& MeaningReader::names_of(const RegisterField& registers) {
  if (const auto known = register_names_.find(&registers); known != register_names_.end()) {
    return known->second;
  }
  const std::string_view prefix = dags_.target().part<SideFile>().setting("RegisterPrefix");
  std::vector<NameTable::Entry> entries;
  for (const RegisterChoice& choice : registers.choices) {
    if (choice.named == nullptr) continue;
    const std::string printed =
        dags_.register_names().find(choice.named->number)->substr(prefix.size());
    entries.push_back({choice.number, printed});
    const std::string_view own = register_name(*choice.named);
    if (own != printed) entries.push_back({choice.number, std::string(own)});
  }
  return register_names_
      .try_emplace(&registers, std::string(registers.register_class->name()), std::move(entries))
      .first->second;
}

}  // namespace tablewright::meanings
