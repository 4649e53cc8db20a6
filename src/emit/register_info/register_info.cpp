// -gen-register-info writes four files, and a main one that includes whichever its reader asks for.
#include <algorithm>
#include <array>

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/register_info/plan.h"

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

// The two files that a back end's headers include.

/// An enumeration in a namespace of its own. `body` writes the enumerators.
template <typename Body>
void print_enum(CodeWriter& out, std::string_view scope, std::string_view head, Body body) {
  out.line();
  const Namespace inside(out, scope);
  out.open(head);
  body();
  out.close("};");
}

constexpr std::string_view kIndexMethods =
    R"(unsigned composeSubRegIndicesImpl(unsigned, unsigned) const override;
unsigned reverseComposeSubRegIndicesImpl(unsigned, unsigned) const override;
LaneBitmask composeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
LaneBitmask reverseComposeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
const TargetRegisterClass *getSubClassWithSubReg(const TargetRegisterClass *, unsigned) const override;
const TargetRegisterClass *getSubRegisterClass(const TargetRegisterClass *, unsigned) const override;)";

constexpr std::string_view kCommonMethods =
    R"(const RegClassWeight &getRegClassWeight(const TargetRegisterClass *RC) const override;
unsigned getRegUnitWeight(MCRegUnit RegUnit) const override;
unsigned getNumRegPressureSets() const override;
const char *getRegPressureSetName(unsigned Idx) const override;
unsigned getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const override;
const int *getRegClassPressureSets(const TargetRegisterClass *RC) const override;
const int *getRegUnitPressureSets(MCRegUnit RegUnit) const override;
ArrayRef<const char *> getRegMaskNames() const override;
ArrayRef<const uint32_t *> getRegMasks() const override;
bool isGeneralPurposeRegister(const MachineFunction &, MCRegister) const override;
bool isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const override;
bool isFixedRegister(const MachineFunction &, MCRegister) const override;
bool isArgumentRegister(const MachineFunction &, MCRegister) const override;
bool isConstantPhysReg(MCRegister PhysReg) const override final;)";

