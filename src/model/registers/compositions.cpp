#include "model/registers/compositions.h"

#include <algorithm>
#include <set>

#include "model/registers/naming.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// `first` and then `second` gives the same register as `result`.
struct Equation {
  IndexNumber first;
  IndexNumber second;
  IndexNumber result;

  auto operator<=>(const Equation&) const = default;
};

/// A composition that was known beforehand may overrule some registers, as a means of choosing
/// between indices. It is in doubt only if every register speaks for the other one.
bool is_contradiction(const Equation& rival, const Registers& registers,
                      const SubRegisters& families) {
  if (families.indices()[rival.first].then(rival.second) == kNoIndex) return true;
  return std::ranges::all_of(registers.all(), [&](const Register& reg) {
    const RegisterFamily& family = families[reg.number];
    const RegisterNumber reached = families[family.at(rival.first)].at(rival.second);
    return reached == kNoRegister || reached == family.at(rival.result);
  });
}

[[noreturn]] void refuse(const Equation& rival, const Register& reg, const IndexTable& indices) {
  fail(reg.origin().error("ambiguous-composition",
                          "in '{}', '{}' and then '{}' is '{}', but the two also compose as '{}'",
                          reg.name, indices[rival.first].name, indices[rival.second].name,
                          indices[rival.result].name,
                          indices[indices[rival.first].then(rival.second)].name));
}

}  // namespace

Compositions::Compositions(const Target& target) : indices(target.part<SubRegisters>().indices()) {
  const Registers& registers = target.part<Registers>();
  const SubRegisters& families = target.part<SubRegisters>();
  SubRegisterMap map(registers);
  BitSet seen_shapes;
  std::set<Equation> rivals;
  for (const Register& reg : registers.all()) {
    const RegisterFamily& family = families[reg.number];
    if (seen_shapes.contains(family.shape)) continue;
    seen_shapes.insert(family.shape);
    map.load(family);
    for (const SubRegister outer : family.subs) {
      for (const SubRegister inner : families[outer.number].subs) {
        const Equation found{outer.index, inner.index, map.index_of(inner.number)};
        if (found.result == kNoIndex) reject_unnamed(reg, registers[inner.number]);
        if (indices.add_composition(found.first, found.second, found.result)) continue;
        if (rivals.insert(found).second && is_contradiction(found, registers, families)) {
          refuse(found, reg, indices);
        }
      }
    }
  }
}

}  // namespace tablewright
