#include "emit/string_pool.h"

#include "base/code_writer.h"
#include "emit/action.h"
#include "emit/sequence_table.h"

namespace tablewright {
namespace {

/// Some compilers mistranslate a string literal that is longer.
constexpr std::size_t kLongLiteral = 65536;

std::string as_literal(std::string_view text) {
  std::string literal = "\"";
  append_escaped(literal, text);
  return literal += "\\0\"";
}

std::string as_characters(std::string_view text) {
  std::string list;
  for (const char character : text) {
    append_escaped(list += character == '\'' ? "'\\" : "'", {&character, 1});
    list += "', ";
  }
  return list += "'\\0'";
}

}  // namespace

std::size_t StringPool::add(std::string_view text) {
  const auto [entry, is_new] = offsets_.try_emplace(text, size_);
  if (is_new) {
    strings_.push_back(text);
    size_ += text.size() + 1;
  }
  return entry->second;
}

void StringPool::print(CodeWriter& out, std::string_view name, const FlagValues& flags) const {
  print_storage(out, fmt::format("static constexpr char {}Storage[]", name), flags);
  out.line("static constexpr llvm::StringTable {0} = {0}Storage;", name);
  out.line();
}

void StringPool::print_storage(CodeWriter& out, std::string_view declaration,
                               const FlagValues& flags) const {
  const bool is_literal = size_ <= kLongLiteral || flags.is_on(kLongStringLiterals);
  out.directive("#ifdef __GNUC__\n#pragma GCC diagnostic push");
  out.directive("#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n#endif");
  out.line("{} ={}", declaration, is_literal ? "" : " {");
  out.indent();
  for (const std::string_view text : strings_) {
    out.line(is_literal ? as_literal(text) : as_characters(text) + ",");
  }
  out.close(is_literal ? ";" : "};");
  out.directive("#ifdef __GNUC__\n#pragma GCC diagnostic pop\n#endif");
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  append_escaped(literal, text);
  return literal += '"';
}

}  // namespace tablewright