void print_register_enums(const RegisterInfoPlan& plan, CodeWriter& out) {
  const Namespace llvm(out, "llvm");
  out.line("class MCRegisterClass;");
  out.line("extern const MCRegisterClass {}MCRegisterClasses[];", plan.target_name);
  const std::string_view scope = plan.registers.scope();
  print_enum(out, scope, "enum : unsigned", [&] {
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
}

void print_register_info_header(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.directive("#include \"llvm/CodeGen/TargetRegisterInfo.h\"\n");
  const Namespace llvm(out, "llvm");
  out.line("class {}FrameLowering;\n", plan.target_name);
  out.open("struct {} : public TargetRegisterInfo", plan.class_name());
  out.line(
      "explicit {}(unsigned RA, unsigned D = 0, unsigned E = 0, unsigned PC = 0, unsigned HwMode = "
      "0);",
      plan.class_name());
  if (!plan.indices.all().empty()) out.lines(kIndexMethods);
  out.lines(kCommonMethods);
  out.line("static const {}FrameLowering *getFrameLowering(const MachineFunction &MF);",
           plan.target_name);
  if (!plan.base_classes.empty()) {
    out.line("const TargetRegisterClass *getPhysRegBaseClass(MCRegister Reg) const override;");
  }
  out.close("};\n");

  out.open("namespace {}", plan.class_scope());
  for (const RegisterClass& each : plan.classes.all()) {
    out.line("extern const TargetRegisterClass {}RegClass;", each.name);
  }
  out.close();
}

// -register-info-debug. Back ends' tests match this text, so its labels are the reference's.

class Dump {
 public:
  explicit Dump(const RegisterInfoPlan& plan) : plan_(plan) {}

  std::string take() && {
    for (const RegisterClass& each : plan_.classes.all()) describe(each);
    for (const SubRegisterIndex& index : plan_.indices.all()) describe(index);
    for (const Register& reg : plan_.registers.all()) describe(reg);
    return out_.take();
  }

 private:
  void describe(const RegisterClass& each) {
    out_.line("RegisterClass {}:", each.name);
    by_mode("SpillSize", [&](unsigned mode) { return each.sizes[mode].spill_size; });
    by_mode("SpillAlignment", [&](unsigned mode) { return each.sizes[mode].spill_alignment; });
    number("NumRegs", each.size());
    lanes(plan_.lanes.of_class(each.indices));
    number("HasDisjunctSubRegs", each.has_disjoint_parts);
    number("CoveredBySubRegs", each.covered_by_parts);
    number("Allocatable", each.traits.allocatable);
    number("AllocationPriority", each.traits.allocation_priority);
    out_.line("\tBaseClassOrder: {}", each.base_order ? std::to_string(*each.base_order) : "None");
    names("Regs", each.members, plan_.registers);
    names("SubClasses", each.sub_classes, plan_.classes);
    names("SuperClasses", each.super_classes, plan_.classes);
  }

  void describe(const SubRegisterIndex& index) {
    out_.line("SubRegIndex {}:", index.name);
    lanes(plan_.lanes.of(index.number));
    number("AllSuperRegsCovered", index.only_in_covered);
    by_mode("Offset", [&](unsigned mode) { return plan_.extent_of(index, mode).offset; });
    by_mode("Size", [&](unsigned mode) { return plan_.extent_of(index, mode).size; });
  }

  void describe(const Register& reg) {
    const RegisterFamily& family = plan_.families[reg.number];
    out_.line("Register {}:", reg.name);
    std::string costs;
    for (const std::int64_t cost : reg.costs_per_use) costs += std::to_string(cost) + ' ';
    out_.line("\tCostPerUse: {}", costs);
    number("CoveredBySubregs", reg.covered_by_parts);
    number("HasDisjunctSubRegs", family.has_disjoint_parts);
    for (const SubRegister sub : family.subs) {
      out_.line("\tSubReg {} = {}", plan_.indices[sub.index].name,
                plan_.registers[sub.number].name);
    }
    for (const unsigned unit : plan_.units.of(reg.number)) out_.line("\tRegUnit {}", unit);
  }

  void number(std::string_view label, std::size_t value) { out_.line("\t{}: {}", label, value); }
  void lanes(LaneMask mask) { out_.line("\tLaneMask: {:016X}", mask); }

  template <typename Value>
  void by_mode(std::string_view label, Value value) {
    std::string text;
    for (const HardwareMode& mode : plan_.modes.all()) {
      text += fmt::format(" {}:{}", mode.is_default() ? "Default" : mode.name, value(mode.id));
    }
    out_.line("\t{}: {{{} }}", label, text);
  }

  template <typename Numbers, typename Table>
  void names(std::string_view label, const Numbers& numbers, const Table& table) {
    std::string text;
    for (const unsigned each : numbers) (text += ' ') += table[each].name;
    out_.line("\t{}:{}", label, text);
  }

  const RegisterInfoPlan& plan_;
  CodeWriter out_;
};

Output generate_register_info(const Job& job) {
  const RegisterInfoPlan plan(job.target);

  Output output;
  CodeWriter main;
  write_banner(main, fmt::format("The registers of {}.", plan.target_name));
  const auto add_file = [&](std::string_view macro, const char* suffix, std::string_view contents,
                            auto print) {
    const Section section(main, macro);
    main.line("#include \"{}{}\"", job.output_stem, suffix);
    CodeWriter out;
    write_banner(out, fmt::format("The registers of {}: {}.", plan.target_name, contents));
    print(plan, out);
    output.extras.push_back({suffix, out.take()});
  };
  add_file("GET_REGINFO_ENUM", kEnumsSuffix, "their numbers", print_register_enums);
  add_file(
      "GET_REGINFO_MC_DESC", kMcDescSuffix, "tables for the MC layer",
      [&](const RegisterInfoPlan&, CodeWriter& out) { print_mc_registers(plan, job.flags, out); });
  add_file("GET_REGINFO_HEADER", kHeaderSuffix, "declarations for the code generator",
           print_register_info_header);
  add_file("GET_REGINFO_TARGET_DESC", kTargetDescSuffix, "tables for the code generator",
           print_target_registers);
  // Without -o they follow the main text, in order of name.
  std::ranges::sort(output.extras, {}, &Output::Extra::suffix);
  output.text = main.take();
  if (job.flags.is_on(kDebug)) output.remarks = Dump(plan).take();
  return output;
}

}  // namespace

extern const Action kGenRegisterInfo{
    .name = "gen-register-info",
    .help = "Generate the tables of registers and register classes",
    .run = generate_register_info,
    .flags = {&kDebug},
    .extra_suffixes = kSuffixes};

}  // namespace tablewright
