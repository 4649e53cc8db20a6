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

class FunctionPrinter {
 public:
  FunctionPrinter(const Language& language, CodeWriter& out)
      : language_(language), scope_(scope_of(language)), out_(out) {}

  void print(const DirectiveTraits& traits) const {
    print_lookups("Directive", language_.directives);
    print_lookups("Clause", language_.clauses);
    for (const Clause& clause : language_.clauses) {
      if (!clause.values.empty()) print_value_lookups(clause);
    }
    print_allowed_clauses();
    print_traits(traits.all);
    print_leaves();
  }

 private:
  /// Ends a function that is one `switch`.
  void close_switch(std::string_view type) const {
    out_.close();
    out_.line("llvm_unreachable({});", string_literal(fmt::format("Not a {}", type)));
    out_.close("}\n");
  }

  template <typename Word>
  void print_lookups(std::string_view type, const std::vector<Word>& words) const {
    const std::string getter = fmt::format("{}get{}{}", scope_, language_.name, type);
    const Keyword& unknown = *std::ranges::find_if(words, &Keyword::is_default);
    out_.line("std::pair<{}{}, llvm::directive::VersionRange>", scope_, type);
    out_.open("{}KindAndVersions(llvm::StringRef Str)", getter);
    out_.line("directive::VersionRange All;");
    out_.line("return StringSwitch<std::pair<{}, directive::VersionRange>>(Str)", type);
    for (const Keyword& word : words) {
      for (const auto& [text, versions] : word.spellings) {
        out_.line("    .Case({}, {{{}, {}}})", string_literal(text),
                  (word.is_implicit ? unknown : word).enumerator,
                  versions == Versions{} ? "All" : range_of(versions));
      }
    }
    out_.line("    .Default({{{}, All}});", unknown.enumerator);
    out_.close("}\n");

    out_.open("llvm::StringRef {}Name({}{} Kind, unsigned Version)", getter, scope_, type);
    out_.open("switch (Kind)");
    for (const Keyword& word : words) print_spellings(word);
    close_switch(type);
  }

  void print_spellings(const Keyword& word) const {
    if (word.spellings.size() == 1) {
      return out_.line("case {}: return {};", word.enumerator, string_literal(word.text));
    }
    std::vector<Spelling> by_age = word.spellings;
    std::ranges::stable_sort(by_age, {}, &Spelling::versions);
    const std::string array = word.enumerator + "_spellings";
    out_.open("case {}:", word.enumerator);
    write_array(out_, fmt::format("static constexpr llvm::directive::Spelling {}[]", array), by_age,
                [](const Spelling& it) {
                  return fmt::format("{{{}, {}}}", string_literal(it.text), range_of(it.versions));
                });
    out_.line("return llvm::directive::FindName({}, Version);", array);
    out_.close();
  }

  void print_value_lookups(const Clause& clause) const {
    const std::string_view type = clause.value_type;
    out_.open("{0}{1} {0}get{1}(llvm::StringRef Str)", scope_, type);
    out_.line("return StringSwitch<{}>(Str)", type);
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
    close_switch(type);
  }

  void print_allowed_clauses() const {
    out_.open("bool {0}isAllowedClauseForDirective({0}Directive D, {0}Clause C, unsigned Version)",
              scope_);
    out_.line("assert(unsigned(D) <= Directive_enumSize);");
    out_.line("assert(unsigned(C) <= Clause_enumSize);");
    out_.open("switch (D)");
    for (const Directive& directive : language_.directives) {
      out_.line("case {}:", directive.enumerator);
      out_.indent();
      print_clauses_of(directive);
      out_.line("break;");
      out_.outdent();
    }
    close_switch("Directive");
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

  void print_traits(std::span<const Traits> traits) const {
    const auto print = [&](std::string_view type, std::string_view name, std::string_view parameter,
                           const auto& enumerator_of) {
      out_.open("{0}{1} {0}getDirective{2}({0}Directive {3})", scope_, type, name, parameter);
      out_.open("switch ({})", parameter);
      for (std::size_t i = 0; i < traits.size(); ++i) {
        out_.line("case {}: return {}::{};", language_.directives[i].enumerator, type,
                  std::invoke(enumerator_of, traits[i]));
      }
      close_switch("Directive");
    };
    print("Association", "Association", "Dir", &Traits::association);
    print("Category", "Category", "Dir", &Traits::category);
    print("SourceLanguage", "Languages", "D", [](const Traits& it) {
      return fmt::to_string(fmt::join(it.source_languages, " | SourceLanguage::"));
    });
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
  std::string scope_;
  CodeWriter& out_;
};

}  // namespace

void print_functions(const Language& language, const DirectiveTraits& traits, CodeWriter& out) {
  const Section section(out, "GEN_DIRECTIVES_IMPL");
  out.line("#include \"llvm/Frontend/Directive/Spelling.h\"");
  out.line("#include \"llvm/Support/ErrorHandling.h\"\n#include <utility>\n");
  FunctionPrinter(language, out).print(traits);
}

}  // namespace tablewright::directives
