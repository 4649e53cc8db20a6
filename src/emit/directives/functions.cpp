// The functions that a directive language's header declares, and the table of compound directives.
#include <absl/strings/match.h>
#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "base/repeatable_sorts.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/directives/print.h"

namespace tablewright::directives {
namespace {

using Words = std::span<const Keyword* const>;

constexpr TextByRelease kStringSwitch{{kLlvm20, "llvm::StringSwitch"},
                                      {kNewestLlvm, "StringSwitch"}};

/// GCC before 9 takes no `llvm_unreachable` in a `constexpr` function.
constexpr std::string_view kConstexprEnd =
    R"(#if !defined(__clang__) && defined(__GNUC__) && __GNUC__ < 9
  abort();
#else
  llvm_unreachable("Not a Directive");
#endif)";

template <typename Word>
std::vector<const Keyword*> words_of(const std::vector<Word>& words) {
  std::vector<const Keyword*> addresses;
  for (const Keyword& word : words) addresses.push_back(&word);
  return addresses;
}

std::string range_of(Versions versions) {
  return fmt::format("{{{}, {}}}", versions.first, versions.last);
}

/// Fortran's `end do simd` has the leaves of `do simd`, and a search by leaves must not find it.
bool is_closing(const Directive& directive) {
  return absl::StartsWithIgnoreCase(std::string(directive.text), "end ");
}

/// The positions of the directives, sorted by their leaves for a binary search.
std::vector<unsigned> order_by_leaves(std::span<const Directive> directives) {
  std::vector<unsigned> order(directives.size());
  std::iota(order.begin(), order.end(), 0);
  const auto key = [&](unsigned position) {
    const Directive& it = directives[position];
    return std::tuple<bool, const std::vector<unsigned>&, unsigned>(
        is_closing(it), it.leaves, it.leaves.empty() ? position : 0);
  };
  // Those with the same leaves tie (directives/language.td).
  quicksort(order, [&](unsigned a, unsigned b) { return key(a) < key(b); });
  return order;
}

void print_spellings(const Keyword& word, CodeWriter& out) {
  if (word.spellings.size() == 1) {
    return out.line("case {}: return {};", word.enumerator, string_literal(word.text));
  }
  std::vector<Spelling> by_age = word.spellings;
  std::ranges::stable_sort(by_age, {}, &Spelling::versions);
  const std::string array = word.enumerator + "_spellings";
  out.open("case {}:", word.enumerator);
  write_array(out, fmt::format("static constexpr llvm::directive::Spelling {}[]", array), by_age,
              [](const Spelling& it) {
                return fmt::format("{{{}, {}}}", string_literal(it.text), range_of(it.versions));
              });
  out.line("return llvm::directive::FindName({}, Version);", array);
  out.close();
}

/// From an enumerator to its spelling in one version: the function `<getter>Name`.
void print_spelling_lookup(const Language& language, std::string_view type, std::string_view getter,
                           Words words, CodeWriter& out) {
  out.open("llvm::StringRef {}Name({}{} Kind, unsigned Version)", getter, scope_of(language), type);
  out.open("switch (Kind)");
  for (const Keyword* word : words) print_spellings(*word, out);
  close_switch(type, out);
}

void print_lookups(const Language& language, std::string_view type, Words words, CodeWriter& out) {
  const std::string getter = fmt::format("{}get{}{}", scope_of(language), language.name, type);
  const Keyword* unknown = *std::ranges::find_if(words, &Keyword::is_default);
  out.line("std::pair<{}{}, llvm::directive::VersionRange>", scope_of(language), type);
  out.open("{}KindAndVersions(llvm::StringRef Str)", getter);
  out.line("directive::VersionRange All;");
  out.line("return StringSwitch<std::pair<{}, directive::VersionRange>>(Str)", type);
  for (const Keyword* word : words) {
    for (const auto& [text, versions] : word->spellings) {
      out.line("    .Case({}, {{{}, {}}})", string_literal(text),
               (word->is_implicit ? unknown : word)->enumerator,
               versions == Versions{} ? "All" : range_of(versions));
    }
  }
  out.line("    .Default({{{}, All}});", unknown->enumerator);
  out.close("}\n");
  print_spelling_lookup(language, type, getter, words, out);
}

constexpr ByRelease<decltype(&print_lookups)> kPrintLookups{{kLlvm20, print_lookups_20},
                                                            {kNewestLlvm, print_lookups}};

class FunctionPrinter {
 public:
  FunctionPrinter(const Language& language, Release release, CodeWriter& out)
      : language_(language),
        release_(release),
        scope_(scope_of(language)),
        inner_scope_(needless_scope(language, release)),
        type_scope_(inner_scope_.empty() ? scope_ : ""),
        out_(out) {}

