// -gen-register-info writes four parts, of which its reader asks for one at a time. From LLVM 22 on
// each is a file of its own, which the main one includes.
#include <algorithm>
#include <array>

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/register_info/classes.h"

namespace tablewright {
namespace {

constexpr Flag kDebug{
    .name = "register-info-debug",
    .help = "Describe each class, sub-register index and register on standard error",
    .kind = Flag::kSwitch};

// What replaces the main file's extension in the names of the others.
constexpr const char* kEnumsSuffix = "Enums.inc";
constexpr const char* kMcDescSuffix = "MCDesc.inc";
constexpr const char* kHeaderSuffix = "Header.inc";
constexpr const char* kTargetDescSuffix = "TargetDesc.inc";
constexpr std::array kSuffixes{kEnumsSuffix, kMcDescSuffix, kHeaderSuffix, kTargetDescSuffix};
constexpr Releases kPartsAreFiles = after(kLlvm21);

constexpr TextByRelease kRegisterEnum{{kLlvm19, "enum"}, {kNewestLlvm, "enum : unsigned"}};

// The two parts that a back end's headers include.

/// An enumeration in a namespace of its own. `body` writes the enumerators.
template <typename Body>
void print_enum(CodeWriter& out, std::string_view scope, std::string_view head, Body body) {
  out.line();
  const Namespace inside(out, scope);
  out.open(head);
  body();
  out.close("};");
}

void print_register_enums(const RegisterInfoPlan& plan, CodeWriter& out) {
  const Namespace llvm(out, "llvm");
  out.line("class MCRegisterClass;");
  plan.class_format().declare_for_mc(plan, out);
  const std::string_view scope = plan.registers.scope();
  print_enum(out, scope, kRegisterEnum[plan.release], [&] {
    out.line("NoRegister,");
    for (const Register& reg : plan.registers.all()) out.line("{} = {},", reg.name, reg.number);
    out.line("NUM_TARGET_REGS // {}", plan.registers.limit());
  });
  print_enum(out, scope, "enum", [&] {
    for (const RegisterClass& each : plan.classes.all()) {
      out.line("{}RegClassID = {},", each.name, each.id);
    }
  });
  // Target.td defines one, for the usual names.
  if (plan.alternative_names.size() > 1) {
    print_enum(out, scope, "enum", [&] {
      for (const Record* index : plan.alternative_names) out.line("{},", index->name());
      out.line("NUM_TARGET_REG_ALT_NAMES = {}", plan.alternative_names.size());
    });
  }
  if (!plan.indices.all().empty()) {
    print_enum(out, plan.indices.all().front().scope, "enum : uint16_t", [&] {
      out.line("NoSubRegister,");
      for (const SubRegisterIndex& index : plan.indices.all()) {
        out.line("{}, // {}", index.name, index.number);
      }
      out.line("NUM_TARGET_SUBREGS");
    });
  }
  print_enum(out, scope, "enum RegisterPressureSets", [&] {
    unsigned number = 0;
    for (const PressureSet& set : plan.pressure.sets) out.line("{} = {},", set.name, number++);
  });
  if (plan.registers_by_mode.all().empty()) return;
  out.line("\nclass MCRegister;");
  const Namespace getters(out, qualify(scope, "RegisterByHwMode"));
  for (const RegisterByMode& each : plan.registers_by_mode.all()) {
    out.line("LLVM_READONLY MCRegister get{}(unsigned HwMode);", each.record->name());
  }
}

void print_register_info_header(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.directive("#include \"llvm/CodeGen/TargetRegisterInfo.h\"\n");
  const Namespace llvm(out, "llvm");
  out.line("class {}FrameLowering;\n", plan.target_name);
  plan.class_format().print_header(plan, out);
}

Output generate_register_info(const Job& job) {
  const RegisterInfoPlan plan(job.target, job.flags);

  Output output;
  CodeWriter main;
  write_banner(main, fmt::format("The registers of {}.", plan.target_name));
  const auto add_part = [&](std::string_view macro, const char* suffix, std::string_view contents,
                            auto print) {
    const Section section(main, macro);
    if (!kPartsAreFiles.has(plan.release)) return print(plan, main);
    main.line("#include \"{}{}\"", job.output_stem, suffix);
    CodeWriter out;
    write_banner(out, fmt::format("The registers of {}: {}.", plan.target_name, contents));
    print(plan, out);
    output.extras.push_back({suffix, out.take()});
  };
  add_part("GET_REGINFO_ENUM", kEnumsSuffix, "their numbers", print_register_enums);
  add_part("GET_REGINFO_MC_DESC", kMcDescSuffix, "tables for the MC layer", print_mc_registers);
  add_part("GET_REGINFO_HEADER", kHeaderSuffix, "declarations for the code generator",
           print_register_info_header);
  add_part("GET_REGINFO_TARGET_DESC", kTargetDescSuffix, "tables for the code generator",
           print_target_registers);
  // Without -o they follow the main text, in order of name.
  std::ranges::sort(output.extras, {}, &Output::Extra::suffix);
  output.text = main.take();
  if (job.flags.is_on(kDebug)) output.remarks = describe_registers(plan);
  return output;
}

}  // namespace

extern const Action kGenRegisterInfo{
    .name = "gen-register-info",
    .help = "Generate the tables of registers and register classes",
    .run = generate_register_info,
    .flags = {&kDebug},
    .extra_suffixes = kSuffixes,
    .extras_in = kPartsAreFiles};

}  // namespace tablewright
