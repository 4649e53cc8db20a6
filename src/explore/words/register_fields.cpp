#include "explore/words/register_fields.h"

#include <absl/strings/match.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/names.h"
#include "model/hardware_modes.h"
#include "model/instruction.h"
#include "model/target.h"
#include "model/target_definition.h"

namespace tablewright {
namespace {

/// A tuple has the encoding of its first register, so those stand for the tuples.
void add_first_registers(SetAlgebra& sets, const Record& tuples, OrderedSet& result) {
  std::vector<OrderedSet> columns;
  std::size_t count = SIZE_MAX;
  for (const ValueRef column : tuples.get_list("SubRegs")) {
    sets.evaluate(column, tuples, columns.emplace_back());
    count = std::min(count, columns.back().elements().size());
  }
  if (!columns.empty()) result.add(columns.front().elements().first(count));
}

std::vector<std::string_view> names_of(const Record& member) {
  std::vector<std::string_view> names = member.get_strings("AltNames");
  names.insert(names.begin(), {member.get_string("AsmName"), member.name()});
  std::erase(names, "");
  return names;
}

bool same_but_for_case(std::string_view a, std::string_view b) {
  return absl::EqualsIgnoreCase({a.data(), a.size()}, {b.data(), b.size()});
}

/// A name as it is written beats one in another case.
const RegisterChoice* find_named(std::span<const RegisterChoice> choices, std::string_view name) {
  const RegisterChoice* other_case = nullptr;
  for (const RegisterChoice& choice : choices) {
    for (const std::string_view known : names_of(*choice.record)) {
      if (known == name) return &choice;
      if (other_case == nullptr && same_but_for_case(known, name)) other_case = &choice;
    }
  }
  return other_case;
}

std::string list_of(std::span<const RegisterChoice> choices) {
  constexpr std::size_t kMostShown = 8;
  std::vector<std::string_view> names;
  for (const RegisterChoice& choice : choices.first(std::min(choices.size(), kMostShown))) {
    names.push_back(register_name(*choice.record));
  }
  return fmt::format(
      "{}{}", fmt::join(names, ", "),
      choices.size() > kMostShown ? fmt::format(" and {} more", choices.size() - kMostShown) : "");
}

}  // namespace

std::string_view register_name(const Record& record) { return names_of(record).front(); }

const RegisterChoice* RegisterField::with_value(const WideWord& value) const {
  const auto found = std::ranges::find(choices, std::optional(value), &RegisterChoice::value);
  return found != choices.end() ? &*found : nullptr;
}

WideWord RegisterField::value_of(std::string_view name, const WordField& field) const {
  const RegisterChoice* choice = find_named(choices, name);
  if (choice == nullptr) {
    std::vector<std::string_view> known;
    for (const RegisterChoice& each : choices) {
      std::ranges::copy(names_of(*each.record), std::back_inserter(known));
    }
    fail(error(Location::kNowhere, "register-not-in-class",
               "'{}' takes a register of '{}', and '{}' is not one{}", field.name,
               register_class->name(), name, suggestion(name, known))
             .note(register_class->where, "the class has {}", list_of(choices)));
  }
  if (!choice->value) {
    fail(Location::kNowhere, "register-does-not-fit",
         "'{}' does not fit '{}': the word keeps only the bits {} of a register's number", name,
         field.name, field.kept.hex());
  }
  return *choice->value;
}

RegisterFieldReader::RegisterFieldReader(const Target& target)
    : target_(target), sets_(target.records()) {
  sets_.add_field_expander("RegisterClass", "MemberList");
  sets_.add_expander("RegisterTuples", add_first_registers);
}

std::optional<RegisterField> RegisterFieldReader::read(const Instruction& instruction,
                                                       const WordField& field,
                                                       const HardwareMode* mode) {
  if (!field.slot || !field.encoder.empty()) return std::nullopt;
  const RecordSet& records = target_.records();
  const Record* type = instruction.operands->slots[*field.slot].type;
  if (type != nullptr && type->is_a(records.find_class("RegisterOperand"))) {
    type = &type->get_record("RegClass");
  }
  if (type == nullptr || !(type->is_a(records.find_class("RegisterClass")) ||
                           type->is_a(records.find_class("RegClassByHwMode")))) {
    return std::nullopt;
  }

  // A field may keep only part of a number: RISC-V's x8 is 0 in a compressed instruction. Where
  // that makes two registers alike, the value means the lower.
  const OrderedSet members = members_of(*type, mode);
  std::vector<std::uint64_t> numbers;
  for (const Record* member : members.elements()) numbers.push_back(number_of(*member, *type));
  const std::uint64_t kept = field.kept.limb(0);
  RegisterField result{type, {}};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    RegisterChoice& choice = result.choices.emplace_back(members.elements()[i], std::nullopt);
    const auto hides = [&](std::uint64_t other) {
      return other < numbers[i] && ((other ^ numbers[i]) & kept) == 0;
    };
    if (std::ranges::none_of(numbers, hides)) {
      choice.value = WideWord(field.width(), numbers[i] & kept);
    }
  }
  return result;
}

OrderedSet RegisterFieldReader::members_of(const Record& register_class, const HardwareMode* mode) {
  OrderedSet members;
  if (!register_class.is_a(target_.records().find_class("RegClassByHwMode"))) {
    sets_.evaluate(register_class, members);
    return members;
  }
  const std::vector<ModeChoice> choices = target_.part<HardwareModes>().choices(register_class);
  const bool is_listed = std::ranges::count(choices, mode, &ModeChoice::mode) > 0;
  for (const ModeChoice& choice : choices) {
    if (mode == nullptr || (is_listed ? choice.mode == mode : choice.mode->is_default())) {
      sets_.evaluate(*choice.object, members);
    }
  }
  return members;
}

std::uint64_t RegisterFieldReader::number_of(const Record& member,
                                             const Record& register_class) const {
  const std::uint64_t number = member.get_bits("HWEncoding").ones_word(0);
  // Two targets renumber vector registers in C++, with no encoder method to show it. The test
  // CheckoutWords.RenumberVectorRegisters pins both.
  const std::string_view target = target_.part<TargetDefinition>().name;
  const auto is = [&](std::string_view name) {
    return member.is_a(target_.records().find_class(name));
  };
  const std::string_view class_name = register_class.name();
  // NEON names a Q register by the first D register in it. MVE, whose classes are MQ*, does not.
  if (target == "ARM" && member.name().starts_with('Q') && !class_name.starts_with("MQ")) {
    return 2 * number;
  }
  // To VSX, the AltiVec registers are the upper half of 64.
  if (target == "PPC" && class_name == "VSRC" && is("VR")) return number + 32;
  return number;
}

}  // namespace tablewright
