// The header of a directive language, and the two actions.
#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/directives/print.h"
#include "model/target.h"

namespace tablewright {
namespace directives {
namespace {

using Enumerators = std::vector<std::string>;

template <typename Word, typename Owner, typename Name>
Enumerators enumerators_of(const std::vector<Word>& words, Name Owner::* name) {
  Enumerators names;
  for (const Word& word : words) names.emplace_back(word.*name);
  return names;
}

void close_enum(std::string_view type, const Enumerators& names, CodeWriter& out) {
  out.close("};");
  out.line("static constexpr std::size_t {}_enumSize = {};\n", type, names.size());
}

void print_enum(std::string_view type, const Enumerators& names, CodeWriter& out) {
  out.open("enum class {}", type);
  for (const std::string& name : names) {
    out.line("{},", name);
    if (&name == &names.front()) out.line("First_ = {},", name);
    if (&name == &names.back()) out.line("Last_ = {},", name);
  }
  close_enum(type, names, out);
}

void print_mask_enum(std::string_view type, const Enumerators& names, CodeWriter& out) {
  const bool is_wide = names.size() > 32;
  out.open("enum class {} : {}", type, is_wide ? "uint64_t" : "uint32_t");
  for (std::size_t bit = 0; bit < names.size(); ++bit) {
    out.line("{} = {}{},", names[bit], std::uint64_t{1} << bit, is_wide ? "ULL" : "U");
  }
  if (!names.empty()) out.line("LLVM_MARK_AS_BITMASK_ENUM({})", names.back());
  close_enum(type, names, out);
}

void print_enums(const Language& language, CodeWriter& out) {
  const auto print_exports = [&](std::string_view type, const Enumerators& names) {
    if (!language.exports_enumerators) return;
    for (const std::string& name : names) out.line("constexpr auto {0} = {1}::{0};", name, type);
    out.line();
  };
  const auto print_keywords = [&](std::string_view type, const auto& keywords) {
    const Enumerators names = enumerators_of(keywords, &Keyword::enumerator);
    print_enum(type, names, out);
    print_exports(type, names);
  };
  print_enum("Association", language.associations, out);
  print_enum("Category", language.categories, out);
  print_mask_enum("SourceLanguage", language.source_languages, out);
  print_keywords("Directive", language.directives);
  print_keywords("Clause", language.clauses);
  for (const Clause& clause : language.clauses) {
    if (clause.values.empty()) continue;
    out.open("enum class {}", clause.value_type);
    for (const ClauseValue& it : clause.values) out.line("{} = {},", it.enumerator, it.number);
    out.close("};\n");
    print_exports(clause.value_type, enumerators_of(clause.values, &ClauseValue::enumerator));
  }
}

void declare_functions(const Language& language, CodeWriter& out) {
  for (const std::string_view type : {"Directive", "Clause"}) {
    const std::string getter = fmt::format("get{}{}", language.name, type);
    out.comment("From a spelling to its enumerator, and back for one version.");
    out.line("LLVM_ABI std::pair<{}, directive::VersionRange> {}KindAndVersions(StringRef Str);",
             type, getter);
    out.open("inline {} {}Kind(StringRef Str)", type, getter);
    out.line("return {}KindAndVersions(Str).first;", getter);
    out.close();
    out.line("LLVM_ABI StringRef {}Name({} {}, unsigned Ver = 0);\n", getter, type, type.front());
  }
  out.line("LLVM_ABI bool isAllowedClauseForDirective(Directive D, Clause C, unsigned Version);");
  out.line("constexpr std::size_t getMaxLeafCount() {{ return {}; }}", language.most_leaves());
  out.line("LLVM_ABI Association getDirectiveAssociation(Directive D);");
  out.line("LLVM_ABI Category getDirectiveCategory(Directive D);");
  out.line("LLVM_ABI SourceLanguage getDirectiveLanguages(Directive D);");
  for (const Clause& clause : language.clauses) {
    if (clause.values.empty() || !language.exports_enumerators) continue;
    out.line("LLVM_ABI {0} get{0}(StringRef Str);", clause.value_type);
    out.line("LLVM_ABI StringRef get{1}{0}Name({0} x);", clause.value_type, language.name);
  }
}

void print_includes(const Language& language, CodeWriter& out) {
  const auto include = [&](std::string_view name) { out.line("#include \"llvm/{}.h\"", name); };
  include("ADT/ArrayRef");
  if (language.has_mask_operators) include("ADT/BitmaskEnum");
  include("ADT/Sequence");
  include("ADT/StringRef");
  include("Frontend/Directive/Spelling");
  include("Support/Compiler");
  out.line("#include <cstddef>\n#include <utility>\n");
}

void print_declarations(const Language& language, CodeWriter& out) {
  const Namespace llvm(out, "llvm");
  {
    const Namespace own(out, language.name_space);
    if (language.has_mask_operators) out.line("LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();\n");
    print_enums(language, out);
    declare_functions(language, out);
  }
  for (const std::string_view type : {"Association", "Category", "Directive", "Clause"}) {
    out.open("\ntemplate <> struct enum_iteration_traits<{}{}{}>", language.name_space,
             language.name_space.empty() ? "" : "::", type);
    out.line("static constexpr bool is_iterable = true;");
    out.close("};");
  }
}

Output generate_header(const Job& job) {
  const auto& language = job.target.part<Language>();
  CodeWriter out;
  write_banner(out, fmt::format("The directives and clauses of {}.", language.name));
  out.line("#ifndef LLVM_{0}_INC\n#define LLVM_{0}_INC\n", language.name);
  print_includes(language, out);
  print_declarations(language, out);
  out.line("\n#endif");
  return {out.take()};
}

Output generate_implementation(const Job& job) {
  const auto& language = job.target.part<Language>();
  const auto& traits = job.target.part<DirectiveTraits>();
  CodeWriter out;
  write_banner(out, fmt::format("Code for the directives and clauses of {}.", language.name));
  print_front_end_sections(language, out);
  print_functions(language, traits, out);
  return {out.take()};
}

}  // namespace
}  // namespace directives

extern const Action kGenDirectiveDecl{
    .name = "gen-directive-decl",
    .help = "Generate the header of a directive language, such as OpenMP",
    .run = directives::generate_header};
extern const Action kGenDirectiveImpl{
    .name = "gen-directive-impl",
    .help = "Generate the functions and tables of a directive language",
    .run = directives::generate_implementation};

}  // namespace tablewright
