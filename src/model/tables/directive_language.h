// A language of directives and clauses, such as OpenMP, described with the classes of
// llvm/Frontend/Directive/DirectiveBase.td.
#pragma once

#include <array>
#include <climits>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {
class Target;
struct Record;
}  // namespace tablewright

namespace tablewright::directives {

/// Of the language's standard. Both ends count.
struct Versions {
  std::int64_t first = 0;
  std::int64_t last = INT_MAX;

  auto operator<=>(const Versions&) const = default;
};

struct Spelling {
  std::string_view text;
  Versions versions;
};

/// What directives and clauses have in common.
struct Keyword {
  const Record* record;
  /// As written. There is at least one.
  std::vector<Spelling> spellings;
  /// The first of the oldest spellings. Names in C++ come from it, so a new one leaves them alone.
  std::string_view text;
  /// "target_data", and with the language's prefix "OMPD_target_data".
  std::string identifier;
  std::string enumerator;
  /// Whether a word that the language lacks is taken for it.
  bool is_default;
  /// Whether only the compiler makes it, so that its spelling is taken for the default.
  bool is_implicit = false;
  /// Up to LLVM 20, where a word has one spelling: what it is printed as, if not as that.
  std::string_view alternative = {};
};

/// One of the words that a clause takes as its argument.
struct ClauseValue {
  std::string_view enumerator;
  std::string word;
  std::int64_t number;
  bool is_default;
};

/// What Flang's parser makes of a clause's argument.
struct FlangArgument {
  /// Its class in the parse tree. Empty for a clause without an argument.
  std::string_view type;
  bool is_optional;
  bool is_list;
  /// What an optional argument is printed as when it is absent.
  std::string_view fallback;
  /// A word that stands before it, with a colon.
  std::string_view label;
  bool is_label_optional;
};

struct Clause : Keyword {
  /// The name of the enumeration of its `values`.
  std::string_view value_type = {};
  std::vector<ClauseValue> values = {};
  /// Each is empty unless given.
  std::string_view clang_class = {};
  std::string_view clang_enumerator = {};
  FlangArgument argument = {};
  bool has_own_unparser = false;
  /// Up to LLVM 20: other words that Flang takes for it.
  std::vector<std::string_view> aliases = {};
};

struct ClauseUse {
  const Clause* clause;
  Versions versions;
};

/// The ways in which a directive takes a clause. Generated sets have these names too.
constexpr std::array<std::string_view, 4> kClauseLists{
    "allowedClauses", "allowedOnceClauses", "allowedExclusiveClauses", "requiredClauses"};

struct Directive : Keyword {
  /// In the order of `kClauseLists`.
  std::array<std::vector<ClauseUse>, kClauseLists.size()> clauses = {};
  /// The directives that a compound one consists of, as positions in `Language::directives`.
  std::vector<unsigned> leaves = {};
  /// The members of `Language::loop_modifiers` that it takes.
  std::vector<const Keyword*> loop_modifiers = {};
};

/// A part of `Target`, though it needs no record of that class. Each list is in natural order of
/// its records' names.
struct Language {
  explicit Language(const Target& target);
  Language(const Language&) = delete;
  Language& operator=(const Language&) = delete;

  std::size_t most_leaves() const;
  /// Throws a `Failure` unless each enumeration that is looked up by word has a default.
  void check_defaults() const;

  const Record& record;
  std::string_view name;
  std::string_view name_space;
  std::string_view clause_prefix;
  /// Two classes of Flang's: a set of clauses, and the parse tree's node for any clause.
  std::string_view clause_set_class;
  std::string_view clause_node_class;
  /// Whether enumerators can be used without the name of their enumeration.
  bool exports_enumerators;
  bool has_mask_operators;
  /// Enumerators.
  std::vector<std::string> associations;
  std::vector<std::string> categories;
  std::vector<std::string> source_languages;
  std::vector<Clause> clauses;
  /// The names of the loops that a transformation makes, such as `grid`.
  std::vector<Keyword> loop_modifiers;
  std::vector<Directive> directives;
};

/// Enumerators that describe a directive.
struct Traits {
  /// The kind of code that it applies to.
  std::string association;
  std::string category;
  /// Empty in a release that has none.
  std::vector<std::string> source_languages;
};

/// A part of `Target`, which only the functions that give them need.
struct DirectiveTraits {
  explicit DirectiveTraits(const Target& target);

  /// In the order of `Language::directives`.
  std::vector<Traits> all;
};

}  // namespace tablewright::directives
