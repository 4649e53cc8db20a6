// What Flang and Clang include of a directive language: the clauses of each directive, and each
// clause's class, parser and printer.
#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/repeatable_sorts.h"
#include "base/text.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/directives/print.h"

namespace tablewright::directives {
namespace {

constexpr Releases kSetsForClang = after(kLlvm20);

/// How a compiler names things in its sets of clauses.
struct FrontEnd {
  std::string_view macro;
  /// The namespace around the language's own.
  std::string_view project;
  std::string (*name_clause)(const Clause&);
  std::string (*name_directive)(const Language&, const Directive&);
};

constexpr FrontEnd kFlang{"GEN_FLANG", "llvm",
                          [](const Clause& it) { return "Clause::" + it.enumerator; },
                          [](const Language& language, const Directive& it) {
                            return scope_of(language) + "Directive::" + it.enumerator;
                          }};

/// Clang has enumerations of its own for OpenACC, and takes no sets for other languages.
constexpr FrontEnd kClangForOpenAcc{
    "GEN_CLANG", "clang",
    [](const Clause& it) {
      return "OpenACCClauseKind::" +
             (it.clang_enumerator.empty() ? camel_case(it.text) : std::string(it.clang_enumerator));
    },
    [](const Language&, const Directive& it) {
      return "clang::OpenACCDirectiveKind::" +
             (it.text == "unknown" ? "Invalid" : camel_case(it.text, " _"));
    }};

void print_clause_sets(const Language& language, const FrontEnd& front_end, Release release,
                       CodeWriter& out) {
  const std::string inner = needless_scope(language, release);
  const Section section(out, fmt::format("{}_DIRECTIVE_CLAUSE_SETS", front_end.macro));
  const QualifiedNamespace scope(out, namespace_of(language, front_end.project), release);
  for (const Directive& directive : language.directives) {
    out.comment(directive.text);
    for (std::size_t list = 0; list < kClauseLists.size(); ++list) {
      out.open("static {} {}_{}", language.clause_set_class, kClauseLists[list],
               directive.enumerator);
      write_items(out, directive.clauses[list],
                  [&](const ClauseUse& use) { return inner + front_end.name_clause(*use.clause); });
      out.close("};");
    }
  }
}

void print_clause_map(const Language& language, const FrontEnd& front_end, CodeWriter& out) {
  const Section section(out, fmt::format("{}_DIRECTIVE_CLAUSE_MAP", front_end.macro));
  const std::string scope = scope_of(language, front_end.project);
  out.open();
  for (const Directive& directive : language.directives) {
    out.open("{{{},", front_end.name_directive(language, directive));
    for (const std::string_view list : kClauseLists) {
      out.line("{}{}_{},", scope, list, directive.enumerator);
    }
    out.close("}},");
  }
  out.close();
}

/// "OmpClause::NumThreads"
std::string node_of(const Language& language, const Clause& clause) {
  return fmt::format("{}::{}", language.clause_node_class, camel_case(clause.text));
}

std::string node_declaration(const Clause& clause) {
  std::string type(clause.argument.type);
  if (type.empty()) return fmt::format("EMPTY_CLASS({});", camel_case(clause.text));
  if (clause.argument.is_list) type = "std::list<" + type + ">";
  if (clause.argument.is_optional) type = "std::optional<" + type + ">";
  return fmt::format("WRAPPER_CLASS({}, {});", camel_case(clause.text), type);
}

void print_unparser(const Language& language, const Clause& clause, CodeWriter& out) {
  if (clause.has_own_unparser) return;
  const FlangArgument& argument = clause.argument;
  const bool is_bare = argument.type.empty();
  out.open("void {}(const {} &{})", is_bare ? "Before" : "Unparse", node_of(language, clause),
           is_bare ? "" : "x");
  out.line("Word({});", string_literal(upper_case(clause.text)));
  if (is_bare) return out.close();
  if (argument.is_optional && argument.fallback.empty()) {
    out.line(R"-(Walk("(", x.v, ")");)-");
    return out.close();
  }
  std::string walk = argument.is_list ? R"(Walk(x.v, ",");)" : "Walk(x.v);";
  if (argument.is_optional) {
    walk = fmt::format("if (x.v.has_value()) {} else Put({});", walk,
                       string_literal(argument.fallback));
  }
  out.line(R"-(Put("("); {} Put(")");)-", walk);
  out.close();
}

/// The classes for which Flang has a parser of the same name, but for a small first letter.
constexpr auto kCommonNodes = std::to_array<std::string_view>(
    {"Name", "ScalarExpr", "ScalarIntConstantExpr", "ScalarIntExpr", "ScalarLogicalExpr"});

std::string parser_of(const FlangArgument& argument) {
  if (argument.type.empty()) return "";
  std::string parser = fmt::format("Parser<{}>{{}}", argument.type);
  if (std::ranges::count(kCommonNodes, argument.type) > 0) {
    parser = argument.type;
    parser.front() = absl::ascii_tolower(parser.front());
  }
  if (!argument.label.empty()) {
    parser = fmt::format("{} >> {}{}", string_literal(fmt::format("{}:", argument.label)), parser,
                         argument.is_label_optional ? " || " + parser : "");
  }
  if (argument.is_list) parser = "nonemptyList(" + parser + ")";
  parser = "parenthesized(" + parser + ")";
  return argument.is_optional ? "maybe(" + parser + ")" : parser;
}

/// A parser for the word, or for any of the clause's aliases.
std::string word_parser(std::string_view word, const Clause& clause) {
  if (clause.aliases.empty()) return string_literal(word);
  std::string parser = '(' + string_literal(word) + "_tok";
  for (const std::string_view alias : clause.aliases)
    parser += " || " + string_literal(alias) + "_tok";
  return parser += ')';
}

void print_parser(const Language& language, CodeWriter& out) {
  using Choice = std::pair<std::string_view, const Clause*>;
  std::vector<Choice> choices;
  for (const Clause& clause : language.clauses) {
    for (const Spelling& spelling : clause.spellings) choices.emplace_back(spelling.text, &clause);
  }
  // Backwards, so that a word is tried before those that it starts with.
  quicksort(choices, [](const Choice& a, const Choice& b) { return a.first > b.first; });
  const Section section(out, "GEN_FLANG_CLAUSES_PARSER");
  out.line("TYPE_PARSER(");
  for (const Choice& choice : choices) {
    const auto& [word, clause] = choice;
    out.line("  {} >> construct<{}>(construct<{}>({})){}", word_parser(word, *clause),
             language.clause_node_class, node_of(language, *clause), parser_of(clause->argument),
             &choice != &choices.back() ? " ||" : "");
  }
  out.line(")");
}

void print_parse_tree(const Language& language, CodeWriter& out) {
  const auto for_each_clause = [&](std::string_view macro, const auto& print,
                                   std::string_view ending = {}) {
    const Section section(out, fmt::format("GEN_FLANG_{}", macro));
    for (const Clause& clause : language.clauses) print(clause);
    out.lines(ending);
  };
  for_each_clause("CLAUSE_PARSER_CLASSES",
                  [&](const Clause& it) { out.line(node_declaration(it)); });
  for_each_clause("CLAUSE_PARSER_CLASSES_LIST", [&](const Clause& it) {
    out.line("{}{}", camel_case(it.text), &it != &language.clauses.back() ? "," : "");
  });
  for_each_clause("DUMP_PARSE_TREE_CLAUSES", [&](const Clause& it) {
    out.line("NODE({}, {})", language.clause_node_class, camel_case(it.text));
  });
  for_each_clause("CLAUSE_UNPARSE", [&](const Clause& it) { print_unparser(language, it, out); });
  for_each_clause("CLAUSE_CHECK_ENTER", [&](const Clause& it) {
    out.line("void Enter(const parser::{} &);", node_of(language, it));
  });
  const auto print_kind = [&](const Clause& it) {
    out.line("if constexpr (std::is_same_v<A, parser::{}>)", node_of(language, it));
    out.line("  return {}Clause::{};", scope_of(language), it.enumerator);
  };
  for_each_clause("CLAUSE_PARSER_KIND_MAP", print_kind, "llvm_unreachable(\"Not a clause\");");
}

/// A macro that stands for the two which the includer may define for one kind of clause.
struct Shorthand {
  std::string_view name;
  bool is_implicit;
  bool has_class;

