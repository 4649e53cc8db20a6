#include "emit/sequence_table.h"

#include "emit/action.h"

namespace tablewright {
namespace {

bool is_visible(unsigned char byte) { return byte > ' ' && byte <= '~'; }

void append_character(std::string& text, char character) {
  const auto byte = static_cast<unsigned char>(character);
  if (!is_visible(byte)) return append_number(text, byte);
  text += character == '\\' || character == '\'' ? "'\\" : "'";
  (text += character) += '\'';
}

void print_as_characters(CodeWriter& out, const StringTable& table, std::string_view declaration) {
  out.open("{} =", declaration);
  table.print(out, append_character);
  out.line("0");
  out.close("};");
}

void print_as_literals(CodeWriter& out, const StringTable& table, std::string_view declaration) {
  out.directive("#ifdef __GNUC__\n#pragma GCC diagnostic push");
  out.directive("#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n#endif");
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
  out.directive("#ifdef __GNUC__\n#pragma GCC diagnostic pop\n#endif");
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

void append_escaped(std::string& literal, std::string_view text) {
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if (character == '\\' || character == '"') {
      (literal += '\\') += character;
    } else if (character == '\t' || character == '\n') {
      literal += character == '\t' ? "\\t" : "\\n";
    } else if (character == ' ' || is_visible(byte)) {
      literal += character;
    } else {
      // Always three digits, so that a digit after the escape is not taken into it.
      literal += '\\';
      for (const int shift : {6, 3, 0}) literal += static_cast<char>('0' + (byte >> shift & 7));
    }
  }
}

}  // namespace tablewright
