// The two files that a back end's headers include.
#include "emit/cpp/frames.h"
#include "emit/register_info/plan.h"

namespace tablewright {
namespace {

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

}  // namespace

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

}  // namespace tablewright
