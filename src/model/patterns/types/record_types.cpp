#include "model/patterns/types/record_types.h"

#include <utility>

#include "model/registers/written_classes.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {

RecordTypes::RecordTypes(const Target& target)
    : target_(target),
      table_(target.part<TypeSetTable>()),
      value_types_(target.part<ValueTypes>()),
      classes_(target.part<WrittenClasses>()),
      pointer_type_(target.records().find_class("PtrValueType")),
      class_by_mode_(target.records().find_class("RegClassByHwMode")),
      operand_(target.records().find_class("Operand")),
      pointer_class_(target.records().find_class("PointerLikeRegClass")) {}

std::optional<unsigned> RecordTypes::address_space_of(const Record& type) const {
  if (!type.is_a(pointer_type_)) return std::nullopt;
  const std::int64_t space = type.get_int("AddrSpace");
  if (!std::in_range<unsigned>(space)) {
    fail(type.error("address-space", "{} is no address space", space));
  }
  return space;
}

const TypeSet* RecordTypes::of_value_type(const Record& type, const Record& user) const {
  const TypeByMode types = value_types_.get(type, user);
  return table_.intern(entries_of({&types, 1}), address_space_of(type));
}

const std::vector<TypeByMode>& RecordTypes::held_by(const Record& register_class,
                                                    const Record& user) const {
  const ClassAsWritten* written = classes_.find(register_class);
  if (written == nullptr) {
    fail(user.error("not-a-register-class", "'{}' needs a register class where it has '{}'",
                    user.name(), register_class.name()));
  }
  return written->traits.types;
}

const TypeSet* RecordTypes::of_register_class(const Record& register_class, const Record& user) {
  const TypeSet*& known = of_classes_[&register_class];
  if (known != nullptr) return known;
  if (register_class.is_a(class_by_mode_)) return known = of_class_by_mode(register_class);
  const TypeEntries entries = entries_of(held_by(register_class, user));
  const std::vector<const Record*> written = register_class.get_records("RegTypes");
  return known = table_.intern(entries,
                               written.empty() ? std::nullopt : address_space_of(*written.front()));
}

const TypeSet* RecordTypes::of_class_by_mode(const Record& selector) const {
  TypeEntries entries;
  for (const auto& [mode, chosen] : target_.part<HardwareModes>().sorted_choices(selector)) {
    BitSet& types = entries.emplace_back(TypeSet::Entry{mode->id, {}}).types;
    const std::vector<TypeByMode>& held = held_by(*chosen, selector);
    for (std::size_t i = 0; i < held.size(); ++i) {
      const auto* type = held[i].find(mode->id);
      if (type == nullptr) {
        const Record& written = *chosen->get_records("RegTypes")[i];
        fail(selector
                 .error("no-type-in-mode",
                        "in mode '{}', '{}' is '{}', whose type '{}' has no choice for that mode",
                        mode->name, selector.name(), chosen->name(), written.name())
                 .note(written.where, "'{}' is defined here", written.name()));
      }
      types.insert((*type)->number);
    }
  }
  return table_.intern(std::move(entries));
}

const TypeSet* RecordTypes::of_operand(const Record* type) {
  if (type == nullptr) return table_.unknown();
  const TypeSet*& known = of_operands_[type];
  if (known != nullptr) return known;
  if (type->is_a(operand_)) return known = of_value_type(type->get_record("Type"), *type);
  if (const Record* registers = register_class_of(target_, type)) {
    return known = of_register_class(*registers, *type);
  }
  return known = type->is_a(pointer_class_) ? table_.only(table_.any_pointer) : table_.unknown();
}

const RecordTypes::OfRegister& RecordTypes::of_register(const Record& record, const Record& user) {
  if (const auto known = of_registers_.find(&record); known != of_registers_.end()) {
    return known->second;
  }
  const RegisterNumber number = target_.part<Registers>().get(record, user).number;
  std::vector<TypeByMode> held;
  for (const ClassAsWritten& written : classes_.all()) {
    if (!written.members.contains(number)) continue;
    held.insert(held.end(), written.traits.types.begin(), written.traits.types.end());
  }
  sort_types(held);
  const TypeSet* types = table_.intern(entries_of(held));
  const bool has_one = held.size() == 1 && types->is_uniform && types->first != &table_.other;
  return of_registers_[&record] = {types, has_one ? types->first : nullptr};
}

}  // namespace tablewright
