// A `CCAssignFn` for each calling convention, and the registers that each passes values in. The
// plan is the model's `CallingConventions`.
#include "model/tables/calling_conventions.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/code_writer.h"
#include "command/action.h"
#include "emit/cpp/frames.h"
#include "model/target.h"
#include "model/value_types.h"

namespace tablewright {
namespace {

using Kind = PassingStep::Kind;

/// What a convention's function hands on to another.
constexpr std::string_view kValue = "ValNo, ValVT, LocVT, LocInfo";

/// The value's type in the IR, as a parameter and as an argument.
struct OriginalType {
  std::string_view parameter = {};
  std::string_view argument = {};
};
constexpr ByRelease<OriginalType> kOriginalType{{kLlvm21, {}},
                                                {kNewestLlvm, {"Type *OrigTy, ", "OrigTy, "}}};
constexpr TextByRelease kAllocatedType{{kLlvm19, "unsigned"}, {kNewestLlvm, "MCRegister"}};

std::string signature(const CallingConvention& convention, Release release) {
  return fmt::format(
      "{}{}(\n    unsigned ValNo, MVT ValVT, MVT LocVT, CCValAssign::LocInfo LocInfo,\n"
      "    ISD::ArgFlagsTy ArgFlags, {}CCState &State)",
      convention.is_entry ? "bool llvm::" : "static bool ", convention.name,
      kOriginalType[release].parameter);
}

std::string test_of(const PassingCondition& condition) {
  if (condition.code) return std::string(*condition.code);
  if (condition.types.empty()) return "false";
  std::string test;
  for (const ValueType* type : condition.types) {
    test.append(test.empty() ? "" : " || ").append("LocVT == MVT::").append(type->name);
  }
  return test;
}

std::string layout_query(std::string_view function) {
  return fmt::format(
      "State.getMachineFunction().getDataLayout().{}(EVT(LocVT).getTypeForEVT(State.getContext()))",
      function);
}

/// The arguments of `CCState` for a slot, as it is written.
std::string exact_slot(StackSlot slot) {
  return fmt::format("{}, Align({})", slot.size, slot.alignment);
}

/// The same, but asking the value's type for whichever is 0.
std::string fitted_slot(StackSlot slot) {
  return fmt::format("{}, {}",
                     slot.size != 0 ? std::to_string(slot.size) : layout_query("getTypeAllocSize"),
                     slot.alignment != 0 ? fmt::format("Align({})", slot.alignment)
                                         : layout_query("getABITypeAlign"));
}

/// Writes one convention's function.
class FunctionPrinter {
 public:
  FunctionPrinter(Release release, CodeWriter& out) : release_(release), out_(out) {}

  void print(const CallingConvention& convention) {
    out_.line();
    out_.open(signature(convention, release_));
    for (const PassingRule& rule : convention.rules) {
      for (const PassingCondition& each : rule.conditions) out_.open("if ({})", test_of(each));
      print_step(rule.step);
      for (std::size_t i = 0; i < rule.conditions.size(); ++i) out_.close();
      out_.line();
    }
    out_.line("return true; // No rule has placed the value.");
    out_.close();
  }

 private:
  void print_step(const PassingStep& step) {
    if (step.type != nullptr) out_.line("LocVT = MVT::{};", step.type->name);
    switch (step.kind) {
      case Kind::kDelegate:
        return out_.line("if (!{}({}, ArgFlags, {}State)) return false;", step.callee, kValue,
                         kOriginalType[release_].argument);
      case Kind::kCustom:
        return out_.line("if ({}({}, ArgFlags, State)) return false;", step.callee, kValue);
      case Kind::kRegister:
      case Kind::kShadowedRegister:
        return place_in_register(step);
      case Kind::kStack:
        return place_on_stack(fitted_slot(*step.slot));
      case Kind::kShadowedStack:
        if (step.shadows.empty()) return place_on_stack(exact_slot(*step.slot));
        return place_on_stack(exact_slot(*step.slot) + ", " + list("ShadowRegList", step.shadows));
      case Kind::kCopyOnStack:
        out_.line("State.HandleByVal({}, {}, ArgFlags);", kValue, exact_slot(*step.slot));
        return out_.line("return false;");
      case Kind::kExtendInteger:
        return extend("Ext");
      case Kind::kExtendIntoUpperBits:
        return extend("ExtUpper");
      case Kind::kExtendFloat:
        return out_.line("LocInfo = CCValAssign::FPExt;");
      case Kind::kBitCast:
        return out_.line("LocInfo = CCValAssign::BCvt;");
      case Kind::kTruncate:
        return out_.line("LocInfo = CCValAssign::Trunc;");
      case Kind::kIndirect:
        return out_.line("LocInfo = CCValAssign::Indirect;");
    }
  }

