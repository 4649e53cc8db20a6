// LLVM 19 keeps the names of built-in functions whole, in one list of characters.
#include "emit/cpp/arrays.h"
#include "emit/cpp/literals.h"
#include "emit/ir/intrinsic_builtins.h"
#include "emit/tables/string_tables.h"

namespace tablewright::ir {
namespace {

constexpr std::string_view kWholeNameSearch = R"(struct BuiltinEntry {
  ID Number;
  unsigned NameOffset;
};
// The names in a table are sorted.
auto Search = [Name = BuiltinNameStr](ArrayRef<BuiltinEntry> Table) -> ID {
  const BuiltinEntry *Found = partition_point(
      Table, [Name](const BuiltinEntry &Entry) { return BuiltinNames + Entry.NameOffset < Name; });
  if (Found == Table.end() || BuiltinNames + Found->NameOffset != Name)
    return not_intrinsic;
  return Found->Number;
};)";

/// Spelled as in a string, so that a zero has three digits.
std::string listed_character(char character) {
  std::string literal = character == '\'' ? "'\\" : "'";
  append_escaped(literal, {&character, 1});
  return literal += '\'';
}

void print_whole_names(CodeWriter& out, const BuiltinTables& tables) {
  // The list lacks the empty string that a pool starts with.
  StringPool pool;
  for (const std::string_view name : tables.names) pool.add(name);
  write_array(out, "static const char BuiltinNames[]", pool.text().substr(1), listed_character);
  out.lines(kWholeNameSearch);
  for (const auto& [prefix, family] : tables.families) {
    out.open("static const BuiltinEntry {}Names[] =", prefix);
    for (const auto& [name, intrinsic] : family.by_name) {
      out.line("{{Intrinsic::{}, {}}}, // {}", intrinsic->name.enumerator, pool.add(name) - 1,
               comment_text(name));
    }
    out.close("};");
    if (prefix.empty()) {
      out.lines("if (ID Common = Search(Names))\n  return Common;");
    } else {
      out.line("if (StringRef(TargetPrefixStr) == {})", string_literal(prefix));
      out.line("  return Search({}Names);", prefix);
    }
  }
}

}  // namespace

void print_builtin_search_19(CodeWriter& out, const BuiltinTables& tables, const Job& /*job*/) {
  out.open(
      "Intrinsic::ID Intrinsic::getIntrinsicFor{}Builtin(const char *TargetPrefixStr, "
      "StringRef BuiltinNameStr)",
      tables.compiler);
  if (!tables.families.empty()) print_whole_names(out, tables);
  out.line("return not_intrinsic;");
  out.close();
}

}  // namespace tablewright::ir
