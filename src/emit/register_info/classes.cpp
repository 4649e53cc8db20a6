#include "emit/register_info/classes.h"

#include <ranges>

namespace tablewright {
namespace {

constexpr std::string_view kIndexMethods =
    R"(LaneBitmask composeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
LaneBitmask reverseComposeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
const TargetRegisterClass *getSubClassWithSubReg(const TargetRegisterClass *, unsigned) const override;
const TargetRegisterClass *getSubRegisterClass(const TargetRegisterClass *, unsigned) const override;)";

/// {0} is the type of a register unit.
constexpr std::string_view kCommonMethods =
    R"(const RegClassWeight &getRegClassWeight(const TargetRegisterClass *RC) const override;
unsigned getRegUnitWeight({0} RegUnit) const override;
unsigned getNumRegPressureSets() const override;
const char *getRegPressureSetName(unsigned Idx) const override;
unsigned getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const override;
const int *getRegClassPressureSets(const TargetRegisterClass *RC) const override;
const int *getRegUnitPressureSets({0} RegUnit) const override;
ArrayRef<const char *> getRegMaskNames() const override;
ArrayRef<const uint32_t *> getRegMasks() const override;
bool isGeneralPurposeRegister(const MachineFunction &, MCRegister) const override;)";

constexpr std::string_view kLastMethods =
    R"(bool isFixedRegister(const MachineFunction &, MCRegister) const override;
bool isArgumentRegister(const MachineFunction &, MCRegister) const override;
bool isConstantPhysReg(MCRegister PhysReg) const override final;)";

constexpr TextByRelease kRegisterNumber{{kLlvm20, "Reg"}, {kNewestLlvm, "Reg.id()"}};

struct OrderSpelling {
  /// Of the description's C++.
  std::string_view parameters;
  std::string_view arguments;
  /// What the function that calls it takes before those.
  std::string_view class_parameter;
  /// A format for a statement that finds the class, given the target and the class. May be empty.
  std::string_view find_class;
  std::string_view first_order;
};

constexpr std::string_view kFindMcClass =
    "const MCRegisterClass &MCR = {}MCRegisterClasses[{}RegClassID];";
constexpr std::string_view kMcOrder = "ArrayRef(MCR.begin(), MCR.getNumRegs())";
constexpr ByRelease<OrderSpelling> kOrderSpelling{
    {kLlvm20, {"const MachineFunction &MF", "MF", "", kFindMcClass, kMcOrder}},
    {kLlvm22, {"const MachineFunction &MF, bool Rev", "MF, Rev", "", kFindMcClass, kMcOrder}},
    {kNewestLlvm,
     {"const MachineFunction &MF, bool Rev", "MF, Rev", "const TargetRegisterClass &RC, ", "",
      "RC.getRegisters()"}}};

void print_order_selector(const RegisterInfoPlan& plan, const RegisterClass& each,
                          CodeWriter& out) {
  const OrderSpelling& spelling = kOrderSpelling[plan.release];
  out.line("static inline unsigned {}AltOrderSelect({}) {{{}}}\n", each.name, spelling.parameters,
           each.traits.order_selector);
  out.open("static ArrayRef<MCPhysReg> {}GetRawAllocationOrder({}{})", each.name,
           spelling.class_parameter, spelling.parameters);
  std::string orders(spelling.first_order);
  for (std::size_t i = 1; i < each.orders.size(); ++i) {
    const std::span<const RegisterNumber> order = each.orders[i];
    orders += order.empty() ? ", ArrayRef<MCPhysReg>()" : fmt::format(", ArrayRef(AltOrder{})", i);
    if (order.empty()) continue;
    out.open("static const MCPhysReg AltOrder{}[] =", i);
    write_items(out, order.first(order.size() - 1), enumerators(plan.registers));
    out.line(plan.registers[order.back()].enumerator);
    out.close("};");
  }
  out.line(fmt::format(fmt::runtime(spelling.find_class), plan.target_name, each.qualified_name()));
  out.line("const ArrayRef<MCPhysReg> Order[] = {{ {} }};", orders);
  out.line("const unsigned Select = {}AltOrderSelect({});", each.name, spelling.arguments);
  out.line("assert(Select < {});", each.orders.size());
  out.line("return Order[Select];");
  out.close("}\n");
}

}  // namespace

