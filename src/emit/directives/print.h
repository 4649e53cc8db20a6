// The pieces of -gen-directive-decl and -gen-directive-impl. The plan is the model's `Language`.
#pragma once

#include <absl/strings/str_split.h>

#include <list>
#include <span>
#include <string>
#include <vector>

#include "base/code_writer.h"
#include "base/release.h"
#include "emit/cpp/frames.h"
#include "model/tables/directive_language.h"

namespace tablewright::directives {

/// A word has spellings for ranges of versions, and a directive has source languages.
inline constexpr Releases kVersionedWords = after(kLlvm20);
inline constexpr Releases kLoopModifiers = after(kLlvm22);
/// The header defines the functions that give a directive's traits.
inline constexpr Releases kConstexprTraits = after(kLlvm22);

/// "llvm::omp", or only "llvm" for a language without a namespace.
inline std::string namespace_of(const Language& language, std::string_view project) {
  if (language.name_space.empty()) return std::string(project);
  return fmt::format("{}::{}", project, language.name_space);
}

/// "llvm::omp::"
inline std::string scope_of(const Language& language, std::string_view project = "llvm") {
  return namespace_of(language, project) + "::";
}

/// The language's scope, in the releases that write it where the context makes it needless.
inline std::string needless_scope(const Language& language, Release release) {
  constexpr Releases kQualifiesAll = until(kLlvm20);
  return kQualifiesAll.has(release) ? scope_of(language) : "";
}

/// Opens a namespace such as "llvm::omp". Older releases open its parts one by one.
class QualifiedNamespace {
 public:
  QualifiedNamespace(CodeWriter& out, std::string_view name, Release release) {
    constexpr Releases kOneByOne = until(kLlvm21);
    std::vector<std::string> parts{std::string(name)};
    if (kOneByOne.has(release)) parts = absl::StrSplit(std::string(name), "::");
    for (const std::string& part : parts) innermost_first_.emplace_front(out, part);
  }
  ~QualifiedNamespace() {
    while (!innermost_first_.empty()) innermost_first_.pop_front();
  }

 private:
  std::list<Namespace> innermost_first_;
};

/// front_ends.cpp: the sections that Flang and Clang include.
void print_front_end_sections(const Language& language, Release release, CodeWriter& out);

/// functions.cpp: the section that defines what the header declares.
void print_functions(const Language& language, const DirectiveTraits& traits, Release release,
                     CodeWriter& out);
/// The functions that give a directive's traits.
void print_traits(const Language& language, const DirectiveTraits& traits, Release release,
                  CodeWriter& out);
/// Ends a function that is one `switch` on a value of `type`.
void close_switch(std::string_view type, CodeWriter& out);

/// lookups_20.cpp: from a word to its enumerator and back, without versions. `linkage` starts each
/// declaration, and `type` is "Directive" or "Clause".
void declare_lookups_20(const Language& language, std::string_view type, std::string_view linkage,
                        CodeWriter& out);
void print_lookups_20(const Language& language, std::string_view type,
                      std::span<const Keyword* const> words, CodeWriter& out);

}  // namespace tablewright::directives
