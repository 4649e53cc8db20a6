// The functions that go from text to registers and mnemonics, and from errors to text.
#include <algorithm>
#include <set>

#include "emit/assembly/matcher/print.h"
#include "emit/cpp/literals.h"
#include "emit/predicates/features.h"

namespace tablewright::matcher {
namespace {

/// Descriptions write messages as C++ reads them, so their escapes stay. Only what would end the
/// literal is escaped.
std::string message_literal(std::string_view message) {
  std::string literal = "\"";
  for (std::size_t i = 0; i < message.size(); ++i) {
    const char next = message[i];
    // A byte outside ASCII starts no escape, whether or not the host's `char` has a sign.
    if (next == '\\' && i + 1 < message.size() && static_cast<signed char>(message[i + 1]) >= ' ') {
      literal += message.substr(i++, 2);
    } else if (next == '\n' || next == '\r') {
      literal += next == '\n' ? "\\n" : "\\r";
    } else {
      if (next == '\\' || next == '"') literal += '\\';
      literal += next;
    }
  }
  return literal += '"';
}

void print_register_matcher(const Plan& plan, std::string_view function,
                            const std::vector<StringCase>& cases, CodeWriter& out) {
  out.open("static MCRegister {}(StringRef Name)", function);
  write_string_switch(out, "Name", cases);
  out.line("return {}::NoRegister;", plan.registers.scope());
  out.close("}\n");
}

std::string renaming_code(const MnemonicRenaming& renaming) {
  std::string code;
  for (const auto& [required, to] : renaming.choices) {
    if (!code.empty()) code += "else ";
    for (std::size_t i = 0; i < required.size(); ++i) {
      code += fmt::format("{}Features.test({}){}", i == 0 ? "if (" : " && ",
                          feature_bit_name(*required[i]), i + 1 == required.size() ? ") " : "");
    }
    code += fmt::format("Mnemonic = {};\n", string_literal(to));
  }
  return code + "return;";
}

void print_renamings(const std::vector<MnemonicRenaming>& renamings, CodeWriter& out) {
  std::vector<StringCase> cases;
  cases.reserve(renamings.size());
  for (const MnemonicRenaming& each : renamings) cases.push_back({each.from, renaming_code(each)});
  write_string_switch(out, "Mnemonic", std::move(cases));
}

void print_messages(const Plan& plan, CodeWriter& out) {
  const auto has_message = [](const MatchClass& each) { return !each.mismatch.message.empty(); };
  if (std::ranges::none_of(plan.classes.all(), has_message)) return;
  out.open("static const char *getMatchKindDiag({0}AsmParser::{0}MatchResultTy MatchResult)",
           plan.target_name);
  out.open("switch (MatchResult)");
  std::set<std::string_view> written;
  for (const MatchClass& each : plan.classes.all()) {
    if (!has_message(each) || !written.insert(each.mismatch.type).second) continue;
    out.line("case {}AsmParser::Match_{}: return {};", plan.target_name, each.mismatch.type,
             message_literal(each.mismatch.message));
  }
  out.line("default: return nullptr;");
  out.close();
  out.close("}\n");
}

void print_register_errors(const Plan& plan, CodeWriter& out) {
  constexpr std::string_view kGeneral = "return MCTargetAsmParser::Match_InvalidOperand;";
  const auto has_error = [](const MatchClass& each) {
    return each.kind == MatchClass::Kind::kRegisters && !each.mismatch.type.empty();
  };
  out.open("static unsigned getDiagKindFromRegisterClass(MatchClassKind RegisterClass)");
  if (std::ranges::none_of(plan.classes.all(), has_error)) {
    out.line(kGeneral);
  } else {
    out.open("switch (RegisterClass)");
    for (const MatchClass& each : plan.classes.all()) {
      if (!has_error(each)) continue;
      out.line("case MCK_{}: return {}AsmParser::Match_{};", each.name, plan.target_name,
               each.mismatch.type);
    }
    out.line("default: {}", kGeneral);
    out.close();
  }
  out.close("}\n");
}

}  // namespace

void print_register_matchers(const Plan& plan, CodeWriter& out) {
  if (plan.parser.matches_register_names) {
    print_register_matcher(plan, "MatchRegisterName", plan.register_names, out);
  }
  if (plan.parser.matches_alternative_names) {
    print_register_matcher(plan, "MatchRegisterAltName", plan.alternative_register_names, out);
  }
}

void print_mnemonic_aliases(const MnemonicAliases& aliases, CodeWriter& out) {
  out.open(
      "static void applyMnemonicAliases(StringRef &Mnemonic, const FeatureBitset &Features, "
      "unsigned VariantID)");
  if (!aliases.of_variants.empty()) {
    out.open("switch (VariantID)");
    for (const auto& [variant, renamings] : aliases.of_variants) {
      out.line("case {}:", variant);
      out.indent();
      print_renamings(renamings, out);
      out.line("break;");
      out.outdent();
    }
    out.close();
  }
  print_renamings(aliases.shared, out);
  out.close("}\n");
}

void print_predicate_names(const Plan& plan, CodeWriter& out) {
  constexpr std::string_view kUnknown = R"x(return "(unknown)";)x";
  out.open("static const char *getSubtargetFeatureName(uint64_t Val)");
  if (plan.predicate_names.empty()) {
    out.line(kUnknown);
  } else {
    out.open("switch (Val)");
    for (const auto& [predicate, name] : plan.predicate_names) {
      out.line("case {}: return {};", feature_bit_name(*predicate), message_literal(name));
    }
    out.line("default: {}", kUnknown);
    out.close();
  }
  out.close();
}

void print_error_types(const Plan& plan, CodeWriter& out) {
  std::set<std::string_view> types;
  for (const MatchClass& each : plan.classes.all()) types.insert(each.mismatch.type);
  types.erase("");
  for (const std::string_view type : types) out.line("Match_{},", type);
  if (!types.empty()) out.line("END_OPERAND_DIAGNOSTIC_TYPES");
}

void print_error_lookups(const Plan& plan, CodeWriter& out) {
  print_messages(plan, out);
  print_register_errors(plan, out);
}

}  // namespace tablewright::matcher
