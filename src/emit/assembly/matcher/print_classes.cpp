// The enumeration of match classes, and the functions that test an operand against one.
#include <ranges>

#include "emit/assembly/matcher/print.h"
#include "emit/cpp/arrays.h"

namespace tablewright::matcher {
namespace {

using enum MatchClass::Kind;

std::string enumerator(const Plan& plan, std::optional<ClassIndex> index) {
  return index ? "MCK_" + plan.classes[*index].name : "InvalidMatchClass";
}

/// The enumerator that repeats the last class of a kind.
std::string_view end_marker(MatchClass::Kind kind) {
  if (kind == kToken) return "MCK_LAST_TOKEN";
  return kind == kRegisters ? "MCK_LAST_REGISTER" : "MCK_LAST_REGCLASS_BY_HWMODE";
}

void print_token_matcher(const Plan& plan, CodeWriter& out) {
  std::vector<StringCase> cases;
  for (const MatchClass& each : plan.classes.all()) {
    if (each.kind == kToken) cases.push_back({each.text, fmt::format("return MCK_{};", each.name)});
  }
  out.open("static MatchClassKind matchTokenString(StringRef Name)");
  write_string_switch(out, "Name", std::move(cases));
  out.line("return InvalidMatchClass;");
  out.close("}\n");
}

void print_subclass_table(const Plan& plan, CodeWriter& out) {
  out.lines(R"([[maybe_unused]] static constexpr struct {
  uint32_t Offset;
  uint16_t Start;
  uint16_t Length;
} Table[] = {
  {0, 0, 0},
  {0, 0, 0},)");
  std::vector<std::uint8_t> bytes;
  std::size_t offset = 0;
  for (const MatchClass& each : plan.classes.all()) {
    BitSet values;
    if (each.is_optional()) values.insert(kOptionalClassValue);
    for (const ClassIndex super : each.supers) values.insert(kFirstClassValue + super);
    const unsigned start = values.empty() ? 0 : values.front();
    const unsigned length = values.empty() ? 0 : values.back() + 1 - start;
    out.line("  {{{}, {}, {}}}, // {}", offset, start, length, comment_text(each.name));
    bytes.resize((offset + length + 7) / 8);
    for (const unsigned value : values) {
      const std::size_t bit = offset + value - start;
      bytes[bit / 8] |= 1U << bit % 8;
    }
    offset += length;
  }
  out.line("};");
  if (bytes.empty()) {
    out.line("return false;");
  } else {
    write_array(out, "static constexpr uint8_t Data[]", bytes,
                [](std::uint8_t byte) { return fmt::format("0x{:02X}", byte); });
    out.lines(R"(auto &Entry = Table[A];
unsigned Idx = B - Entry.Start;
if (Idx >= Entry.Length)
  return false;
Idx += Entry.Offset;
return (Data[Idx / 8] >> (Idx % 8)) & 1;)");
  }
}

void print_register_table(const Plan& plan, CodeWriter& out) {
  write_array(
      out,
      fmt::format("static constexpr uint16_t Table[{}::NUM_TARGET_REGS]", plan.registers.scope()),
      std::views::iota(0U, plan.registers.limit()),
      [&](unsigned reg) { return enumerator(plan, plan.classes.of_register(reg)); });
  out.lines(R"(MCRegister Reg = Operand.getReg();
MatchClassKind OpKind = Reg.isPhysical() ? (MatchClassKind)Table[Reg.id()] : InvalidMatchClass;)");
}

/// How generated code finds the classes that contain a class, and the class of a register.
struct ClassLookups {
  std::string_view legend;
  void (*print_supers)(const Plan&, CodeWriter&);
  void (*print_registers)(const Plan&, CodeWriter&);
};
constexpr ByRelease<ClassLookups> kClassLookups{
    {kLlvm19, {"", print_subclass_switch, print_register_switch}},
    {kNewestLlvm,
     {" Each A has a run of bits in Data, for B from Start on.", print_subclass_table,
      print_register_table}}};

void print_subclass_test(const Plan& plan, CodeWriter& out) {
  const ClassLookups& lookups = kClassLookups[plan.release];
  out.comment(fmt::format("Whether B accepts all that A does.{}", lookups.legend));
  out.open("static bool isSubclass(MatchClassKind A, MatchClassKind B)");
  out.lines("if (A == B)\n  return true;");
  lookups.print_supers(plan, out);
  out.close("}\n");
}

void print_operand_cases(const Plan& plan, CodeWriter& out) {
  out.open("switch (Kind)");
  out.line("default: break;");
  for (const MatchClass& each : plan.classes.all()) {
    if (each.kind != kOperand) continue;
    out.open("case MCK_{}:", each.name);
    out.line("DiagnosticPredicate DP(Operand.{}());", each.operand->test_method);
    out.line("if (DP.isMatch()) return MCTargetAsmParser::Match_Success;");
    if (!each.mismatch.type.empty()) {
      out.line("if (DP.isNearMatch()) return {}AsmParser::Match_{};", plan.target_name,
               each.mismatch.type);
    }
    out.line("break;");
    out.close();
  }
  out.close("}\n");
}

void print_choice_by_mode(const Plan& plan, CodeWriter& out) {
  const auto by_mode = plan.classes.by_mode();
  if (by_mode.empty()) return;
  out.open(
      "if (Operand.isReg() && Kind > MCK_LAST_REGISTER && Kind <= MCK_LAST_REGCLASS_BY_HWMODE)");
  out.open("static constexpr MatchClassKind RegClassByHwModeMatchTable[{}][{}] =", by_mode.size(),
           by_mode.front().size());
  for (const auto& choices : by_mode) {
    write_row(out, choices, [&](auto index) { return enumerator(plan, index); });
  }
  out.close("};");
  out.line("static_assert(MCK_LAST_REGCLASS_BY_HWMODE - MCK_LAST_REGISTER == {});",
           by_mode.front().size());
  out.line("const unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);");
  out.line("Kind = RegClassByHwModeMatchTable[HwMode][Kind - (MCK_LAST_REGISTER + 1)];");
  out.close("}\n");
}

void print_operand_test(const Plan& plan, CodeWriter& out) {
  out.open("static unsigned validateOperandClass(MCParsedAsmOperand &GOp, MatchClassKind Kind{})",
           kClassTestTakesSubtarget.has(plan.release) ? ", const MCSubtargetInfo &STI" : "");
  out.line("{0} &Operand = ({0} &)GOp;", plan.operand_class);
  out.lines(R"(if (Kind == InvalidMatchClass)
  return MCTargetAsmParser::Match_InvalidOperand;
if (Operand.isToken() && Kind <= MCK_LAST_TOKEN)
  return isSubclass(matchTokenString(Operand.getToken()), Kind)
             ? MCTargetAsmParser::Match_Success
             : MCTargetAsmParser::Match_InvalidOperand;

)");
  print_operand_cases(plan, out);
  print_choice_by_mode(plan, out);
  out.open("if (Operand.isReg())");
  out.comment("The narrowest class of each register.");
  kClassLookups[plan.release].print_registers(plan, out);
  out.lines(R"(return isSubclass(OpKind, Kind) ? (unsigned)MCTargetAsmParser::Match_Success
                                : getDiagKindFromRegisterClass(Kind);)");
  out.close();
  out.lines(R"(if (Kind > MCK_LAST_TOKEN && Kind <= MCK_LAST_REGISTER)
  return getDiagKindFromRegisterClass(Kind);
return MCTargetAsmParser::Match_InvalidOperand;)");
  out.close("}\n");
}

void print_class_names(const Plan& plan, CodeWriter& out) {
  out.directive("#ifndef NDEBUG");
  out.open("const char *getMatchClassName(MatchClassKind Kind)");
  out.open("switch (Kind)");
  const auto name = [&](std::string_view prefix, std::string_view rest) {
    out.line(R"(case {0}{1}: return "{0}{1}";)", prefix, rest);
  };
  name("", "InvalidMatchClass");
  name("", "OptionalMatchClass");
  for (const MatchClass& each : plan.classes.all()) name("MCK_", each.name);
  name("", "NumMatchClassKinds");
  out.close();
  out.line(R"(llvm_unreachable("not a match class");)");
  out.close();
  out.directive("#endif\n");
}

}  // namespace

void print_class_enum(const Plan& plan, CodeWriter& out) {
  out.line("namespace {");
  out.comment("What a place in a statement may want. Narrower classes come first.");
  out.open("enum MatchClassKind");
  out.line("InvalidMatchClass = 0,");
  out.line("OptionalMatchClass = {},", kOptionalClassValue);
  MatchClass::Kind kind = kToken;
  std::string last = "OptionalMatchClass";
  for (const MatchClass& each : plan.classes.all()) {
    if (each.kind != kind) out.line("{} = {},", end_marker(kind), last);
    kind = each.kind;
    last = "MCK_" + each.name;
    out.line("{}, // {}", last, each.text.empty() ? "an intersection" : comment_text(each.text));
  }
  out.line("NumMatchClassKinds");
  out.close("};");
  out.line("} // namespace\n");
}

void print_class_tests(const Plan& plan, CodeWriter& out) {
  print_token_matcher(plan, out);
  print_subclass_test(plan, out);
  print_operand_test(plan, out);
  print_class_names(plan, out);
}

}  // namespace tablewright::matcher
