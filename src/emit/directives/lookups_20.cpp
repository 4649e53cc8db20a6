// Up to LLVM 20 a word has one spelling for all versions of its language.
#include <algorithm>

#include "emit/cpp/literals.h"
#include "emit/directives/print.h"

namespace tablewright::directives {

void declare_lookups_20(const Language& language, std::string_view type, std::string_view linkage,
                        CodeWriter& out) {
  out.line("{0}{2} get{1}{2}Kind(llvm::StringRef Str);", linkage, language.name, type);
  out.line("{0}llvm::StringRef get{1}{2}Name({2} {3});", linkage, language.name, type,
           type.front());
}

void print_lookups_20(const Language& language, std::string_view type,
                      std::span<const Keyword* const> words, CodeWriter& out) {
  const std::string getter = fmt::format("{}get{}{}", scope_of(language), language.name, type);
  const Keyword* unknown = *std::ranges::find_if(words, &Keyword::is_default);
  out.open("{} {}Kind(llvm::StringRef Str)", type, getter);
  out.line("return llvm::StringSwitch<{}>(Str)", type);
  for (const Keyword* word : words) {
    out.line("    .Case({}, {})", string_literal(word->text),
             (word->is_implicit ? unknown : word)->enumerator);
  }
  out.line("    .Default({});", unknown->enumerator);
  out.close("}\n");

  out.open("llvm::StringRef {}Name({} Kind)", getter, type);
  out.open("switch (Kind)");
  for (const Keyword* word : words) {
    out.line("case {}: return {};", word->enumerator,
             string_literal(word->alternative.empty() ? word->text : word->alternative));
  }
  close_switch(type, out);
}

}  // namespace tablewright::directives
