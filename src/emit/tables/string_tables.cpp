#include "emit/tables/string_tables.h"

#include <utility>

#include "command/action.h"
#include "emit/cpp/literals.h"

namespace tablewright {
namespace {

/// Some compilers mistranslate a string literal that is longer.
constexpr std::size_t kLongLiteral = 65536;
/// A pool that is longer is a list of characters, whatever `kLongStringLiterals` says.
constexpr Releases kLongPoolsIgnoreFlag = until(kLlvm20);
/// A table's list of characters ends in a zero that belongs to no string. Where it does not, a
/// table without strings is always a list, since it needs an element.
constexpr Releases kSpareZero = until(kLlvm22);
/// A digit after an octal escape starts a new literal.
constexpr Releases kBreaksAfterEscapes = after(kLlvm22);
/// The end of a literal in a table.
constexpr TextByRelease kLastZero{{kLlvm19, R"(\0")"}, {kNewestLlvm, R"(\000")"}};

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

void print_as_characters(CodeWriter& out, const StringTable& table, std::string_view declaration,
                         bool has_spare_zero) {
  out.open("{} =", declaration);
  table.print(out, append_table_character);
  // An empty table has written a zero already.
  if (has_spare_zero && table.size() > 0) out.line("0");
  out.close("};");
}

void print_as_literals(CodeWriter& out, const StringTable& table, std::string_view declaration,
                       Release release) {
  out.directive(kAllowLongLiterals);
  out.open("{} =", declaration);
  std::string line;
  for (const StringTable::Row& row : table.rows()) {
    line = "/* ";
    append_number(line, row.offset);
    append_escaped(line += " */ \"", row.elements);
    out.line(line += kLastZero[release]);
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
                        const FlagValues& flags, Release release) {
  const bool has_spare_zero = kSpareZero.has(release);
  if (flags.is_on(kLongStringLiterals) && (has_spare_zero || table.size() > 0)) {
    print_as_literals(out, table, declaration, release);
  } else {
    print_as_characters(out, table, declaration, has_spare_zero);
  }
  out.line();
}

void print_wrapped_literal(CodeWriter& out, std::string_view text, Release release,
                           std::string_view ending) {
  // It is broken where the reference breaks it: asm_matcher/tables.td.
  constexpr std::size_t kWidth = 70;
  const bool breaks_after_escapes = kBreaksAfterEscapes.has(release);
  std::string line;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (line.size() > kWidth) out.line(R"(    "{}")", std::exchange(line, ""));
    const std::size_t start = line.size();
    append_escaped(line, text.substr(i, 1));
    const bool is_octal = line.size() - start == std::string_view(R"(\000)").size();
    const bool digit_follows = i + 1 < text.size() && text[i + 1] >= '0' && text[i + 1] <= '9';
    if (breaks_after_escapes && is_octal && digit_follows) line += R"(" ")";
  }
  out.line(R"(    "{}"{})", line, ending);
}

std::size_t StringPool::add(std::string_view text) {
  const auto [entry, is_new] = offsets_.try_emplace(text, size_);
  if (is_new) {
    strings_.push_back(text);
    size_ += text.size() + 1;
  }
  return entry->second;
}

std::string StringPool::text() const {
  std::string text;
  for (const std::string_view each : strings_) text.append(each) += '\0';
  return text;
}

void StringPool::print(CodeWriter& out, std::string_view name, const FlagValues& flags,
                       Release release) const {
  print_storage(out, fmt::format("static constexpr char {}Storage[]", name), flags, release);
  out.line("static constexpr llvm::StringTable {0} = {0}Storage;", name);
  out.line();
}

void StringPool::print_storage(CodeWriter& out, std::string_view declaration,
                               const FlagValues& flags, Release release) const {
  const bool may_be_long = flags.is_on(kLongStringLiterals) && !kLongPoolsIgnoreFlag.has(release);
  const bool is_literal = size_ <= kLongLiteral || may_be_long;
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
