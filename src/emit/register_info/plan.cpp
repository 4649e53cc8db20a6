#include "emit/register_info/plan.h"

#include <algorithm>

#include "emit/register_info/classes.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// Where the lists of indices and of lanes have an end, which nothing reads.
constexpr Releases kAllListsEnd = until(kLlvm19);
/// Where parts may not reach past their register. Earlier releases' own targets have some that do.
constexpr Releases kPartsMustFit = after(kLlvm22);

constexpr ByRelease<const ClassFormat*> kClassFormat{{kLlvm22, &kClassObjects22},
                                                     {kNewestLlvm, &kClassStorage}};

/// Each number's distance from the one before, which for the first is `start`.
template <typename Numbers>
std::vector<std::int16_t> steps_from(unsigned start, const Numbers& numbers) {
  std::vector<std::int16_t> steps(numbers.size());
  for (auto next = steps.begin(); const unsigned number : numbers) {
    *next++ = static_cast<std::int16_t>(number - std::exchange(start, number));
  }
  return steps;
}

/// Lists a register's sub-registers as `MCSubRegIterator` yields them: each written part followed
/// by what is in it, and then those that lie across parts.
class SubRegisterLister {
 public:
  explicit SubRegisterLister(const RegisterInfoPlan& plan)
      : families_(plan.families), listed_for_(plan.registers.limit()) {}

  std::span<const RegisterNumber> list(RegisterNumber whole) {
    whole_ = whole;
    list_.clear();
    add_contents(whole);
    return list_;
  }

 private:
  void add_contents(RegisterNumber number) {
    for (const SubRegister part : families_[number].parts) {
      if (add(part.number)) add_contents(part.number);
    }
    for (const SubRegister sub : families_[number].subs) add(sub.number);
  }

  bool add(RegisterNumber number) {
    if (std::exchange(listed_for_[number], whole_) == whole_) return false;
    list_.push_back(number);
    return true;
  }

  const SubRegisters& families_;
  RegisterNumber whole_ = kNoRegister;
  std::vector<RegisterNumber> list_;
  std::vector<RegisterNumber> listed_for_;
};

/// The registers whose list is the previous one's, one number on.
BitSet listed_alike(const RegisterInfoPlan& plan) {
  BitSet alike;
  const auto is_alike = [&](SubRegister part) { return alike.contains(part.number); };
  const auto leave = [&](const Register& reg) {
    const RegisterFamily& family = plan.families[reg.number];
    if (family.is_shifted && std::ranges::all_of(family.parts, is_alike)) alike.insert(reg.number);
  };
  plan.registers.walk([](const Register&) {}, leave);
  return alike;
}

RegisterLists lay_out_lists(const RegisterInfoPlan& plan) {
  constexpr std::size_t kListsPerRegister = 3;  // Its sub-registers, its supers and its units.
  std::vector<std::vector<std::int16_t>> steps;
  std::vector<std::vector<IndexNumber>> indices;
  std::vector<std::vector<LaneMask>> lanes;
  const BitSet alike = listed_alike(plan);
  SubRegisterLister lister(plan);
  SubRegisterMap map(plan.registers);
  for (const Register& reg : plan.registers.all()) {
    if (!indices.empty() && alike.contains(reg.number)) {
      steps.push_back(steps[steps.size() - kListsPerRegister]);
      indices.push_back(indices.back());
    } else {
      const std::span<const RegisterNumber> subs = lister.list(reg.number);
      steps.push_back(steps_from(reg.number, subs));
      map.load(plan.families[reg.number]);
      indices.emplace_back();
      for (const RegisterNumber sub : subs) indices.back().push_back(map.index_of(sub));
    }
    steps.push_back(steps_from(reg.number, plan.supers.of(reg.number)));
    steps.push_back(steps_from(0, plan.units.of(reg.number)));
    steps.back().erase(steps.back().begin());
    lanes.push_back(plan.lanes.of_units(reg.number));
  }
  const bool have_ends = kAllListsEnd.has(plan.release);
  return {SequenceTable(std::move(steps)),
          SequenceTable(std::move(indices), have_ends ? std::optional(kNoIndex) : std::nullopt),
          SequenceTable(std::move(lanes), have_ends ? std::optional(kAllLanes) : std::nullopt)};
}

SequenceTable<std::vector<IndexNumber>> lay_out_whole_indices(const RegisterInfoPlan& plan) {
  std::vector<std::vector<IndexNumber>> lists;
  for (const RegisterClass& each : plan.classes.all()) {
    lists.emplace_back();
    for (const ClassWholes::AtIndex& wholes : plan.wholes.of(each.id))
      lists.back().push_back(wholes.index);
  }
  return SequenceTable(std::move(lists));
}

const Registers& registers_that_fit(const Target& target) {
  const Registers& registers = target.part<Registers>();
  for (const Register& reg : registers.all()) {
    target.widths().register_number.fit(reg.number, reg.origin(), "number");
  }
  return registers;
}