  std::string call(std::string_view word, std::string_view text, std::string_view type) const {
    std::vector<std::string_view> arguments{word};
    if (is_implicit) arguments.push_back(text);
    if (has_class) arguments.push_back(type);
    return fmt::format("{}({})", name, fmt::join(arguments, ", "));
  }
};

constexpr auto kShorthands = std::to_array<Shorthand>({
    {"__CLAUSE", false, true},
    {"__CLAUSE_NO_CLASS", false, false},
    {"__IMPLICIT_CLAUSE_CLASS", true, true},
    {"__IMPLICIT_CLAUSE_NO_CLASS", true, false},
});

void print_clang_classes(const Language& language, CodeWriter& out) {
  const Section section(out, "GEN_CLANG_CLAUSE_CLASS");
  write_default_macro(out, "CLAUSE", "Enum, Str, Implicit");
  write_default_macro(out, "CLAUSE_CLASS", "Enum, Str, Class");
  write_default_macro(out, "CLAUSE_NO_CLASS", "Enum, Str");
  for (const Shorthand& it : kShorthands) {
    const std::string start =
        fmt::format("{}##Name, {}", language.clause_prefix, it.is_implicit ? "Str" : "#Name");
    out.line("#define {} \\", it.call("Name", "Str", "Class"));
    out.line("  CLAUSE({}, {}) \\", start, it.is_implicit);
    out.line(it.has_class ? "  CLAUSE_CLASS(" + start + ", Class)"
                          : "  CLAUSE_NO_CLASS(" + start + ")");
  }
  out.line();
  for (const Clause& clause : language.clauses) {
    const Shorthand& macro = *std::ranges::find_if(kShorthands, [&](const Shorthand& it) {
      return it.is_implicit == clause.is_implicit && it.has_class != clause.clang_class.empty();
    });
    out.line(macro.call(clause.identifier, string_literal(clause.identifier), clause.clang_class));
  }
  out.line();
  std::for_each(kShorthands.rbegin(), kShorthands.rend(),
                [&](const Shorthand& it) { out.line("#undef {}", it.name); });
  out.line("#undef CLAUSE_NO_CLASS\n#undef CLAUSE_CLASS\n#undef CLAUSE");
}

}  // namespace

void print_front_end_sections(const Language& language, Release release, CodeWriter& out) {
  print_clause_sets(language, kFlang, release, out);
  print_clause_map(language, kFlang, out);
  print_parse_tree(language, out);
  print_parser(language, out);
  if (language.name == "OpenACC" && kSetsForClang.has(release)) {
    print_clause_sets(language, kClangForOpenAcc, release, out);
    print_clause_map(language, kClangForOpenAcc, out);
  }
  print_clang_classes(language, out);
}

}  // namespace tablewright::directives
