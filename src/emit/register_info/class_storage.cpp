// All classes in one `MCRegisterClassStorage`. A class finds its share of each array by an offset
// from its own address, so the whole needs no relocation.
#include <algorithm>

#include "emit/cpp/frames.h"
#include "emit/register_info/classes.h"

namespace tablewright {
namespace {

constexpr std::string_view kOrderParameters =
    "const TargetRegisterClass &RC, const MachineFunction &MF, bool Rev";

unsigned bytes_of_members(const RegisterClass& each) {
  return each.members.empty() ? 0 : each.members.back() / 8 + 1;
}

/// How many elements of each array some classes take.
struct StorageUse {
  std::size_t registers = 0;
  std::size_t member_bytes = 0;
  std::size_t mask_words = 0;
  std::size_t super_classes = 0;

  void add(const RegisterClass& each, const RegisterInfoPlan& plan) {
    registers += each.size();
    member_bytes += bytes_of_members(each);
    mask_words += (plan.classes.all().size() + 31) / 32 * (1 + plan.wholes.of(each.id).size());
    super_classes += each.super_classes.size();
  }
};

std::string storage_type(const RegisterInfoPlan& plan) {
  StorageUse all;
  for (const RegisterClass& each : plan.classes.all()) all.add(each, plan);
  return fmt::format("MCRegisterClassStorage<{}, {}, {}, {}, {}, {}>", plan.classes.all().size(),
                     all.registers, all.member_bytes, all.mask_words, plan.whole_indices.size(),
                     all.super_classes);
}

std::string storage_declaration(const RegisterInfoPlan& plan) {
  return fmt::format("extern const {} {}MCRegisterClassStorage", storage_type(plan),
                     plan.target_name);
}

std::string getter_signature(const RegisterInfoPlan& plan) {
  return fmt::format("const MCRegisterClass &get{}MCRegisterClass(unsigned RC)", plan.target_name);
}

void declare_storage(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.line("{};\n", storage_declaration(plan));
}

void print_stored_class(const RegisterInfoPlan& plan, const RegisterClass& each,
                        const StorageUse& before, unsigned name_offset, CodeWriter& out) {
  const auto offset = [&](std::string_view array, std::size_t first) {
    out.line("offsetof({}RegisterClassStorage, {}[{}]) - {} * sizeof(MCRegisterClass),",
             plan.target_name, array, first, each.id);
  };
  const ClassTraits& traits = each.traits;
  out.comment(each.name);
  out.open();
  offset("Regs", before.registers);
  offset("BitSets", before.member_bytes);
  out.line("{}, {}, {}, {}, // name, bits in a register, members, bytes in their set", name_offset,
           each.sizes.is_uniform() ? each.sizes[kDefaultMode].size : 0, each.size(),
           bytes_of_members(each));
  out.line("{}RegClassID, {}, {}, {}, // ID, cost of a copy; is allocatable; is a base class",
           each.qualified_name(), traits.copy_cost, traits.allocatable,
           each.base_order.has_value());
  offset("SubClassMasks", before.mask_words);
  offset("SuperRegIdxSeqs", plan.whole_indices.offset(each.id));
  out.line("{},", lanes_text(plan.lanes.of_class(each.indices)));
  out.line("{}, {}, // allocation priority, and whether it is global", traits.allocation_priority,
           traits.global_priority);
  out.line("{:#04x}, {}, // the target's flags, the stack for spills", traits.target_flags,
           traits.spill_stack);
  out.line("{}, {}, // has disjoint sub-registers; is covered by them", each.has_disjoint_parts,
           each.covered_by_parts);
  offset("SuperClasses", before.super_classes);
  out.line("{}", each.super_classes.size());
  out.close("},");
}

void print_stored_arrays(const RegisterInfoPlan& plan, CodeWriter& out) {
  const auto array = [&](std::string_view contents, std::string_view end, auto write) {
    out.comment(contents);
    out.open();
    for (const RegisterClass& each : plan.classes.all()) {
      out.comment(each.name);
      write(each);
    }
    out.close(end);
  };
  array("The members, in allocation order.", "},", [&](const RegisterClass& each) {
    write_items(out, each.orders.front(), enumerators(plan.registers));
  });
  array("The members, as one bit for each register.", "},", [&](const RegisterClass& each) {
    write_bits(out, each.members, 8 * bytes_of_members(each), 8);
  });
  array("One bit for each class: the sub-classes, and then those that each index leads here from.",
        "},", [&](const RegisterClass& each) { write_class_masks(plan, each, out); });
  out.comment("Those indices.");
  out.open();
  plan.whole_indices.print(out);
  out.close("},");
  const std::vector<std::string> ids = class_enumerators(plan.classes);
  array("The super-classes.", "}", [&](const RegisterClass& each) {
    write_items(out, each.super_classes, [&](ClassId id) -> std::string_view { return ids[id]; });
  });
}

void print_storage(const RegisterInfoPlan& plan, CodeWriter& out) {
  const StringTable names =
      print_names(plan, plan.classes.all(),
                  fmt::format("extern const char {}RegClassStrings[]", plan.target_name), out);
  out.line("using {}RegisterClassStorage = {};", plan.target_name, storage_type(plan));
  out.open("{} =", storage_declaration(plan));
  out.open();
  for (StorageUse before; const RegisterClass& each : plan.classes.all()) {
    print_stored_class(plan, each, before, names.offset(each.id), out);
    before.add(each, plan);
  }
  out.close("},");
  print_stored_arrays(plan, out);
  out.close("};\n");

  out.open(getter_signature(plan));
  out.line("return {}MCRegisterClassStorage.Classes[RC];", plan.target_name);
  out.close("}\n");
}

bool chooses_order(const RegisterClass& each) { return !each.traits.order_selector.empty(); }

void print_storage_header(const RegisterInfoPlan& plan, CodeWriter& out) {
  declare_storage(plan, out);
  open_register_info_class(plan, out);
  if (std::ranges::any_of(plan.classes.all(), chooses_order)) {
    out.line("ArrayRef<MCPhysReg> getRawAllocationOrder({}) const override;", kOrderParameters);
  }
  declare_base_class_lookup(plan, out);
  out.line("const TargetRegisterClass *getMinimalPhysRegClass(MCRegister Reg) const override;");
  out.close("};\n");

  const Namespace scope(out, plan.class_scope());
  for (const RegisterClass& each : plan.classes.all()) {
    out.line(
        "static constexpr const TargetRegisterClass &{}RegClass = "
        "{}MCRegisterClassStorage.Classes[{}];",
        each.name, plan.target_name, each.id);
  }
}

void print_order_choice(const RegisterInfoPlan& plan, CodeWriter& out) {
  if (std::ranges::none_of(plan.classes.all(), chooses_order)) return;
  out.open("ArrayRef<MCPhysReg> {}::getRawAllocationOrder({}) const", plan.class_name(),
           kOrderParameters);
  out.open("switch (RC.getID())");
  for (const RegisterClass& each : plan.classes.all()) {
    if (!chooses_order(each)) continue;
    out.line("case {}RegClassID: return {}GetRawAllocationOrder(RC, MF, Rev);",
             each.qualified_name(), each.name);
  }
  out.close();
  out.line("return RC.getRegisters();");
  out.close("}\n");
}

/// By register, the end of the chain of sub-classes that starts at the first class to have it.
std::vector<const RegisterClass*> minimal_classes(const RegisterInfoPlan& plan) {
  std::vector<const RegisterClass*> minimal(plan.registers.limit());
  for (const RegisterClass& each : plan.classes.all()) {
    for (const RegisterNumber member : each.members) {
      const RegisterClass*& best = minimal[member];
      if (best == nullptr || best->sub_classes.contains(each.id)) best = &each;
    }
  }
  return minimal;
}

void print_storage_functions(const RegisterInfoPlan& plan, CodeWriter& out) {
  const std::string answer =
      fmt::format("&{}MCRegisterClassStorage.Classes[RCID]", plan.target_name);
  print_order_choice(plan, out);
  print_base_class_lookup(plan, answer, out);
  print_class_by_register(plan, "getMinimalPhysRegClass", minimal_classes(plan), answer, out);
}

}  // namespace

constexpr ClassFormat kClassStorage{
    .declare_for_mc = [](const RegisterInfoPlan& plan,
                         CodeWriter& out) { out.line("{};", getter_signature(plan)); },
    .define_for_mc = print_storage,
    .print_header = print_storage_header,
    .declare_for_target = declare_storage,
    .define_for_target = print_order_selectors,
    .print_member_functions = print_storage_functions,
    .first_for_mc = "{}MCRegisterClassStorage.Classes",
    .first_for_target = "&get{}MCRegisterClass(0)"};

}  // namespace tablewright