  void print(const DirectiveTraits& traits) const {
    kPrintLookups[release_](language_, "Directive", words_of(language_.directives), out_);
    kPrintLookups[release_](language_, "Clause", words_of(language_.clauses), out_);
    for (const Clause& clause : language_.clauses) {
      if (!clause.values.empty()) print_value_lookups(clause);
    }
    print_allowed_clauses();
    if (!kConstexprTraits.has(release_)) print_traits(language_, traits, release_, out_);
    if (kLoopModifiers.has(release_)) print_loop_modifiers();
    print_leaves();
  }

 private:
  void print_value_lookups(const Clause& clause) const {
    const std::string_view type = clause.value_type;
    out_.open("{2}{1} {0}get{1}(llvm::StringRef Str)", scope_, type, type_scope_);
    out_.line("return {}<{}>(Str)", kStringSwitch[release_], type);
    for (const ClauseValue& it : clause.values) {
      out_.line("    .Case({}, {})", string_literal(it.word), it.enumerator);
    }
    out_.line("    .Default({});",
              std::ranges::find_if(clause.values, &ClauseValue::is_default)->enumerator);
    out_.close("}\n");

    out_.open("llvm::StringRef {0}get{2}{1}Name({0}{1} x)", scope_, type, language_.name);
    out_.open("switch (x)");
    for (const ClauseValue& it : clause.values) {
      out_.line("case {}: return {};", it.enumerator, string_literal(it.word));
    }
    close_switch(type, out_);
  }

  /// The rest of a function that has a case for each directive `D`.
  template <typename PrintCase>
  void print_directive_switch(PrintCase print_case) const {
    out_.open("switch (D)");
    for (const Directive& directive : language_.directives) {
      out_.line("case {}:", directive.enumerator);
      out_.indent();
      print_case(directive);
      out_.line("break;");
      out_.outdent();
    }
    close_switch("Directive", out_);
  }

  void print_allowed_clauses() const {
    out_.open("bool {0}isAllowedClauseForDirective({1}Directive D, {1}Clause C, unsigned Version)",
              scope_, type_scope_);
    out_.line("assert(unsigned(D) <= {}Directive_enumSize);", inner_scope_);
    out_.line("assert(unsigned(C) <= {}Clause_enumSize);", inner_scope_);
    print_directive_switch([&](const Directive& directive) { print_clauses_of(directive); });
  }

  void print_clauses_of(const Directive& directive) const {
    if (std::ranges::all_of(directive.clauses, std::ranges::empty))
      return out_.line("return false;");
    out_.open("switch (C)");
    std::unordered_set<std::string_view> seen;
    for (const std::vector<ClauseUse>& list : directive.clauses) {
      for (const auto& [clause, versions] : list) {
        if (!seen.insert(clause->enumerator).second) continue;
        out_.line("case {}: return {} <= Version && {} >= Version;", clause->enumerator,
                  versions.first, versions.last);
      }
    }
    out_.line("default: return false;");
    out_.close();
  }

  void print_loop_modifiers() const {
    out_.open("bool {0}isAllowedLoopModifier({0}Directive D, {0}LoopModifier LM)", scope_);
    out_.line("assert(unsigned(D) <= Directive_enumSize);");
    print_directive_switch([&](const Directive& directive) {
      if (directive.loop_modifiers.empty()) return out_.line("return false;");
      out_.open("switch (LM)");
      for (const Keyword* it : directive.loop_modifiers) {
        out_.line("case LoopModifier::{}: return true;", it->enumerator);
      }
      out_.line("default: return false;");
      out_.close();
    });
    print_spelling_lookup(language_, "LoopModifier", scope_ + "getLoopModifier",
                          words_of(language_.loop_modifiers), out_);
  }

