// The byte code of conversions.h, and the two functions that run it.
#include <algorithm>

#include "emit/assembly/matcher/print.h"

namespace tablewright::matcher {
namespace {

using ConverterKind = Converter::Kind;

/// Of the conversion table, in bytes.
constexpr ByRelease<std::size_t> kLeastRowWidth{{kLlvm22, 2}, {kNewestLlvm, 3}};

void print_ties(const Conversions& conversions, CodeWriter& out) {
  constexpr std::string_view kTable = "static const uint8_t TiedAsmOperandTable[][3] =";
  if (conversions.ties.empty()) return out.line("{} {{{{0, 0, 0}}}};\n", kTable);
  out.open("enum");
  for (const auto& [tie, name] : conversions.ties) out.line("{},", name);
  out.close("};\n");
  out.comment("The operand of the MCInst to copy, or 255, and two parsed ones that must be alike.");
  out.open(kTable);
  for (const auto& [tie, name] : conversions.ties) {
    out.line("{{{}, {}, {}}},", tie[0], tie[1], tie[2]);
  }
  out.close("};\n");
}

void print_recipes(const Conversions& conversions, Release release, CodeWriter& out) {
  out.line("namespace {");
  out.open("enum OperatorConversionKind");
  for (const Converter& converter : conversions.converters) out.line("CVT_{},", converter.name);
  out.line("CVT_NUM_CONVERTERS");
  out.close("};\n");
  out.open("enum InstructionConversionKind");
  std::size_t width = kLeastRowWidth[release];
  for (const Recipe& recipe : conversions.recipes) {
    out.line("{},", recipe.name);
    width = std::max(width, 2 * recipe.items.size() + 1);
  }
  out.line("CVT_NUM_SIGNATURES");
  out.close("};");
  out.line("} // namespace\n");

  out.comment("For each InstructionConversionKind: operations, each with one argument.");
  out.open("static const uint8_t ConversionTable[CVT_NUM_SIGNATURES][{}] =", width);
  std::string line;
  for (const Recipe& recipe : conversions.recipes) {
    line = "{";
    for (const auto& [converter, argument] : recipe.items) {
      line.append("CVT_").append(conversions.converters[converter].name).append(", ");
      line.append(argument).append(", ");
    }
    out.line(line += "CVT_Done},");
  }
  out.close("};\n");
}

constexpr std::string_view kCheckKind =
    R"(assert(Kind < CVT_NUM_SIGNATURES && "no such conversion");)";
constexpr std::string_view kFindRecipe = "const uint8_t *Converter = ConversionTable[Kind];";
constexpr std::string_view kEachItem = "for (const uint8_t *p = Converter; *p; p += 2)";
constexpr std::string_view kNoSuchItem = R"(default: llvm_unreachable("no such operation");)";

void print_building_case(const Plan& plan, const Converter& converter, CodeWriter& out) {
  out.line("case CVT_{}:", converter.name);
  out.indent();
  if (converter.kind == ConverterKind::kCustom) {
    out.line("{}(Inst, Operands);", converter.code);
  } else if (converter.kind != ConverterKind::kRender) {
    out.line("Inst.addOperand(MCOperand::create{}({}));",
             converter.kind == ConverterKind::kImmediate ? "Imm" : "Reg", converter.code);
  } else {
    const std::string call = fmt::format("{}(Inst, {});", converter.code, converter.slot_count);
    if (converter.default_method) {
      const bool is_shifted =
          plan.parser.mnemonic_is_first && !kMaskCountsMnemonic.has(plan.release);
      out.open("if (OptionalOperandsMask[*(p + 1){}])", is_shifted ? " - 1" : "");
      out.line("{}()->{}", *converter.default_method, call);
      out.close("} else {");
      out.indent();
    }
    out.line("static_cast<{} &>(*Operands[OpIdx]).{}", plan.operand_class, call);
    if (converter.default_method) out.close();
  }
  out.line("break;");
  out.outdent();
}

void print_builder(const Plan& plan, CodeWriter& out) {
  const bool has_optional = plan.has_optional_operands;
  out.line("void {}::convertToMCInst(", plan.parser_class);
  out.open("    unsigned Kind, MCInst &Inst, unsigned Opcode, const OperandVector &Operands{})",
           has_optional ? ",\n    const SmallBitVector &OptionalOperandsMask, "
                          "ArrayRef<unsigned> DefaultsOffset"
                        : "");
  out.line(kCheckKind);
  out.line(kFindRecipe);
  out.line("Inst.setOpcode(Opcode);");
  out.open(kEachItem);
  out.line("unsigned OpIdx = *(p + 1){};", has_optional ? " - DefaultsOffset[*(p + 1)]" : "");
  out.open("switch (*p)");
  out.line(kNoSuchItem);
  print_building_case(plan, {ConverterKind::kRender, "Reg", "addRegOperands"}, out);
  out.lines(R"(case CVT_Tied: {
  assert(*(p + 1) < (size_t)(std::end(TiedAsmOperandTable) - std::begin(TiedAsmOperandTable)) &&
         "no such tie");
  unsigned TiedResOpnd = TiedAsmOperandTable[*(p + 1)][0];
  if (TiedResOpnd != (uint8_t)-1)
    Inst.addOperand(Inst.getOperand(TiedResOpnd));
  break;
})");
  for (const Converter& converter : plan.conversions.converters) {
    if (converter.kind != ConverterKind::kBuiltIn) print_building_case(plan, converter, out);
  }
  out.close();
  out.close();
  out.close("}\n");
}

void print_numbering_case(const Plan& plan, const Converter& converter, CodeWriter& out) {
  const std::string_view constraint = converter.is_register ? "r" : "m";
  out.line("case CVT_{}:", converter.name);
  out.indent();
  if (!converter.is_fixed() || plan.fixed_values_mark) {
    out.line("Operands[*(p + 1)]->setMCOperandNum(NumMCOperands);");
    out.line(R"(Operands[*(p + 1)]->setConstraint("{}");)",
             converter.kind == ConverterKind::kImmediate ? "" : constraint);
  }
  if (converter.kind == ConverterKind::kRender) {
    out.line("NumMCOperands += {};", converter.slot_count);
  } else {
    out.line("++NumMCOperands;");
  }
  out.line("break;");
  out.outdent();
}

void print_numberer(const Plan& plan, CodeWriter& out) {
  out.comment("For inline assembly: tells each parsed operand where it would go in an MCInst.");
  out.open("void {}::convertToMapAndConstraints(unsigned Kind, const OperandVector &Operands)",
           plan.parser_class);
  out.line(kCheckKind);
  out.line("unsigned NumMCOperands = 0;");
  out.line(kFindRecipe);
  out.open(kEachItem);
  out.open("switch (*p)");
  out.line(kNoSuchItem);
  print_numbering_case(plan, {.kind = ConverterKind::kBuiltIn, .name = "Reg", .is_register = true},
                       out);
  out.line("case CVT_Tied:");
  out.line("  {}++NumMCOperands;",
           plan.has_bare_ties ? "if (TiedAsmOperandTable[*(p + 1)][0] != (uint8_t)-1) " : "");
  out.line("  break;");
  for (const Converter& converter : plan.conversions.converters) {
    if (converter.kind != ConverterKind::kBuiltIn && converter.kind != ConverterKind::kCustom) {
      print_numbering_case(plan, converter, out);
    }
  }
  out.close();
  out.close();
  out.close("}\n");
}

}  // namespace

void print_conversions(const Plan& plan, CodeWriter& out) {
  print_ties(plan.conversions, out);
  print_recipes(plan.conversions, plan.release, out);
  print_builder(plan, out);
  print_numberer(plan, out);
}

}  // namespace tablewright::matcher
