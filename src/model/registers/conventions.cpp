#include "model/registers/conventions.h"

#include "model/record_sets.h"
#include "model/registers/sub_registers.h"
#include "model/target.h"

namespace tablewright {

DwarfNumbers::DwarfNumbers(const Target& target) {
  constexpr int kNoNumber = -1;
  const Registers& registers = target.part<Registers>();
  std::vector<std::vector<std::int64_t>> written(registers.limit());
  for (const Register& reg : registers.all()) {
    if (reg.tuples != nullptr) continue;
    const auto& numbers = written[reg.number] = reg.record->get_ints("DwarfNumbers");
    if (numbers.size() > flavours.size()) flavours.resize(numbers.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      const auto number = static_cast<int>(numbers[i]);
      if (number >= 0) flavours[i].registers[number] = reg.number;
    }
  }
  for (const Register& reg : registers.all()) {
    if (reg.tuples != nullptr) continue;
    // One step only, so a chain of aliases works if it leads to lower numbers (registers/dwarf.td).
    if (const Record* alias = reg.record->find("DwarfAlias").as_record()) {
      written[reg.number] = written[registers.get(*alias, *reg.record).number];
    }
    for (std::size_t i = 0; i < written[reg.number].size(); ++i) {
      const auto number = static_cast<int>(written[reg.number][i]);
      if (number != kNoNumber) flavours[i].numbers.emplace_back(reg.number, number);
    }
  }
}

CalleeSavedRegisters::CalleeSavedRegisters(const Target& target) {
  const RecordSet& records = target.records();
  const Registers& registers = target.part<Registers>();
  const SubRegisters& families = target.part<SubRegisters>();
  std::vector<RegisterNumber> constants;
  for (const Register& reg : registers.all()) {
    if (reg.constant) constants.push_back(reg.number);
  }
  const BitSet always_preserved = families.covered_by(constants);

  SetAlgebra algebra(records);
  registers.add_expanders(algebra);
  for (const Record* record : records.derived_from(records.find_class("CalleeSavedRegs"))) {
    SavedRegisterList list{record->name(), registers.numbers_of(*algebra.expand(*record), *record),
                           always_preserved};
    // A register that is part saved and part otherwise preserved does not count
    // (registers/callee_saved.td).
    list.preserved |= families.covered_by(list.saved);
    if (const ValueRef others = record->get("OtherPreserved"); others.as_dag()) {
      OrderedSet set;
      algebra.evaluate(others, *record, set);
      list.preserved |= families.covered_by(registers.numbers_of(set.elements(), *record));
    }
    lists.push_back(std::move(list));
  }
}

}  // namespace tablewright