void open_register_info_class(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.open("struct {} : public TargetRegisterInfo", plan.class_name());
  out.line(
      "explicit {}(unsigned RA, unsigned D = 0, unsigned E = 0, unsigned PC = 0, unsigned HwMode = "
      "0);",
      plan.class_name());
  if (!plan.indices.all().empty()) {
    out.line("unsigned composeSubRegIndicesImpl(unsigned, unsigned) const override;");
    if (kReversesCompositions.has(plan.release)) {
      out.line("unsigned reverseComposeSubRegIndicesImpl(unsigned, unsigned) const override;");
    }
    out.lines(kIndexMethods);
  }
  out.lines(fmt::format(kCommonMethods, kUnitSpelling[plan.release].type));
  if (kTellsGeneralClasses.has(plan.release)) {
    out.line("bool isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const override;");
  }
  out.lines(kLastMethods);
  out.line("static const {}FrameLowering *getFrameLowering(const MachineFunction &MF);",
           plan.target_name);
}

void declare_base_class_lookup(const RegisterInfoPlan& plan, CodeWriter& out) {
  if (plan.base_classes.empty()) return;
  out.line("const TargetRegisterClass *getPhysRegBaseClass(MCRegister Reg) const override;");
}

void print_base_class_lookup(const RegisterInfoPlan& plan, std::string_view answer,
                             CodeWriter& out) {
  if (plan.base_classes.empty()) return;
  std::vector<const RegisterClass*> bases(plan.registers.limit());
  for (const RegisterClass* each : std::views::reverse(plan.base_classes)) {
    for (const RegisterNumber member : each->members) bases[member] = each;
  }
  print_class_by_register(plan, "getPhysRegBaseClass", bases, answer, out);
}

void print_class_by_register(const RegisterInfoPlan& plan, std::string_view function,
                             std::span<const RegisterClass* const> classes, std::string_view answer,
                             CodeWriter& out) {
  out.open("const TargetRegisterClass *{}::{}(MCRegister Reg) const", plan.class_name(), function);
  out.line("static const uint16_t InvalidRegClassID = UINT16_MAX;");
  write_array(out, fmt::format("static const uint16_t Mapping[{}]", classes.size()), classes,
              [](const RegisterClass* each) {
                return each != nullptr ? each->qualified_name() + "RegClassID"
                                       : "InvalidRegClassID";
              });
  out.lines(fmt::format(R"(assert(Reg < ArrayRef(Mapping).size());
unsigned RCID = Mapping[{}];
if (RCID == InvalidRegClassID)
  return nullptr;
return {};)",
                        kRegisterNumber[plan.release], answer));
  out.close("}\n");
}

void write_class_masks(const RegisterInfoPlan& plan, const RegisterClass& each, CodeWriter& out) {
  const unsigned count = plan.classes.all().size();
  write_bits(out, each.sub_classes, count, 32);
  for (const ClassWholes::AtIndex& wholes : plan.wholes.of(each.id)) {
    out.line("// {}", comment_text(plan.indices[wholes.index].name));
    write_bits(out, wholes.classes, count, 32);
  }
}

std::vector<std::string> class_enumerators(const RegisterClasses& classes) {
  std::vector<std::string> ids;
  for (const RegisterClass& each : classes.all())
    ids.push_back(each.qualified_name() + "RegClassID");
  return ids;
}

void print_order_selectors(const RegisterInfoPlan& plan, CodeWriter& out) {
  for (const RegisterClass& each : plan.classes.all()) {
    if (!each.traits.order_selector.empty()) print_order_selector(plan, each, out);
  }
}

}  // namespace tablewright
