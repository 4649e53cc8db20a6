// Each class as an `MCRegisterClass` and a `TargetRegisterClass`, with arrays of its own.
#include "emit/register_info/classes.h"

namespace tablewright {
namespace {

/// Where super-classes are listed as pointers up to a null one, and not as IDs with a count.
constexpr Releases kPointsToSuperClasses = until(kLlvm19);

void declare_mc_classes(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.line("extern const MCRegisterClass {}MCRegisterClasses[];", plan.target_name);
}

void print_class_members(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.comment("The members of each class: in allocation order, and as one bit for each register.");
  out.open("namespace");
  for (const RegisterClass& each : plan.classes.all()) {
    if (each.members.empty()) continue;
    write_array(out, fmt::format("const MCPhysReg {}[]", each.name), each.orders.front(),
                enumerators(plan.registers));
    out.open("const uint8_t {}Bits[] =", each.name);
    write_bits(out, each.members, each.members.back() + 1, 8);
    out.close("};\n");
  }
  out.close("}\n");
}

void print_mc_classes(const RegisterInfoPlan& plan, CodeWriter& out) {
  print_class_members(plan, out);
  const StringTable names =
      print_names(plan, plan.classes.all(),
                  fmt::format("extern const char {}RegClassStrings[]", plan.target_name), out);
  out.open("extern const MCRegisterClass {}MCRegisterClasses[] =", plan.target_name);
  for (const RegisterClass& each : plan.classes.all()) {
    const std::string members =
        each.members.empty() ? fmt::format("nullptr, nullptr, {}, 0, 0", names.offset(each.id))
                             : fmt::format("{0}, {0}Bits, {1}, {2}, sizeof({0}Bits)", each.name,
                                           names.offset(each.id), each.size());
    out.line("{{ {}, {}RegClassID, {}, {}, {}, {} }},", members, each.qualified_name(),
             each.sizes.is_uniform() ? each.sizes[kDefaultMode].size : 0, each.traits.copy_cost,
             each.traits.allocatable, each.base_order.has_value());
  }
  out.close("};\n");
}

void print_object_header(const RegisterInfoPlan& plan, CodeWriter& out) {
  open_register_info_class(plan, out);
  declare_base_class_lookup(plan, out);
  out.close("};\n");

  out.open("namespace {}", plan.class_scope());
  for (const RegisterClass& each : plan.classes.all()) {
    out.line("extern const TargetRegisterClass {}RegClass;", each.name);
  }
  out.close();
}

void print_class_masks(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.comment(
      "One bit for each class. A class's first mask has its sub-classes. Each further mask");
  out.comment(
      "goes with an index in SuperRegIdxSeqs, and has the classes that it leads here from.");
  for (const RegisterClass& each : plan.classes.all()) {
    out.open("static const uint32_t {}SubClassMask[] =", each.name);
    write_class_masks(plan, each, out);
    out.close("};\n");
  }
}

std::string address_of(const RegisterClass& each) {
  return '&' + each.qualified_name() + "RegClass";
}

void print_super_classes(const RegisterInfoPlan& plan, CodeWriter& out) {
  const std::vector<std::string> ids = class_enumerators(plan.classes);
  for (const RegisterClass& each : plan.classes.all()) {
    if (each.super_classes.empty()) continue;
    if (kPointsToSuperClasses.has(plan.release)) {
      out.open("static const TargetRegisterClass *const {}Superclasses[] =", each.name);
      write_items(out, each.super_classes,
                  [&](ClassId id) { return address_of(plan.classes[id]); });
      out.line("nullptr");
      out.close("};");
    } else {
      write_array(out, fmt::format("static unsigned const {}Superclasses[]", each.name),
                  each.super_classes, [&](ClassId id) -> std::string_view { return ids[id]; });
    }
  }
  out.line();
}

std::string super_classes_text(const RegisterClass& each, Release release) {
  const std::size_t count = each.super_classes.size();
  const std::string array = each.name + "Superclasses";
  if (kPointsToSuperClasses.has(release)) return count > 0 ? array : "NullRegClasses";
  return fmt::format("{}, {}", count > 0 ? array : "nullptr", count);
}

void print_object(const RegisterInfoPlan& plan, const RegisterClass& each, CodeWriter& out) {
  const ClassTraits& traits = each.traits;
  out.open("extern const TargetRegisterClass {}RegClass =", each.name);
  out.line("&{}MCRegisterClasses[{}RegClassID],", plan.target_name, each.name);
  out.line("{}SubClassMask, SuperRegIdxSeqs + {},", each.name, plan.whole_indices.offset(each.id));
  out.line("{},", lanes_text(plan.lanes.of_class(each.indices)));
  out.line("{}, {}, // allocation priority, and whether it is global", traits.allocation_priority,
           traits.global_priority);
  out.line("{:#04x}, // the target's flags", traits.target_flags);
  out.line("{}, {}, // has disjoint sub-registers; is covered by them", each.has_disjoint_parts,
           each.covered_by_parts);
  out.line("{},", super_classes_text(each, plan.release));
  out.line(traits.order_selector.empty() ? "nullptr" : each.name + "GetRawAllocationOrder");
  out.close("};");
}

void print_class_objects(const RegisterInfoPlan& plan, CodeWriter& out) {
  if (kPointsToSuperClasses.has(plan.release)) {
    out.line("static const TargetRegisterClass *const NullRegClasses[] = { nullptr };\n");
  }
  print_class_masks(plan, out);
  write_table(out, "static const uint16_t SuperRegIdxSeqs[]", plan.whole_indices);
  print_super_classes(plan, out);
  print_order_selectors(plan, out);

  out.open("namespace {}", plan.class_scope());
  for (const RegisterClass& each : plan.classes.all()) print_object(plan, each, out);
  out.close("}\n");
  out.open("namespace");
  write_array(out, "const TargetRegisterClass *const RegisterClasses[]", plan.classes.all(),
              address_of);
  out.close("}\n");
}

}  // namespace

constexpr ClassFormat kClassObjects22{.declare_for_mc = declare_mc_classes,
                                      .define_for_mc = print_mc_classes,
                                      .print_header = print_object_header,
                                      .declare_for_target =
                                          [](const RegisterInfoPlan& plan, CodeWriter& out) {
                                            declare_mc_classes(plan, out);
                                            out.line();
                                          },
                                      .define_for_target = print_class_objects,
                                      .print_member_functions =
                                          [](const RegisterInfoPlan& plan, CodeWriter& out) {
                                            print_base_class_lookup(plan, "RegisterClasses[RCID]",
                                                                    out);
                                          },
                                      .first_for_mc = "{}MCRegisterClasses",
                                      .first_for_target = "{}MCRegisterClasses"};

}  // namespace tablewright
