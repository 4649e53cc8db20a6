#include "emit/tables/string_tables.h"

#include "command/action.h"
#include "emit/cpp/literals.h"

namespace tablewright {
namespace {

/// Some compilers mistranslate a string literal that is longer.
constexpr std::size_t kLongLiteral = 65536;

constexpr std::string_view kAllowLongLiterals = R"(#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif)";
constexpr std::string_view kRestoreWarnings = "#ifdef __GNUC__\n#pragma GCC diagnostic pop\n#endif";

/// As in the reference, a table has a number for what cannot be seen: registers/character_lists.td.
void append_table_character(std::string& text, char character) {
  if (!is_visible(character)) return append_number(text, static_cast<unsigned char>(character));
  text += character_literal(character);
}

void print_as_characters(CodeWriter& out, const StringTable& table, std::string_view declaration) {
  out.open("{} =", declaration);
  table.print(out, append_table_character);
  out.line("0");
  out.close("};");
}

void print_as_literals(CodeWriter& out, const StringTable& table, std::string_view declaration) {
  out.directive(kAllowLongLiterals);
  out.open("{} =", declaration);
  std::string line;
  for (const StringTable::Row& row : table.rows()) {
    line = "/* ";
    append_number(line, row.offset);
    append_escaped(line += " */ \"", row.elements);
    if (const std::optional<char> last = table.terminator()) append_escaped(line, {&*last, 1});
    out.line(line += '"');
  }
  out.close("};");
  out.directive(kRestoreWarnings);
}

std::string pooled_literal(std::string_view text) {
  std::string literal = "\"";
  append_escaped(literal, text);
  return literal += "\\0\"";
}

/// As in the reference, a pool escapes a double quote needlessly: options/character_lists.td.
std::string pooled_characters(std::string_view text) {
  std::string list;
  for (const char character : text) {
    list.append(character == '"' ? R"('\"')" : character_literal(character)).append(", ");
  }
  return list += "'\\0',";
}

}  // namespace

void print_string_table(CodeWriter& out, const StringTable& table, std::string_view declaration,
                        const FlagValues& flags) {
  if (flags.is_on(kLongStringLiterals)) {
    print_as_literals(out, table, declaration);
  } else {
    print_as_characters(out, table, declaration);
  }
  out.line();
}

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
  out.directive(kAllowLongLiterals);
  out.line("{} ={}", declaration, is_literal ? "" : " {");
  out.indent();
  for (const std::string_view text : strings_) {
    out.line(is_literal ? pooled_literal(text) : pooled_characters(text));
  }
  out.close(is_literal ? ";" : "};");
  out.directive(kRestoreWarnings);
}

}  // namespace tablewright