void check_widths(const RegisterInfoPlan& plan, const FieldWidths& widths) {
  for (const Register& reg : plan.registers.all()) {
    const Record& record = reg.origin();
    widths.first_unit.fit(plan.units.of(reg.number).front(), record, "first unit");
    widths.units_offset.fit(plan.lists.units_offset(reg.number), record, "offset of the units");
    widths.lanes_offset.fit(plan.lists.lanes.offset(reg.number - 1), record, "offset of the lanes");
    for (const std::int64_t cost : reg.costs_per_use)
      widths.cost_per_use.fit(cost, record, "cost per use");
  }
  for (std::size_t i = 0; const RegisterUnit& unit : plan.units.all()) {
    widths.unit_weight.fit(plan.weights.weights[i++], plan.registers[unit.root].origin(), "weight");
  }
  for (const RegisterClass& each : plan.classes.all()) {
    if (each.record == nullptr || !each.sizes.is_uniform()) continue;
    widths.class_size.fit(each.sizes[kDefaultMode].size, *each.record, "size");
  }
}

/// The bits that a register's written parts fill, if they lie end to end from its first. Else 0.
std::uint64_t span_of_parts(const SubRegisters& families, RegisterNumber number) {
  std::vector<BitExtent> extents;
  for (const SubRegister part : families[number].parts) {
    extents.push_back(families.indices()[part.index].extents[kDefaultMode]);
  }
  std::ranges::sort(extents, {}, &BitExtent::offset);
  std::uint64_t end = 0;
  for (const BitExtent extent : extents) {
    if (extent.offset != end || extent.size == BitExtent::kUnknown) return 0;
    end += extent.size;
  }
  return end;
}

/// A register is as large as the largest class that has it and whose first type is a real one.
void check_parts_fit(const RegisterInfoPlan& plan) {
  std::vector<unsigned> sizes(plan.registers.limit());
  for (const RegisterClass& each : plan.classes.all()) {
    const TypeByMode& type = each.traits.types.front();
    if (!type.is_uniform() || type[kDefaultMode]->name == "Untyped") continue;
    const unsigned size = each.sizes[kDefaultMode].size;
    for (const RegisterNumber member : each.members) sizes[member] = std::max(sizes[member], size);
  }
  for (const Register& reg : plan.registers.all()) {
    if (!reg.covered_by_parts || sizes[reg.number] == 0) continue;
    const std::uint64_t span = span_of_parts(plan.families, reg.number);
    if (span <= sizes[reg.number]) continue;
    fail(reg.origin().error("parts-too-large",
                            "the classes of '{}' give it {} bits, but its sub-registers fill {}",
                            reg.name, sizes[reg.number], span));
  }
}

const ValueType& find_other_type(const Target& target) {
  const ValueType* other = target.part<ValueTypes>().find("Other");
  if (other == nullptr) {
    fail(target.records().start(), "no-other-type",
         "this action needs the value type 'OtherVT' of llvm/CodeGen/ValueTypes.td");
  }
  return *other;
}

}  // namespace

RegisterInfoPlan::RegisterInfoPlan(const Target& target, const FlagValues& given_flags)
    : release(target.release()),
      flags(given_flags),
      target_name(target.part<TargetDefinition>().name),
      modes(target.part<HardwareModes>()),
      families(target.part<SubRegisters>()),
      supers(target.part<SuperRegisters>()),
      registers(registers_that_fit(target)),
      units(target.part<RegisterUnits>()),
      classes(target.part<RegisterClasses>()),
      wholes(target.part<ClassWholes>()),
      indices(target.part<Compositions>().indices),
      lanes(target.part<LaneMasks>()),
      weights(target.part<UnitWeights>()),
      pressure(target.part<RegisterPressure>()),
      sub_register_classes(target.part<SubRegisterClasses>()),
      dwarf(target.part<DwarfNumbers>()),
      callee_saved(target.part<CalleeSavedRegisters>()),
      registers_by_mode(target.part<RegistersByMode>()),
      types(target.part<ValueTypes>()),
      other_type(find_other_type(target)),
      unknown_extent(target.widths().index_extent.range.most + 1),
      alternative_names(alternative_name_indices(target.records())),
      lists(lay_out_lists(*this)),
      whole_indices(lay_out_whole_indices(*this)) {
  check_widths(*this, target.widths());
  if (kPartsMustFit.has(release)) check_parts_fit(*this);
  for (const RegisterClass& each : classes.all()) {
    if (each.base_order) base_classes.push_back(&each);
  }
  std::ranges::sort(base_classes, {}, [](const RegisterClass* each) {
    return std::pair(*each->base_order, each->id);
  });
}

const ClassFormat& RegisterInfoPlan::class_format() const { return *kClassFormat[release]; }

}  // namespace tablewright
