#include "model/registers/units.h"

#include <numeric>

#include "model/record_queries.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// Where a register without parts has a unit to itself even if it shares one with an alias.
constexpr Releases kEveryLeafHasAUnit = after(kLlvm20);

/// Units can be had without a record of class `Target`.
bool wants_intervals(const RecordSet& records) {
  const std::vector<const Record*> targets = records.derived_from(records.find_class("Target"));
  return !targets.empty() && bit_if_declared(*targets.front(), "RegistersAreIntervals");
}

[[noreturn]] void refuse_interval(const Register& reg) {
  fail(reg.origin().error("units-not-interval",
                          "'RegistersAreIntervals' is on, but the units of '{}' cannot be made "
                          "consecutive without parting those of another register",
                          reg.name));
}

}  // namespace

// Units' numbers reach generated code. One is made as the depth-first walk leaves a register that
// has no parts, or that has an alias.
RegisterUnits::RegisterUnits(const Target& target)
    : are_intervals_(wants_intervals(target.records())) {
  const Registers& registers = target.part<Registers>();
  by_register_.resize(registers.limit());
  std::vector<std::vector<RegisterNumber>> aliases(registers.limit());
  for (const Register& reg : registers.all()) {
    for (const RegisterNumber alias : reg.aliases) {
      aliases[reg.number].push_back(alias);
      aliases[alias].push_back(reg.number);
    }
  }

  const auto add_unit = [&](const Register& root, RegisterNumber alias) {
    const bool is_pair = alias != kNoRegister;
    by_register_[root.number].insert(units_.size());
    if (is_pair) by_register_[alias].insert(units_.size());
    units_.push_back(
        {root.number, alias, root.artificial || (is_pair && registers[alias].artificial)});
  };
  std::vector<bool> entered(registers.limit());
  const auto leave = [&](const Register& reg) {
    if (reg.parts.empty() && kEveryLeafHasAUnit.has(target.release())) add_unit(reg, kNoRegister);
    for (const Register::Part& part : reg.parts) by_register_[reg.number] |= of(part.number);
    // An alias that was entered has made the pair's unit already, or else contains this register.
    for (const RegisterNumber alias : aliases[reg.number]) {
      if (!entered[alias]) add_unit(reg, alias);
    }
    if (of(reg.number).empty()) add_unit(reg, kNoRegister);
  };
  registers.walk([&](const Register& reg) { entered[reg.number] = true; }, leave);
  if (are_intervals_) renumber_as_intervals(registers);
}

// Each gap in a register's units is closed by a swap with the unit that stands in it. A place that
// has been filled in that way is settled, so this can refuse what a search would solve.
void RegisterUnits::renumber_as_intervals(const Registers& registers) {
  std::vector<unsigned> unit_at(units_.size());
  std::iota(unit_at.begin(), unit_at.end(), 0U);
  std::vector<unsigned> place_of = unit_at;
  const auto places_of = [&](const Register& reg) {
    BitSet places;
    for (const unsigned unit : of(reg.number)) places.insert(place_of[unit]);
    return places;
  };
  BitSet settled;
  for (const Register& reg : registers.all()) {
    const BitSet places = places_of(reg);
    for (unsigned wanted = places.front(); const unsigned place : places) {
      if (place != wanted) {
        if (settled.contains(wanted)) refuse_interval(reg);
        settled.insert(wanted);
        std::swap(place_of[unit_at[place]], place_of[unit_at[wanted]]);
        std::swap(unit_at[place], unit_at[wanted]);
        std::swap(units_[place], units_[wanted]);
      }
      ++wanted;
    }
  }
  for (const Register& reg : registers.all()) {
    const BitSet& units = by_register_[reg.number] = places_of(reg);
    if (units.back() - units.front() >= units.size()) refuse_interval(reg);
  }
}

}  // namespace tablewright
