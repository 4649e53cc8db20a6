// LLVM 19 has a `switch` where later releases look a match class up in a table.
#include <algorithm>

#include "emit/assembly/matcher/print.h"

namespace tablewright::matcher {
namespace {

std::vector<std::string> wider_classes(const Plan& plan, const MatchClass& narrow) {
  std::vector<std::string> names;
  if (narrow.is_optional()) names.emplace_back("OptionalMatchClass");
  for (const ClassIndex super : narrow.supers) names.push_back("MCK_" + plan.classes[super].name);
  return names;
}

}  // namespace

void print_subclass_switch(const Plan& plan, CodeWriter& out) {
  const auto has_wider = [](const MatchClass& each) {
    return each.is_optional() || !each.supers.empty();
  };
  if (std::ranges::none_of(plan.classes.all(), has_wider)) return out.line("return false;");
  out.open("switch (A)");
  out.line("default: return false;");
  for (const MatchClass& each : plan.classes.all()) {
    const std::vector<std::string> wider = wider_classes(plan, each);
    if (wider.size() == 1) {
      out.line("case MCK_{}: return B == {};", each.name, wider.front());
    } else if (!wider.empty()) {
      out.open("case MCK_{}: switch (B)", each.name);
      out.line("default: return false;");
      for (const std::string& name : wider) out.line("case {}: return true;", name);
      out.close();
    }
  }
  out.close();
}

void print_register_switch(const Plan& plan, CodeWriter& out) {
  std::vector<const Register*> by_id;
  for (const Register& reg : plan.registers.all()) by_id.push_back(&reg);
  std::ranges::sort(by_id, {}, &Register::id);
  out.line("MatchClassKind OpKind;");
  out.open("switch (Operand.getReg().id())");
  out.line("default: OpKind = InvalidMatchClass; break;");
  for (const Register* reg : by_id) {
    if (const std::optional<ClassIndex> narrowest = plan.classes.of_register(reg->number)) {
      out.line("case {}::{}: OpKind = MCK_{}; break;", plan.registers.scope(), reg->name,
               plan.classes[*narrowest].name);
    }
  }
  out.close();
}

}  // namespace tablewright::matcher
