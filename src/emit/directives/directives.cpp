// The header of a directive language, and the two actions.
#include <array>

#include "base/diagnostics.h"
#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/directives/print.h"
#include "model/target.h"

namespace tablewright {
namespace directives {
namespace {

using Enumerators = std::vector<std::string>;

/// An enumeration has `First_` and `Last_`, and can be iterated.
constexpr Releases kIterableEnums = after(kLlvm21);
constexpr TextByRelease kLinkage{{kLlvm19, ""}, {kNewestLlvm, "LLVM_ABI "}};

/// In the declarations of the look-ups for a clause's values.
struct ValueLookupSpelling {
  std::string_view text_type;
  std::string_view text_parameter;
  std::string_view value_parameter;
};
constexpr ByRelease<ValueLookupSpelling> kValueLookupSpelling{
    {kLlvm20, {"llvm::StringRef", "", ""}}, {kNewestLlvm, {"StringRef", " Str", " x"}}};

struct Include {
  std::string_view name;
  Releases releases = {};
};
constexpr std::string_view kMaskHeader = R"("llvm/ADT/BitmaskEnum.h")";
constexpr auto kIncludes = std::to_array<Include>({
    {R"("llvm/ADT/ArrayRef.h")"},
    {kMaskHeader},
    {R"("llvm/ADT/Sequence.h")", kIterableEnums},
    {R"("llvm/ADT/STLExtras.h")", after(kLlvm22)},
    {R"("llvm/ADT/StringRef.h")", kVersionedWords},
    {R"("llvm/Frontend/Directive/Spelling.h")", kVersionedWords},
    {R"("llvm/Support/Compiler.h")", after(kLlvm19)},
    {"<cstddef>"},
    {"<utility>", kVersionedWords},
});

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

void print_enum(std::string_view type, const Enumerators& names, Release release, CodeWriter& out) {
  out.open("enum class {}", type);
  for (const std::string& name : names) {
    out.line("{},", name);
    if (!kIterableEnums.has(release)) continue;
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

void print_enums(const Language& language, Release release, CodeWriter& out) {
  const std::string scope = needless_scope(language, release);
  const auto print_exports = [&](std::string_view type, const Enumerators& names) {
    if (!language.exports_enumerators) return;
    for (const std::string& name : names)
      out.line("constexpr auto {0} = {2}{1}::{0};", name, type, scope);
    out.line();
  };
  const auto print_keywords = [&](std::string_view type, const auto& keywords) {
    const Enumerators names = enumerators_of(keywords, &Keyword::enumerator);
    print_enum(type, names, release, out);
    print_exports(type, names);
  };
  print_enum("Association", language.associations, release, out);
  print_enum("Category", language.categories, release, out);
  if (kVersionedWords.has(release))
    print_mask_enum("SourceLanguage", language.source_languages, out);
  print_keywords("Directive", language.directives);
  print_keywords("Clause", language.clauses);
  if (kLoopModifiers.has(release)) print_keywords("LoopModifier", language.loop_modifiers);
  for (const Clause& clause : language.clauses) {
    if (clause.values.empty()) continue;
    out.open("enum class {}", clause.value_type);
    for (const ClauseValue& it : clause.values) out.line("{} = {},", it.enumerator, it.number);
    out.close("};\n");
    print_exports(clause.value_type, enumerators_of(clause.values, &ClauseValue::enumerator));
  }
}

void declare_lookups(const Language& language, std::string_view type, std::string_view linkage,
                     CodeWriter& out) {
  const std::string getter = fmt::format("get{}{}", language.name, type);
  out.comment("From a spelling to its enumerator, and back for one version.");
  out.line("{}std::pair<{}, directive::VersionRange> {}KindAndVersions(StringRef Str);", linkage,
           type, getter);
  out.open("inline {} {}Kind(StringRef Str)", type, getter);
  out.line("return {}KindAndVersions(Str).first;", getter);
  out.close();
  out.line("{}StringRef {}Name({} {}, unsigned Ver = 0);\n", linkage, getter, type, type.front());
}

constexpr ByRelease<decltype(&declare_lookups)> kDeclareLookups{{kLlvm20, declare_lookups_20},
                                                                {kNewestLlvm, declare_lookups}};

void declare_functions(const Language& language, Release release, CodeWriter& out) {
  const auto declare = [&](std::string_view head) { out.line("{}{};", kLinkage[release], head); };
  for (const std::string_view type : {"Directive", "Clause"}) {
    kDeclareLookups[release](language, type, kLinkage[release], out);
  }
  declare("bool isAllowedClauseForDirective(Directive D, Clause C, unsigned Version)");
  out.line("constexpr std::size_t getMaxLeafCount() {{ return {}; }}", language.most_leaves());
  if (!kConstexprTraits.has(release)) {
    declare("Association getDirectiveAssociation(Directive D)");
    declare("Category getDirectiveCategory(Directive D)");
    if (kVersionedWords.has(release)) declare("SourceLanguage getDirectiveLanguages(Directive D)");
  }
  if (kLoopModifiers.has(release)) {
    declare("bool isAllowedLoopModifier(Directive D, LoopModifier LM)");
    declare("StringRef getLoopModifierName(LoopModifier LM, unsigned Ver = 0)");
  }
  const ValueLookupSpelling& spelling = kValueLookupSpelling[release];
  for (const Clause& clause : language.clauses) {
    if (clause.values.empty() || !language.exports_enumerators) continue;
    declare(fmt::format("{0} get{0}(StringRef{1})", clause.value_type, spelling.text_parameter));
    declare(fmt::format("{0} get{1}{2}Name({2}{3})", spelling.text_type, language.name,
                        clause.value_type, spelling.value_parameter));
  }
}

void print_includes(const Language& language, Release release, CodeWriter& out) {
  for (const auto& [name, releases] : kIncludes) {
    if (name == kMaskHeader && !language.has_mask_operators) continue;
    if (releases.has(release)) out.line("#include {}", name);
  }
  out.line();
}

void print_iteration_traits(const Language& language, Release release, CodeWriter& out) {
  std::vector<std::string_view> types{"Association", "Category", "Directive", "Clause"};
  if (kLoopModifiers.has(release)) types.emplace_back("LoopModifier");
  for (const std::string_view type : types) {
    out.open("\ntemplate <> struct enum_iteration_traits<{}{}{}>", language.name_space,
             language.name_space.empty() ? "" : "::", type);
    out.line("static constexpr bool is_iterable = true;");
    out.close("};");
  }
}

/// `traits` is null if the header does not define their functions.
void print_declarations(const Language& language, const DirectiveTraits* traits, Release release,
                        CodeWriter& out) {
  const Namespace llvm(out, "llvm");
  if (!kVersionedWords.has(release)) out.line("class StringRef;");
  {
    const QualifiedNamespace own(out, language.name_space, release);
    if (language.has_mask_operators) out.line("LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();\n");
    print_enums(language, release, out);
    if (traits != nullptr) print_traits(language, *traits, release, out);
    declare_functions(language, release, out);
  }
  if (kIterableEnums.has(release)) print_iteration_traits(language, release, out);
}

Output generate_header(const Job& job) {
  const Release release = job.target.release();
  const auto& language = job.target.part<Language>();
  const auto* traits =
      kConstexprTraits.has(release) ? &job.target.part<DirectiveTraits>() : nullptr;
  CodeWriter out;
  write_banner(out, fmt::format("The directives and clauses of {}.", language.name));
  out.line("#ifndef LLVM_{0}_INC\n#define LLVM_{0}_INC\n", language.name);
  print_includes(language, release, out);
  print_declarations(language, traits, release, out);
  out.line("\n#endif");
  return {out.take()};
}

Output generate_implementation(const Job& job) {
  const auto& language = job.target.part<Language>();
  Diagnostics faults;
  faults.attempt([&] { language.check_defaults(); });
  faults.attempt([&] { job.target.part<DirectiveTraits>(); });
  faults.fail_on_errors();
  CodeWriter out;
  write_banner(out, fmt::format("Code for the directives and clauses of {}.", language.name));
  print_front_end_sections(language, job.target.release(), out);
  print_functions(language, job.target.part<DirectiveTraits>(), job.target.release(), out);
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
