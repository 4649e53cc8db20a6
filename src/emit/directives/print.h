// The pieces of -gen-directive-decl and -gen-directive-impl. The plan is the model's `Language`.
#pragma once

#include <string>

#include "base/code_writer.h"
#include "model/tables/directive_language.h"

namespace tablewright::directives {

/// "llvm::omp", or only "llvm" for a language without a namespace.
inline std::string namespace_of(const Language& language, std::string_view project) {
  if (language.name_space.empty()) return std::string(project);
  return fmt::format("{}::{}", project, language.name_space);
}

/// "llvm::omp::"
inline std::string scope_of(const Language& language, std::string_view project = "llvm") {
  return namespace_of(language, project) + "::";
}

/// front_ends.cpp: the sections that Flang and Clang include.
void print_front_end_sections(const Language& language, CodeWriter& out);
/// functions.cpp: the section that defines what the header declares.
void print_functions(const Language& language, const DirectiveTraits& traits, CodeWriter& out);

}  // namespace tablewright::directives