  void print_leaves() const {
    const std::vector<Directive>& directives = language_.directives;
    const std::string type = scope_ + "Directive";
    const auto cast = [&](auto number) { return fmt::format("static_cast<{}>({})", type, number); };
    const std::size_t width = 2 + language_.most_leaves();
    const std::vector<unsigned> order = order_by_leaves(directives);
    std::vector<unsigned> rows(order.size());

    out_.comment("A directive, the number of its leaves, and the leaves. Sorted by leaves, with");
    out_.comment("those that end a construct last.");
    out_.line("static_assert(sizeof({}) == sizeof(int));", type);
    out_.open("[[maybe_unused]] static const {} LeafConstructTable[][{}] =", type, width);
    for (unsigned row = 0; row < order.size(); ++row) {
      rows[order[row]] = row;
      const Directive& it = directives[order[row]];
      std::vector<std::string> cells{scope_ + it.enumerator, cast(it.leaves.size())};
      for (const unsigned leaf : it.leaves) cells.push_back(scope_ + directives[leaf].enumerator);
      cells.resize(width, cast(-1));
      write_row(out_, cells);
    }
    out_.close("};\n");
    out_.line("[[maybe_unused]] static auto {0}EndDirective = {0} + {1};\n", "LeafConstructTable",
              directives.size() - std::ranges::count_if(directives, is_closing));
    out_.comment("Each directive's row.");
    write_array(out_, "[[maybe_unused]] static const int LeafConstructTableOrdering[]", rows);
  }

  const Language& language_;
  Release release_;
  std::string scope_;
  /// A release writes the scope either in the bodies of functions, or on the types in their heads.
  std::string inner_scope_;
  std::string type_scope_;
  CodeWriter& out_;
};

}  // namespace

void close_switch(std::string_view type, CodeWriter& out) {
  out.close();
  out.line("llvm_unreachable({});", string_literal(fmt::format("Not a {}", type)));
  out.close("}\n");
}

void print_traits(const Language& language, const DirectiveTraits& traits, Release release,
                  CodeWriter& out) {
  const bool is_constexpr = kConstexprTraits.has(release);
  const std::string scope = is_constexpr ? "" : scope_of(language);
  const std::string inner = needless_scope(language, release);
  const auto print = [&](std::string_view type, std::string_view name, std::string_view parameter,
                         std::string_view label_scope, const auto& enumerator_of) {
    out.open("{4}{0}{1} {0}getDirective{2}({0}Directive {3})", scope, type, name, parameter,
             is_constexpr ? "constexpr " : "");
    out.open("switch ({})", parameter);
    for (std::size_t i = 0; i < traits.all.size(); ++i) {
      out.line("case {}{}: return {}{}::{};", label_scope, language.directives[i].enumerator, inner,
               type, std::invoke(enumerator_of, traits.all[i]));
    }
    if (!is_constexpr) return close_switch("Directive", out);
    out.close();
    out.directive(kConstexprEnd);
    out.close("}\n");
  };
  print("Association", "Association", "Dir",
        inner.empty() ? "" : inner + "Directive::", &Traits::association);
  print("Category", "Category", "Dir", inner, &Traits::category);
  if (!kVersionedWords.has(release)) return;
  print("SourceLanguage", "Languages", "D", inner, [](const Traits& it) {
    return fmt::to_string(fmt::join(it.source_languages, " | SourceLanguage::"));
  });
}

void print_functions(const Language& language, const DirectiveTraits& traits, Release release,
                     CodeWriter& out) {
  const bool has_versions = kVersionedWords.has(release);
  const Section section(out, "GEN_DIRECTIVES_IMPL");
  if (has_versions) out.line("#include \"llvm/Frontend/Directive/Spelling.h\"");
  out.line("#include \"llvm/Support/ErrorHandling.h\"\n{}",
           has_versions ? "#include <utility>\n" : "");
  FunctionPrinter(language, release, out).print(traits);
}

}  // namespace tablewright::directives
