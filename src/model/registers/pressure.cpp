// Each allocatable class gives a set, and so does the union of any two that overlap. Sets that are
// nearly the same are merged, before and after the unions are made, to keep their number small.
#include "model/registers/pressure.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

#include "model/registers/class_inference.h"
#include "model/registers/register_classes.h"
#include "model/registers/units.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// By ID, the units of a class's members, but for the artificial ones.
std::vector<BitSet> units_by_class(const Target& target) {
  const std::span<const RegisterUnit> native = target.part<RegisterUnits>().all();
  const UnitWeights& weights = target.part<UnitWeights>();
  BitSet real;
  for (unsigned unit = 0; unit < weights.weights.size(); ++unit) {
    if (unit >= native.size() || !native[unit].artificial) real.insert(unit);
  }
  std::vector<BitSet> result;
  for (const RegisterClass& each : target.part<RegisterClasses>().all()) {
    BitSet& units = result.emplace_back();
    for (const RegisterNumber member : each.members) units |= weights.units[member];
    units &= real;
  }
  return result;
}

void drop_repeats(std::vector<PressureSet>& sets) {
  absl::flat_hash_set<BitSet> seen;
  std::vector<PressureSet> distinct;
  for (PressureSet& set : sets) {
    if (seen.insert(set.units).second) distinct.push_back(std::move(set));
  }
  sets = std::move(distinct);
}

/// Drops each set that lacks only a unit or two of another, as a class without the stack pointer
/// does, if their units weigh alike. The other takes its name if that is shorter.
void merge_near_subsets(std::vector<PressureSet>& sets, std::span<const unsigned> weights) {
  constexpr unsigned kMostMissing = 2;
  std::vector<unsigned> sizes;
  for (const PressureSet& set : sets) sizes.push_back(set.units.size());
  const auto absorbs = [&](std::size_t large, std::size_t small) {
    if (sizes[small] == 0 || sizes[large] <= sizes[small]) return false;
    if (sizes[large] > sizes[small] + kMostMissing) return false;
    const BitSet& units = sets[large].units;
    const unsigned weight = weights[sets[small].units.front()];
    return units.includes(sets[small].units) && weights[units.front()] == weight &&
           weights[units.back()] == weight;
  };

  std::vector<std::size_t> kept;
  for (std::size_t small = 0; small < sets.size(); ++small) {
    std::size_t large = 0;
    while (large < sets.size() && !absorbs(large, small)) ++large;
    if (large == sets.size()) {
      kept.push_back(small);
    } else if (sets[small].name.size() < sets[large].name.size()) {
      sets[large].name = sets[small].name;
    }
  }
  std::vector<PressureSet> merged;
  for (const std::size_t i : kept) merged.push_back(std::move(sets[i]));
  sets = std::move(merged);
}

void add_unions(std::vector<PressureSet>& sets) {
  for (std::size_t i = 0, count = sets.size(); i < count; ++i) {
    for (std::size_t j = i + 1; j < count; ++j) {
      if (!sets[i].units.intersects(sets[j].units)) continue;
      PressureSet both{sets[i].name + "_with_" + sets[j].name, sets[i].units};
      both.units |= sets[j].units;
      sets.push_back(std::move(both));
    }
  }
}

std::vector<PressureSet> find_sets(const Target& target, std::span<const BitSet> class_units) {
  std::vector<PressureSet> sets;
  for (const RegisterClass& each : target.part<RegisterClasses>().all()) {
    if (each.traits.allocatable && each.traits.has_pressure_set && !each.artificial) {
      sets.push_back({each.name, class_units[each.id]});
    }
  }
  if (sets.empty()) {
    fail(target.records().start(), "no-pressure-set",
         "register pressure needs a class that is allocatable, has real registers and leaves "
         "'GeneratePressureSet' on");
  }
  const UnitWeights& weights = target.part<UnitWeights>();
  drop_repeats(sets);
  merge_near_subsets(sets, weights.weights);
  add_unions(sets);
  drop_repeats(sets);
  merge_near_subsets(sets, weights.weights);
  for (PressureSet& set : sets) set.limit = weights.sum(set.units);
  std::ranges::stable_sort(sets, {}, [](const PressureSet& it) { return it.units.size(); });
  return sets;
}

}  // namespace

RegisterPressure::RegisterPressure(const Target& target) {
  const UnitWeights& weights = target.part<UnitWeights>();
  const std::vector<BitSet> class_units = units_by_class(target);
  sets = find_sets(target, class_units);
  const int set_count = static_cast<int>(sets.size());
  const Registers& registers = target.part<Registers>();
  const auto counts = [&](RegisterNumber member) {
    return !registers[member].artificial || !kOnlyRealMembersCount.has(target.release());
  };

  for (const RegisterClass& each : target.part<RegisterClasses>().all()) {
    ClassPressure& pressure = classes.emplace_back();
    const BitSet& units = class_units[each.id];
    if (!each.artificial) {
      const RegisterNumber first = *std::ranges::find_if(each.members, counts);
      pressure = {weights.sum(weights.units[first]), weights.sum(units)};
    }
    pressure.weight = each.weight.value_or(pressure.weight);
    if (!each.traits.allocatable || units.empty()) continue;
    for (int set = 0; set < set_count; ++set) {
      if (sets[set].units.includes(units)) pressure.sets.push_back(set);
    }
  }

  sets_by_unit.resize(target.part<RegisterUnits>().all().size());
  for (int set = 0; set < set_count; ++set) {
    for (const unsigned unit : sets[set].units) {
      if (unit < sets_by_unit.size()) sets_by_unit[unit].push_back(set);
    }
  }
}

}  // namespace tablewright
