// Lays out the descriptors and the lists that they share, and checks that each number fits.
#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <tuple>

#include "emit/instr_info/descriptors.h"
#include "model/instructions/instruction_set.h"
#include "model/patterns/inferred_flags.h"
#include "model/scheduling/instruction_classes.h"
#include "model/subtarget/features.h"
#include "model/target.h"

namespace tablewright::instr_info {
namespace {

/// Where LLVM asks the target for a pointer's class. Later a class may depend on the mode instead.
constexpr Releases kLooksUpPointerClasses = until(kLlvm21);

std::string class_enumerator(const Record& register_class) {
  return qualified_name(register_class) + "RegClassID";
}

/// By opcode, with the target's versions in place of generic instructions.
std::vector<const Instruction*> effective_instructions(const InstructionSet& instructions) {
  std::vector<const Instruction*> effective;
  for (const Instruction& instruction : instructions.all()) effective.push_back(&instruction);
  for (const Instruction& version : instructions.specialised()) {
    const Instruction& generic = instructions.all()[version.opcode];
    const Instruction* earlier = std::exchange(effective[version.opcode], &version);
    if (earlier != &generic) {
      fail(version.record
               ->error("repeated-specialisation", "the target has two versions of '{}'",
                       generic.name)
               .note(earlier->record->where, "this is the other"));
    }
  }
  return effective;
}

class SlotPlanner {
 public:
  SlotPlanner(const Target& target, const Subject& subject, Descriptors& plan)
      : types_(target.part<OperandTypes>()), subject_(subject), plan_(plan) {}

  unsigned offset_of(const Instruction& instruction) {
    const OperandList& list = *instruction.operands;
    if (const auto found = offsets_.find(&list); found != offsets_.end()) return found->second;
    std::vector<unsigned> numbers;
    numbers.reserve(list.slots.size());
    for (const OperandSlot& slot : list.slots) {
      numbers.push_back(number_of(instruction, list.operands[slot.operand], slot));
    }
    return offsets_[&list] = plan_.slots.add(numbers);
  }

 private:
  /// All that `describe` reads: the types of the operand and of the slot, and the constraints.
  using SlotKey = std::tuple<const Record*, const Record*, std::optional<unsigned>, bool>;

  unsigned number_of(const Instruction& instruction, const Operand& operand,
                     const OperandSlot& slot) {
    const SlotKey key{operand.type, slot.type, slot.tied_to, slot.is_early_clobber};
    if (const auto found = numbers_.find(key); found != numbers_.end()) return found->second;
    const unsigned number = plan_.slot_infos.add(describe(instruction, operand, slot));
    return numbers_[key] = number;
  }

  SlotInfo describe(const Instruction& instruction, const Operand& operand,
                    const OperandSlot& slot) const {
    using enum OperandTypes::Registers::Kind;
    if (slot.type == nullptr) {
      fail(instruction.record
               ->error("untyped-sub-operand", "a part of operand '${}' of '{}' has no type",
                       operand.name, instruction.name)
               .note(operand.type->where, "'{}' lists the parts", operand.type->name()));
    }
    const auto [kind, registers] = types_.registers_of(*slot.type);
    if (kind == kPointer && !kLooksUpPointerClasses.has(subject_.release)) {
      fail(unresolved_pointer(instruction, operand, *registers));
    }
    return {.register_class = kind == kClass ? class_enumerator(*registers)
                              : kind == kClassByMode
                                  ? fmt::format("{}::{}", subject_.name_space, registers->name())
                              : kind == kPointer
                                  ? std::to_string(types_.kind_of_pointer(*registers))
                                  : "",
            .kind = kind,
            .roles = types_.roles_of(*operand.type),
            .type = operand.operand_type(),
            .tied_to = slot.tied_to,
            .is_early_clobber = slot.is_early_clobber};
  }

  static Diagnostic unresolved_pointer(const Instruction& instruction, const Operand& operand,
                                       const Record& pointer) {
    return instruction.record
        ->error("unresolved-pointer-class",
                "operand '${}' of '{}' needs a register class of the target in place of '{}'",
                operand.name, instruction.name, pointer.name())
        .note(pointer.where, "{}",
              instruction.is_generic()
                  ? "'defm : RemapAllTargetPseudoPointerOperands<Class>;' gives all generic "
                    "instructions one"
                  : "this stands for a class only in generic instructions; where the class "
                    "depends on the mode, use a 'RegClassByHwMode'");
  }

