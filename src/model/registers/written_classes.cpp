#include "model/registers/written_classes.h"

#include <algorithm>

#include "model/hardware_modes.h"
#include "model/instructions/operand_types.h"
#include "model/record_sets.h"
#include "model/target.h"

namespace tablewright {
namespace {

class ClassReader {
 public:
  explicit ClassReader(const Target& target)
      : widths_(target.widths()),
        registers_(target.part<Registers>()),
        modes_(target.part<HardwareModes>()),
        types_(target.part<ValueTypes>()),
        algebra_(target.records()) {
    registers_.add_expanders(algebra_);
  }

  ClassAsWritten read(const Record& record) {
    ClassAsWritten result{
        .name = std::string(record.name()), .record = &record, .traits = read_traits(record)};
    if (!record.get("Weight").is_unset())
      result.weight = widths_.class_weight.read(record, "Weight");
    if (!record.get("BaseClassOrder").is_unset())
      result.base_order = record.get_int("BaseClassOrder");
    result.orders = {registers_.numbers_of(*algebra_.expand(record), record)};
    result.members = BitSet(result.orders.front());
    result.artificial = std::ranges::all_of(result.orders.front(), [&](RegisterNumber member) {
      return registers_[member].artificial;
    });
    for (const ValueRef order : record.get_list("AltOrders")) {
      result.orders.push_back(read_order(order, result));
    }
    result.sizes = read_sizes(record, result.traits.types.front());
    return result;
  }

 private:
  ClassTraits read_traits(const Record& record) const {
    std::vector<TypeByMode> types;
    for (const Record* type : record.get_records("RegTypes")) {
      types.push_back(types_.get(*type, record));
    }
    if (types.empty()) {
      fail(record.error("no-value-types", "'{}' needs at least one value type", record.name()));
    }
    // A negative cost forbids copies. A field without a sign says so by its highest value.
    const FieldWidth& cost = widths_.copy_cost;
    const bool is_highest = record.get_int("CopyCost") < 0 && cost.range.least == 0;
    const bool has_stack = record.find("SpillStackID").exists();
    return {.scope = record.get_string("Namespace"),
            .types = std::move(types),
            .order_selector = record.get_string("AltOrderSelect"),
            .copy_cost = is_highest ? cost.range.most : cost.read(record, "CopyCost"),
            .allocation_priority = widths_.allocation_priority.read(record, "AllocationPriority"),
            .spill_stack = has_stack ? widths_.spill_stack.read(record, "SpillStackID") : 0,
            .target_flags = static_cast<std::uint8_t>(record.get_bits("TSFlags").ones_word(0)),
            .global_priority = record.get_bit("GlobalPriority"),
            .allocatable = record.get_bit("isAllocatable"),
            .has_pressure_set = record.get_bit("GeneratePressureSet")};
  }

  std::vector<RegisterNumber> read_order(ValueRef expression, const ClassAsWritten& owner) {
    OrderedSet set;
    algebra_.evaluate(expression, *owner.record, set);
    std::vector<RegisterNumber> order = registers_.numbers_of(set.elements(), *owner.record);
    for (const RegisterNumber number : order) {
      if (owner.members.contains(number)) continue;
      fail(owner.record->error("order-not-member",
                               "an allocation order of '{}' has '{}', which is not in the class",
                               owner.name, registers_[number].name));
    }
    return order;
  }

  unsigned read_bits(const Record& record, std::string_view field) const {
    return widths_.class_size_in_mode.read(record, field);
  }

  ByMode<RegisterSize> read_sizes(const Record& record, const TypeByMode& first_type) const {
    ByMode<RegisterSize> sizes;
    if (const Record* selector = record.get_optional_record("RegInfos")) {
      sizes = {modes_, *selector, [&](const Record& info) {
                 return RegisterSize{read_bits(info, "RegSize"), read_bits(info, "SpillSize"),
                                     read_bits(info, "SpillAlignment")};
               }};
    }
    if (sizes.has_default()) return sizes;
    unsigned size = read_bits(record, "Size");
    if (size == 0 && !first_type.is_uniform()) {
      fail(record.error("unknown-class-size",
                        "the first type of '{}' depends on the hardware mode, so the class needs a "
                        "'Size', or 'RegInfos' with a default",
                        record.name()));
    }
    if (size == 0)
      size = widths_.class_size_in_mode.fit(first_type[kDefaultMode]->size, record, "size");
    sizes.add_default({size, size, read_bits(record, "Alignment")});
    return sizes;
  }

  const FieldWidths& widths_;
  const Registers& registers_;
  const HardwareModes& modes_;
  const ValueTypes& types_;
  SetAlgebra algebra_;
};

}  // namespace

WrittenClasses::WrittenClasses(const Target& target) {
  ClassReader reader(target);
  for (const Record* record : target.records().derived_from("RegisterClass")) {
    by_record_[record] = classes_.size();
    classes_.push_back(reader.read(*record));
  }
}

const ClassAsWritten* WrittenClasses::find(const Record& record) const {
  const auto found = by_record_.find(&record);
  return found != by_record_.end() ? &classes_[found->second] : nullptr;
}

const Record* register_class_of(const Target& target, const Record* type) {
  using enum OperandTypes::Registers::Kind;
  if (type == nullptr) return nullptr;
  const auto [kind, record] = target.part<OperandTypes>().registers_of(*type);
  return kind == kClass || kind == kClassByMode ? record : nullptr;
}

std::vector<RegisterNumber> members_of(const Target& target, const Record& register_class,
                                       const HardwareMode* mode) {
  const auto& classes = target.part<WrittenClasses>();
  if (const ClassAsWritten* plain = classes.find(register_class)) return plain->orders.front();

  const std::vector<ModeChoice> choices = target.part<HardwareModes>().choices(register_class);
  const bool is_listed = std::ranges::count(choices, mode, &ModeChoice::mode) > 0;
  std::vector<RegisterNumber> members;
  BitSet seen;
  for (const ModeChoice& choice : choices) {
    if (mode != nullptr && !(is_listed ? choice.mode == mode : choice.mode->is_default())) continue;
    const ClassAsWritten* chosen = classes.find(*choice.object);
    if (chosen == nullptr) {
      fail(register_class.error("not-a-register-class", "'{}' chooses '{}', which is no class",
                                register_class.name(), choice.object->name()));
    }
    for (const RegisterNumber member : chosen->orders.front()) {
      if (!seen.contains(member)) members.push_back(member);
    }
    seen |= chosen->members;
  }
  return members;
}

bool can_stand_for(const ClassAsWritten& sub, const ClassAsWritten& super) {
  if (!super.members.includes(sub.members)) return false;
  const RegisterSize& has = sub.sizes[kDefaultMode];
  const RegisterSize& needs = super.sizes[kDefaultMode];
  return has.size >= needs.size && has.spill_size >= needs.spill_size &&
         needs.spill_alignment != 0 && has.spill_alignment % needs.spill_alignment == 0;
}

}  // namespace tablewright
