// The lists behind `llvm::Attribute`. The plan is the model's `IrAttributes`.
#include "model/ir/attributes.h"

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// A use of `macro` for each attribute. An includer that does not define it gets `ATTRIBUTE_ALL`.
void print_list(CodeWriter& out, std::string_view macro, std::span<const IrAttribute> attributes) {
  out.line("#ifndef {0}\n#define {0}(FIRST, SECOND) ATTRIBUTE_ALL(FIRST, SECOND)\n#endif", macro);
  for (const IrAttribute& it : attributes) out.line("{}({},{})", macro, it.name, it.keyword);
  out.line("#undef {}\n", macro);
}

void print_names(CodeWriter& out, const IrAttributes& attributes) {
  std::vector<IrAttribute> numbered;
  for (const IrAttributes::Kind& kind : attributes.numbered) {
    numbered.insert(numbered.end(), kind.members.begin(), kind.members.end());
  }
  const Section section(out, "GET_ATTR_NAMES");
  write_default_macro(out, "ATTRIBUTE_ALL", "FIRST, SECOND");
  out.line();
  print_list(out, "ATTRIBUTE_ENUM", numbered);
  print_list(out, "ATTRIBUTE_STRBOOL", attributes.switches);
  print_list(out, "ATTRIBUTE_COMPLEXSTR", attributes.texts);
  out.directive("#undef ATTRIBUTE_ALL");
}

void print_numbers(CodeWriter& out, const IrAttributes& attributes) {
  const Section section(out, "GET_ATTR_ENUM");
  unsigned last = 0;
  for (const IrAttributes::Kind& kind : attributes.numbered) {
    out.line("First{} = {},", kind.class_name, last + 1);
    for (const IrAttribute& attribute : kind.members) out.line("{} = {},", attribute.name, ++last);
    out.line("Last{} = {},", kind.class_name, last);
  }
}

void print_inlining_rules(CodeWriter& out, const IrAttributes& attributes) {
  const Section section(out, "GET_ATTR_COMPAT_FUNC");
  out.open(
      "static inline bool hasCompatibleFnAttrs(const Function &Caller, const Function &Callee)");
  out.line("bool Ret = true;");
  for (const auto& [function, attribute] : attributes.inlining_tests) {
    out.line("Ret &= {}(Caller, Callee{});", function,
             attribute.empty() ? "" : ", " + string_literal(attribute));
  }
  out.line("return Ret;");
  out.close("}\n");
  out.open("static inline void mergeFnAttrs(Function &Caller, const Function &Callee)");
  for (const std::string_view merger : attributes.mergers) out.line("{}(Caller, Callee);", merger);
  out.close();
}

void print_properties(CodeWriter& out, const IrAttributes& attributes) {
  const Section section(out, "GET_ATTR_PROP_TABLE");
  out.open("static const uint8_t AttrPropTable[] =");
  for (const IrAttributes::Kind& kind : attributes.numbered) {
    for (const IrAttribute& attribute : kind.members) {
      std::string mask = "0";
      for (const std::string_view it : attribute.properties)
        (mask += " | AttributeProperty::") += it;
      out.line("{}, // {}", mask, comment_text(attribute.name));
    }
  }
  out.close("};");
}

Output generate_attributes(const Job& job) {
  const auto& attributes = job.target.part<IrAttributes>();
  CodeWriter out;
  write_banner(out, "The attributes of LLVM's IR.");
  print_names(out, attributes);
  print_numbers(out, attributes);
  print_inlining_rules(out, attributes);
  print_properties(out, attributes);
  return {out.take()};
}

}  // namespace

extern const Action kGenAttrs{.name = "gen-attrs",
                              .help = "Generate the attributes of LLVM's IR",
                              .run = generate_attributes};

}  // namespace tablewright