  const OperandTypes& types_;
  const Subject& subject_;
  Descriptors& plan_;
  absl::flat_hash_map<SlotKey, unsigned> numbers_;
  absl::flat_hash_map<const OperandList*, unsigned> offsets_;
};

void plan_slots(const Target& target, const Subject& subject, Descriptors& plan) {
  SlotPlanner planner(target, subject, plan);
  Diagnostics faults;
  for (Descriptor& descriptor : plan.all) {
    faults.attempt([&] { descriptor.first_slot = planner.offset_of(*descriptor.instruction); });
  }
  faults.fail_on_errors();
}

void plan_implicit_registers(const Target& target, const Subject& subject, Descriptors& plan) {
  const ImplicitRegisterFields fields(target.records());
  struct Entered {
    unsigned first;
    unsigned use_count;
    unsigned def_count;
  };
  absl::flat_hash_map<ImplicitRegisterFields::Identity, Entered> known;
  const auto enter = [&](const Instruction& instruction, Descriptor& descriptor) {
    const auto [found, is_new] = known.try_emplace(fields.identity(instruction));
    auto& [first, use_count, def_count] = found->second;
    if (is_new) {
      std::vector<const Record*> registers = instruction.implicit_uses();
      use_count = registers.size();
      for (const Record* def : instruction.implicit_defs()) registers.push_back(def);
      def_count = registers.size() - use_count;
      std::vector<std::string> names;
      for (const Record* record : registers) names.push_back(qualified_name(*record));
      first = plan.implicit_registers.add(names);
    }
    descriptor.first_implicit = first;
    descriptor.implicit_use_count = use_count;
    descriptor.implicit_def_count = def_count;
  };
  for (const Instruction& own : subject.instructions) enter(own, plan.all[own.opcode]);
  // Lists that only the target's versions of generic instructions have come last.
  for (const Instruction& own : subject.instructions) {
    Descriptor& descriptor = plan.all[own.opcode];
    if (descriptor.instruction != &own) enter(*descriptor.instruction, descriptor);
  }
}

void plan_details(const Target& target, Descriptors& plan) {
  const InstructionDetailsReader reader(target.records());
  Diagnostics faults;
  // The order of the table, and so of the reference's errors.
  for (Descriptor& descriptor : plan.all | std::views::reverse) {
    faults.attempt([&] { descriptor.details = reader.read(*descriptor.instruction); });
    plan.has_deprecating_features |= descriptor.details.deprecating_feature != nullptr;
    plan.has_deprecation_checks |= descriptor.details.deprecation_check.has_value();
  }
  faults.fail_on_errors();
}

void plan_classes_by_mode(const Target& target, Descriptors& plan) {
  plan.modes = target.part<HardwareModes>().all();
  plan.classes_by_mode = target.part<OperandTypes>().classes_by_mode();
  if (!plan.classes_by_mode.empty() && kLooksUpPointerClasses.has(target.release())) {
    const Record& first = *plan.classes_by_mode.front().record;
    fail(first.error(
        "class-by-mode",
        "the tables of LLVM {} cannot hold a class like '{}', which depends on the mode",
        release_number(target.release()), first.name()));
  }
  for (const HardwareMode& mode : plan.modes) {
    std::vector<std::string>& row = plan.classes_in_mode.emplace_back();
    for (const OperandTypes::ClassByMode& choice : plan.classes_by_mode) {
      const Record* chosen = choice.classes[mode.id];
      row.push_back(chosen != nullptr ? class_enumerator(*chosen) : "");
    }
  }
}

/// Where each of the two lists starts, in its own elements from the end of the descriptors.
struct Bases {
  unsigned slots;
  unsigned implicit;
};

/// A register is a third of the size of a slot. Where registers come first, padding follows them.
Bases bases_of(const Descriptors& plan, Release release) {
  if (kSlotsComeFirst.has(release)) return {0, 3 * plan.slots.size()};
  return {std::max(plan.implicit_registers.size(), 1U) / 3 + 1, 0};
}

void check_descriptor(const Descriptor& descriptor, Bases bases, const FieldWidths& widths) {
  const Record& record = *descriptor.instruction->record;
  const OperandList& list = *descriptor.instruction->operands;
  widths.operand_count.fit(list.slots.size(), record, "number of operands");
  widths.output_count.fit(descriptor.output_count, record, "number of outputs");
  widths.instruction_size.fit(descriptor.details.size, record, "size");
  widths.implicit_count.fit(descriptor.implicit_use_count, record, "number of implicit uses");
  widths.implicit_count.fit(descriptor.implicit_def_count, record, "number of implicit defs");
  widths.operands_offset.fit(bases.slots + descriptor.first_slot, record, "offset of the operands");
  widths.implicit_offset.fit(bases.implicit + descriptor.first_implicit, record,
                             "offset of the implicit registers");
  for (const OperandSlot& slot : list.slots) {
    if (slot.tied_to) widths.tied_operand.fit(*slot.tied_to, record, "position of a tied output");
  }
}

void check_widths(const Target& target, const Descriptors& plan) {
  const FieldWidths& widths = target.widths();
  const Bases bases = bases_of(plan, target.release());
  for (const Descriptor& descriptor : plan.all) {
    check_descriptor(descriptor, bases, widths);
    if (const Record* feature = descriptor.details.deprecating_feature) {
      if (const Feature* found = target.part<Features>().find(*feature)) {
        widths.deprecating_feature.fit(found->id, *descriptor.instruction->record,
                                       "number of the deprecating feature");
      }
    }
  }
}

}  // namespace

Descriptors plan_descriptors(const Target& target, const Subject& subject) {
  const FieldWidths& widths = target.widths();
  for (const Instruction& it : subject.instructions)
    widths.opcode.fit(it.opcode, *it.record, "opcode");
  const auto& inferred = target.part<InferredFlags>();
  const auto& classes = target.part<InstructionClasses>();
  const bool may_rename = target.part<TargetDefinition>().allows_register_renaming();

  Descriptors plan;
  plan.all.reserve(subject.instructions.size());
  for (const Instruction* instruction : effective_instructions(target.part<InstructionSet>())) {
    Descriptor descriptor{.instruction = instruction,
                          .flags = inferred.of(*instruction),
                          .scheduling_class = classes.index_of(*instruction)};
    const OperandList& list = *instruction->operands;
    descriptor.output_count = std::ranges::count_if(
        list.slots, [&](const OperandSlot& it) { return it.operand < list.output_count; });
    if (!may_rename) {
      descriptor.flags.set(InstructionFlag::kHasExtraSrcRegAllocReq);
      descriptor.flags.set(InstructionFlag::kHasExtraDefRegAllocReq);
    }
    plan.all.push_back(descriptor);
  }
  plan_slots(target, subject, plan);
  plan_implicit_registers(target, subject, plan);
  plan_details(target, plan);
  check_widths(target, plan);
  plan_classes_by_mode(target, plan);
  plan.named_parts = target.part<OperandTypes>().named_parts();
  return plan;
}

}  // namespace tablewright::instr_info