  void place_in_register(const PassingStep& step) {
    const auto choice = [&](const std::vector<std::string>& registers) {
      return registers.size() == 1 ? registers.front() : list("RegList", registers);
    };
    std::string arguments = choice(step.registers);
    if (!step.shadows.empty()) arguments += ", " + choice(step.shadows);
    out_.open("if ({} Reg = State.AllocateReg({}))", kAllocatedType[release_], arguments);
    out_.line("State.addLoc(CCValAssign::getReg(ValNo, ValVT, Reg, LocVT, LocInfo));");
    if (step.slot) out_.line("(void)State.AllocateStack({});", fitted_slot(*step.slot));
    out_.line("return false;");
    out_.close();
  }

  void place_on_stack(std::string_view arguments) {
    const std::string offset = new_local("Offset");
    out_.line("int64_t {} = State.AllocateStack({});", offset, arguments);
    out_.line("State.addLoc(CCValAssign::getMem(ValNo, ValVT, {}, LocVT, LocInfo));", offset);
    out_.line("return false;");
  }

  void extend(std::string_view how) {
    out_.line("if (ArgFlags.isSExt()) LocInfo = CCValAssign::S{};", how);
    out_.line("else if (ArgFlags.isZExt()) LocInfo = CCValAssign::Z{};", how);
    out_.line("else LocInfo = CCValAssign::A{};", how);
  }

  /// Declares an array, and gives its name.
  std::string list(std::string_view stem, const std::vector<std::string>& registers) {
    std::string name = new_local(stem);
    out_.line("static const MCPhysReg {}[] = {{{}}};", name, fmt::join(registers, ", "));
    return name;
  }

  std::string new_local(std::string_view stem) { return fmt::format("{}{}", stem, ++locals_); }

  Release release_;
  CodeWriter& out_;
  unsigned locals_ = 0;
};

/// Like the reference's, a list leaves out registers that have shadows, and those of a convention
/// that is delegated to: codegen/conventions.td pins this.
void print_register_lists(std::span<const CallingConvention> conventions, CodeWriter& out) {
  std::map<std::string_view, std::set<std::string_view>> ordinary;
  std::map<std::string_view, std::set<std::string_view>> swift;
  for (const CallingConvention& convention : conventions) {
    ordinary.try_emplace(convention.name);
    for (const PassingRule& rule : convention.rules) {
      if (rule.step.kind != Kind::kRegister) continue;
      (rule.is_for_swift ? swift : ordinary)[convention.name].insert(rule.step.registers.begin(),
                                                                     rule.step.registers.end());
    }
  }
  for (const auto& [name, registers] : ordinary) {
    out.line("const MCRegister {}_ArgRegs[] = {{{}{}}};", name, registers.empty() ? "0" : "",
             fmt::join(registers, ", "));
  }
  for (const auto& [name, registers] : swift) {
    out.line("const MCRegister {}_Swift_ArgRegs[] = {{{}}};", name, fmt::join(registers, ", "));
  }
}

void print_functions(std::span<const CallingConvention> conventions, Release release,
                     CodeWriter& out) {
  if (conventions.empty()) return;
  out.comment("Each gives false once it has found a place for the value.");
  for (const CallingConvention& each : conventions) out.line("{};", signature(each, release));
  for (const CallingConvention& each : conventions) FunctionPrinter(release, out).print(each);
}

/// An includer gets the functions unless it asks for the lists.
void print_as_alternatives(std::span<const CallingConvention> conventions, Release release,
                           CodeWriter& out) {
  constexpr TextByRelease kStart{{kLlvm21, "#ifndef GET_CC_REGISTER_LISTS\n"},
                                 {kNewestLlvm, "#if !defined(GET_CC_REGISTER_LISTS)\n"}};
  out.directive(kStart[release]);
  print_functions(conventions, release, out);
  if (!conventions.empty()) out.directive("\n#else\n");
  print_register_lists(conventions, out);
  out.directive("\n#endif");
}

/// An includer asks for either.
void print_as_sections(std::span<const CallingConvention> conventions, Release release,
                       CodeWriter& out) {
  {
    const Section section(out, "GET_CALLING_CONV_IMPL");
    print_functions(conventions, release, out);
  }
  if (conventions.empty()) return;
  const Section section(out, "GET_CC_REGISTER_LISTS");
  print_register_lists(conventions, out);
}

constexpr ByRelease<decltype(&print_as_sections)> kPrintConventions{
    {kLlvm22, print_as_alternatives}, {kNewestLlvm, print_as_sections}};

Output generate_calling_conventions(const Job& job) {
  const auto& conventions = job.target.part<CallingConventions>();
  CodeWriter out;
  write_banner(out, "Calling conventions: where each argument and result goes.");
  const Release release = job.target.release();
  kPrintConventions[release](conventions.all(), release, out);
  return {out.take()};
}

}  // namespace

extern const Action kGenCallingConv{
    .name = "gen-callingconv",
    .help = "Generate the functions that place arguments and results",
    .run = generate_calling_conventions};

}  // namespace tablewright
