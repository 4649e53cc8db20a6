#include "model/meanings/slot_reader.h"

#include <algorithm>
#include <bit>
#include <ranges>

#include "model/registers/written_classes.h"
#include "model/target.h"

namespace tablewright::meanings {
namespace {

/// A register's field is looked up in a table with an entry for each of its values.
constexpr std::uint64_t kLargestRegisterField = 0xffff;

std::optional<Stated> reading_field(const TypeMeaning& meaning, std::string_view field) {
  return meaning.reading != nullptr ? stated_in(*meaning.reading, field) : std::nullopt;
}

std::vector<const Record*> records_in(const std::optional<Stated>& list) {
  return list ? list->owner->get_records(list->field) : std::vector<const Record*>();
}

WideWord field_word(std::uint64_t kept, std::uint64_t value) {
  return WideWord(std::bit_width(kept), value);
}

/// The field holds a place in the class, or in the table's own list.
RegisterField registers_by_place(const Target& target, const Record& register_class,
                                 const Record& table, std::uint64_t kept,
                                 const HardwareMode* mode) {
  const std::vector<std::string_view> listed = table.get_strings("List");
  RegisterField field = registers_by_number(target, register_class, field_word(kept, kept), mode);
  if (!listed.empty()) field.choices.clear();
  const auto& registers = target.part<Registers>();
  for (const std::string_view name : listed) {
    const Register* member = registers.find(name);
    if (member == nullptr && !name.empty()) {
      fail(table.error("bad-meaning", "the description has no register '{}'", name));
    }
    field.choices.push_back({member,
                             member != nullptr ? registers.find(*member->record) : nullptr,
                             std::ssize(field.choices),
                             {}});
  }
  std::uint64_t place = 0;
  for (RegisterChoice& choice : field.choices) {
    choice.value = (place & ~kept) == 0 ? std::optional(field_word(kept, place)) : std::nullopt;
    ++place;
  }
  return field;
}

/// As where no register has a `HWEncoding`, so that only C++ tells them apart.
bool is_unnumbered(const RegisterField& field) {
  return field.choices.size() > 1 &&
         std::ranges::count(field.choices, field.choices.front().number, &RegisterChoice::number) ==
             std::ssize(field.choices);
}

/// By the field's value, what `entry_for` gives for its register.
template <typename EntryFor>
FormulaTable by_field_value(const RegisterField& field, std::uint64_t ones, EntryFor entry_for) {
  FormulaTable table(ones + 1);
  for (const RegisterChoice& choice : field.choices | std::views::reverse) {
    if (choice.value && choice.value->limb(0) <= ones)
      table[choice.value->limb(0)] = entry_for(choice);
  }
  return table;
}

/// What each register's number exceeds its field's value by, if that is the same for all.
std::optional<std::int64_t> common_offset(const RegisterField& field) {
  std::optional<std::int64_t> offset;
  for (const RegisterChoice& choice : field.choices) {
    if (!choice.value) continue;
    const auto own = static_cast<std::int64_t>(choice.number - choice.value->limb(0));
    if (offset.value_or(own) != own) return std::nullopt;
    offset = own;
  }
  return offset;
}

}  // namespace

const TypeMeaning& SlotReader::meaning_of(const Record& type, const Record* own) {
  const std::pair key(&type, own);
  if (const auto known = meanings_.find(key); known != meanings_.end()) return known->second;
  return meanings_[key] = dags_.target().part<SideFile>().meaning_of(type, own);
}

SlotValue SlotReader::read(const TypeMeaning& meaning, Formula bits, std::uint64_t kept) {
  if (const std::optional<Stated> implied = meaning.find("Implied")) {
    const auto absent = static_cast<std::int64_t>(~kept);
    bits = formulas_.apply(Op::kOr, bits, implied->owner->get_int(implied->field) & absent);
  }
  const std::tuple key(&meaning, bits, kept);
  if (const auto known = slots_.find(key); known != slots_.end()) return known->second;
  SlotValue slot{.meaning = &meaning, .bits = bits};
  if (meaning.is_reading_hidden) return slot;
  if (meaning.register_class != nullptr) {
    read_register(slot, kept);
  } else {
    const Carried carried = forward(reading_field(meaning, "Steps"), bits, {});
    slot.operand = carried.value;
    slot.is_valid = carried.is_valid;
  }
  return slots_[key] = slot;
}

SlotValue SlotReader::read_part(const TypeMeaning& part, Formula whole) {
  const auto low = static_cast<unsigned>(part.reading->get_int("Low"));
  const auto width = static_cast<unsigned>(part.reading->get_int("High")) - low + 1;
  const Formula bits = formulas_.slice(whole, low, width);
  return read(part, bits, formulas_[bits].ones);
}

void SlotReader::read_register(SlotValue& slot, std::uint64_t kept) {
  if (kept == 0) kept = formulas_[slot.bits].ones;
  if (kept > kLargestRegisterField) return;
  const RegisterField& field = registers_of(*slot.meaning, kept);
  const bool is_vouched_for = dags_.target().part<SideFile>().exists();
  if (is_vouched_for && is_unnumbered(field)) return;
  const Formula index = formulas_.apply(Op::kAnd, slot.bits, static_cast<std::int64_t>(kept));
  FormulaTable members = by_field_value(field, kept, [](const RegisterChoice& it) {
    return it.member != nullptr ? it.member->number : kNoRegister;
  });
  FormulaTable is_member(members.size());
  for (std::uint64_t i = 0; i < members.size(); ++i) {
    if ((i & ~kept) == 0) is_member[i] = members[i] ? 1 : 0;
    if (!is_vouched_for && !members[i]) members[i] = kNoRegister;
  }
  slot.bits = index;
  slot.operand = formulas_.lookup(members, index);
  slot.is_register = true;
  slot.is_member = formulas_.lookup(std::move(is_member), index);
  if (is_vouched_for) slot.is_valid = slot.is_member;
  slot.registers = &field;
}

const RegisterField& SlotReader::registers_of(const TypeMeaning& meaning, std::uint64_t kept) {
  const std::optional<Stated> stated = reading_field(meaning, "Registers");
  const Record* table = stated ? &stated->owner->get_record(stated->field) : nullptr;
  const Record& register_class = *meaning.register_class;
  const std::tuple key(&register_class, table, kept);
  if (const auto known = registers_.find(key); known != registers_.end()) return known->second;
  const Target& target = dags_.target();
  const HardwareMode* mode = dags_.features().mode();
  return registers_[key] =
             table != nullptr
                 ? registers_by_place(target, register_class, *table, kept, mode)
                 : registers_by_number(target, register_class, field_word(kept, kept), mode);
}

std::optional<ShownSlot> SlotReader::show(const TypeMeaning& meaning, const SlotValue& slot,
                                          const Variables& operands) {
  if (!slot.operand || (meaning.is_printing_hidden && !slot.is_register)) return std::nullopt;
  if (!open_feature(meaning).empty()) return std::nullopt;
  ShownSlot shown{{*slot.operand}};
  if (slot.is_register) {
    shown.whole = dags_.register_variable(*slot.operand);
  } else if (meaning.parts.empty()) {
    const Carried carried = forward(meaning.find("Shown"), *slot.operand, operands);
    shown = {.whole = {carried.value}, .is_valid = carried.is_valid};
    if (const std::optional<Stated> names = meaning.find("Names")) {
      const NameTable& table = dags_.names_in(names->owner->get_record(names->field));
      if (!table.entries().empty()) shown.whole.names = &table;
    }
  }
  for (const TypeMeaning& part : meaning.parts) {
    const SlotValue piece = read_part(part, slot.bits);
    const std::optional<ShownSlot> own = show(part, piece, operands);
    if (!own) return std::nullopt;
    shown.parts.emplace_back(part.reading->get_string("Name"), own->whole);
    shown.is_valid = formulas_.both(shown.is_valid, formulas_.both(piece.is_valid, own->is_valid));
  }
  if (const std::optional<Stated> test = meaning.find("ValidIf")) {
    Variables variables{shown.parts, &operands};
    variables.own.emplace_back("value", shown.whole);
    shown.is_valid = formulas_.both(shown.is_valid, dags_.number(*test, variables));
  }
  return shown;
}

std::string_view SlotReader::open_feature(const TypeMeaning& meaning) const {
  const std::optional<Stated> needed = meaning.find("DependsOn");
  const std::string_view name = needed ? needed->owner->get_string(needed->field) : "";
  return dags_.features().has(name) || dags_.features().lacks(name) ? "" : name;
}

Formula SlotReader::admits(const TypeMeaning& meaning, const SlotValue& slot) {
  if (!slot.operand || slot.is_register != (meaning.register_class != nullptr))
    return Formula::kZero;
  if (slot.is_register) {
    const std::vector<RegisterNumber> members =
        members_of(dags_.target(), *meaning.register_class, dags_.features().mode());
    return formulas_.transform(*slot.operand, [&](std::int64_t it) {
      return std::ranges::count(members, it) != 0 ? 1 : 0;
    });
  }
  if (meaning.is_reading_hidden) return Formula::kZero;
  const std::optional<Stated> steps = reading_field(meaning, "Steps");
  const Carried again = forward(steps, backward(steps, *slot.operand, {}), {});
  return formulas_.both(again.is_valid, formulas_.apply(Op::kEq, again.value, *slot.operand));
}

Formula SlotReader::bits_for_argument(const SlotValue& slot, const Variables& operands) {
  const Formula value = Formula::kArgument;
  if (slot.registers == nullptr) {
    return backward(reading_field(*slot.meaning, "Steps"),
                    backward(slot.meaning->find("Shown"), value, operands), {});
  }
  if (const auto offset = common_offset(*slot.registers))
    return formulas_.apply(Op::kSub, value, *offset);
  return formulas_.index_of(by_field_value(*slot.registers, formulas_[slot.bits].ones,
                                           std::mem_fn(&RegisterChoice::number)),
                            value);
}

Formula SlotReader::register_number(const SlotValue& slot) {
  if (const auto offset = common_offset(*slot.registers))
    return formulas_.apply(Op::kAdd, slot.bits, *offset);
  return formulas_.lookup(by_field_value(*slot.registers, formulas_[slot.bits].ones,
                                         std::mem_fn(&RegisterChoice::number)),
                          slot.bits);
}

SlotReader::Carried SlotReader::forward(const std::optional<Stated>& steps, Formula value,
                                        const Variables& operands) {
  Carried carried{value};
  for (const Record* step : records_in(steps)) {
    const Variables variables{{{"x", {carried.value}}}, &operands};
    if (const std::optional<Stated> test = stated_in(*step, "ValidIf")) {
      carried.is_valid = formulas_.both(carried.is_valid, dags_.number(*test, variables));
    }
    if (const std::optional<Stated> rule = stated_in(*step, "Forward")) {
      if (!stated_in(*step, "Backward")) {
        fail(rule->where(), "bad-meaning",
             "this step needs a 'Backward' that undoes its 'Forward'");
      }
      carried.value = dags_.number(*rule, variables);
    }
  }
  return carried;
}

Formula SlotReader::backward(const std::optional<Stated>& steps, Formula value,
                             const Variables& operands) {
  const std::vector<const Record*> all = records_in(steps);
  for (const Record* step : all | std::views::reverse) {
    if (const std::optional<Stated> rule = stated_in(*step, "Backward")) {
      value = dags_.number(*rule, {{{"x", {value}}}, &operands});
    }
  }
  return value;
}

}  // namespace tablewright::meanings
