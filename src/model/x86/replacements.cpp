// An EVEX instruction that uses nothing of EVEX's own has a VEX twin with the same mnemonic, form,
// vector length and operand sizes. The opcode and the W bit are no guide: EVEX gives many opcodes a
// second meaning, and sets W for 64-bit elements where VEX ignores it. The other tables go by name.
#include "model/x86/replacements.h"

#include <algorithm>
#include <tuple>

#include "model/target.h"
#include "model/x86/known_facts.h"
#include "model/x86/relatives.h"
#include "records/record.h"

namespace tablewright::x86 {
namespace {

/// Its mnemonics have no suffix for the operands' size.
constexpr unsigned kIntelSyntax = 1;

constexpr Mistake kCompressesFlagless{
    "an instruction that leaves the flags alone is compressed to one that sets them",
    until(kLlvm22)};
constexpr Mistake kUnsortedFlagless{"the table of twins that leave the flags alone is not sorted",
                                    until(kLlvm20)};

std::string vex_mnemonic_of(const Instruction& instruction) {
  std::string mnemonic = mnemonic_of(instruction, kIntelSyntax);
  for (const Renaming& renaming : facts::kVexMnemonics) {
    if (std::optional<std::string> older = renaming.apply(mnemonic)) return *older;
  }
  return mnemonic;
}

class ReplacementFinder {
 public:
  explicit ReplacementFinder(const Target& target) : target_(target), relatives_(target) {
    instructions_ = relatives_.compiled();
    // An encoding with its operands the other way round is chosen only after these tables are used.
    std::erase_if(instructions_,
                  [](const auto* it) { return it->instruction->name.ends_with("_REV"); });
    for (const EncodedInstruction* it : instructions_) {
      if (it->scheme != Scheme::kVex) continue;
      vex_[key_of(*it, mnemonic_of(*it->instruction, kIntelSyntax))].push_back(it->instruction);
    }
  }

  using Rule = const Instruction* (ReplacementFinder::*)(const EncodedInstruction&);

  std::vector<Replacement> table_of(Rule rule) {
    std::vector<Replacement> table;
    for (const EncodedInstruction* it : instructions_) {
      if (const Instruction* to = (this->*rule)(*it)) table.push_back({it->instruction, to});
    }
    return table;
  }

  const Instruction* compressed(const EncodedInstruction& it) {
    const Instruction* shorter = shorter_twin(it);
    // Only EVEX can say "leave the flags alone".
    if (shorter != nullptr && it.bits.nf && !target_.repeats(kCompressesFlagless)) return nullptr;
    return shorter;
  }

  const Instruction* without_flags(const EncodedInstruction& it) {
    const bool has_new_destination = it.instruction->name.ends_with("_ND");
    return relatives_.renamed(
        *it.instruction, has_new_destination ? Renaming{"*_ND", "*_NF_ND"} : Renaming{"*", "*_NF"});
  }

  const Instruction* in_place(const EncodedInstruction& it) {
    const Instruction& instruction = *it.instruction;
    if (const Instruction* swap = relatives_.renamed(instruction, facts::kByteSwap)) return swap;
    const Instruction* older = relatives_.renamed(instruction, {"*_ND", "*"});
    if (older == nullptr || matches_any(facts::kNeedsNewDestination, instruction.name))
      return nullptr;
    // With its first source in memory, the older one would write there.
    const std::vector<Operand>& operands = older->operands->operands;
    const bool writes_register = !operands.empty() && relatives_.shape_of(operands.front()).kind ==
                                                          OperandShape::Kind::kRegister;
    return writes_register ? older : nullptr;
  }

  const Instruction* with_vex(const EncodedInstruction& it) {
    const Instruction* blend = relatives_.renamed(*it.instruction, facts::kBlendByMask);
    return blend != nullptr ? blend : relatives_.renamed(*it.instruction, {"*", "V*"});
  }

 private:
  using Key = std::tuple<std::string, std::uint8_t, bool, bool, bool, std::vector<OperandShape>>;

  const Instruction* shorter_twin(const EncodedInstruction& it) {
    const Instruction& instruction = *it.instruction;
    if (it.scheme != Scheme::kEvex || it.bits.uses_mask || it.bits.l2) return nullptr;
    for (const auto& [names, releases] : facts::kOtherCompressions) {
      const Instruction* other = relatives_.renamed(instruction, names);
      if (other != nullptr && releases.has(target_.release())) return other;
    }
    if (it.bits.b || matches_any(facts::kNeverCompressed, instruction.name)) return nullptr;
    if (instruction.name.ends_with("_EVEX"))
      return relatives_.renamed(instruction, {"*_EVEX", "*"});
    const auto twins = vex_.find(key_of(it, vex_mnemonic_of(instruction)));
    if (twins == vex_.end()) return nullptr;
    // `VMAXSD` and the commutative `VMAXCSD` differ in nothing but their names.
    const auto likeness = [&](const Instruction* twin) {
      return std::ranges::mismatch(twin->name, instruction.name).in1 - twin->name.begin();
    };
    return std::ranges::max(twins->second, {}, likeness);
  }

  Key key_of(const EncodedInstruction& it, std::string mnemonic) {
    std::vector<OperandShape> shapes;
    for (const Operand& operand : it.instruction->operands->operands) {
      shapes.push_back(relatives_.shape_of(operand));
    }
    return {std::move(mnemonic),
            it.form.number,
            it.bits.l,
            it.bits.uses_vvvv,
            it.instruction->has(InstructionFlag::kIsCodeGenOnly),
            std::move(shapes)};
  }

  const Target& target_;
  Relatives relatives_;
  std::vector<const EncodedInstruction*> instructions_;
  std::map<Key, std::vector<const Instruction*>> vex_;
};

}  // namespace

Replacements::Replacements(const Target& target) {
  ReplacementFinder finder(target);
  compressed = finder.table_of(&ReplacementFinder::compressed);
  without_flags = finder.table_of(&ReplacementFinder::without_flags);
  const auto by_twin = [](const Replacement& it) { return it.to->opcode; };
  if (!std::ranges::is_sorted(without_flags, {}, by_twin) && target.repeats(kUnsortedFlagless)) {
    std::ranges::sort(without_flags, {}, by_twin);
  }
  in_place = finder.table_of(&ReplacementFinder::in_place);
  with_vex = finder.table_of(&ReplacementFinder::with_vex);
  for (const Replacement& it : compressed) {
    for (const Record* predicate : it.to->predicates()) {
      if (!matches_any(facts::kLateVexPredicates, predicate->name())) continue;
      std::vector<const Instruction*>& guarded = conditional[predicate->get_string("CondString")];
      if (std::ranges::count(guarded, it.to) == 0) guarded.push_back(it.to);
      break;
    }
  }
}

}  // namespace tablewright::x86
