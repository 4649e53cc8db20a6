#include "model/registers/conventions.h"

#include "model/record_sets.h"
#include "model/registers/sub_registers.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// The end of its chain of `DwarfAlias`es.
const Register& dwarf_owner(const Register& reg, const Registers& registers) {
  const Register* owner = &reg;
  for (std::size_t steps = 0; steps < registers.limit(); ++steps) {
    const Record* alias =
        owner->tuples == nullptr ? owner->record->find("DwarfAlias").as_record() : nullptr;
    if (alias == nullptr || alias == owner->record) return *owner;
    owner = &registers.get(*alias, *owner->record);
  }
  fail(reg.record->error("alias-cycle", "the 'DwarfAlias' of '{}' leads round in a circle",
                         reg.name));
}

}  // namespace

DwarfNumbers::DwarfNumbers(const Target& target) {
  constexpr int kNoNumber = -1;
  const Registers& registers = target.part<Registers>();
  std::vector<std::vector<int>> written(registers.limit());
  for (const Register& reg : registers.all()) {
    if (reg.tuples != nullptr) continue;
    std::vector<int>& numbers = written[reg.number];
    for (const std::int64_t number : reg.record->get_ints("DwarfNumbers")) {
      numbers.push_back(target.widths().dwarf_number.fit(number, *reg.record, "DWARF number"));
    }
    if (numbers.size() > flavours.size()) flavours.resize(numbers.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      if (numbers[i] >= 0) flavours[i].registers[numbers[i]] = reg.number;
    }
  }
  for (const Register& reg : registers.all()) {
    const std::vector<int>& numbers = written[dwarf_owner(reg, registers).number];
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      if (numbers[i] != kNoNumber) flavours[i].numbers.emplace_back(reg.number, numbers[i]);
    }
  }
}

CalleeSavedRegisters::CalleeSavedRegisters(const Target& target) {
  const RecordSet& records = target.records();
  const Registers& registers = target.part<Registers>();
  const SuperRegisters& supers = target.part<SuperRegisters>();
  std::vector<RegisterNumber> constants;
  for (const Register& reg : registers.all()) {
    if (reg.constant) constants.push_back(reg.number);
  }
  const BitSet always_preserved = supers.covered_by(constants);

  SetAlgebra algebra(records);
  registers.add_expanders(algebra);
  for (const Record* record : records.derived_from(records.find_class("CalleeSavedRegs"))) {
    SavedRegisterList list{record->name(), registers.numbers_of(*algebra.expand(*record), *record),
                           always_preserved};
    // A register that is part saved and part otherwise preserved does not count
    // (registers/callee_saved.td).
    list.preserved |= supers.covered_by(list.saved);
    if (const ValueRef others = record->get("OtherPreserved"); others.as_dag()) {
      OrderedSet set;
      algebra.evaluate(others, *record, set);
      list.preserved |= supers.covered_by(registers.numbers_of(set.elements(), *record));
    }
    lists.push_back(std::move(list));
  }
}

}  // namespace tablewright
