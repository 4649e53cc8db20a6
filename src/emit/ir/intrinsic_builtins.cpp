#include "emit/ir/intrinsic_builtins.h"

#include <algorithm>

#include "base/text.h"
#include "command/action.h"
#include "emit/cpp/literals.h"
#include "emit/tables/string_tables.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright::ir {
namespace {

constexpr std::string_view kSearch = R"(struct BuiltinEntry {
  ID Number;
  unsigned NameOffset;
};
// The names in a table are sorted, and lack the stem that they all start with.
auto Search = [BuiltinName](ArrayRef<BuiltinEntry> Table, StringRef Stem) -> ID {
  if (!BuiltinName.starts_with(Stem))
    return not_intrinsic;
  const StringRef Rest = BuiltinName.drop_front(Stem.size());
  const BuiltinEntry *Found = partition_point(
      Table, [Rest](const BuiltinEntry &Entry) { return BuiltinNames[Entry.NameOffset] < Rest; });
  if (Found == Table.end() || BuiltinNames[Found->NameOffset] != Rest)
    return not_intrinsic;
  return Found->Number;
};)";

constexpr std::string_view kTargetEntry = R"(struct TargetEntry {
  StringLiteral Prefix;
  ArrayRef<BuiltinEntry> Table;
  StringLiteral Stem;
};)";

constexpr std::string_view kTargetSearch = R"(for (const TargetEntry &Target : TargetTable)
  if (Target.Prefix == TargetPrefix)
    return Search(Target.Table, Target.Stem);)";

void print_builtin_names(CodeWriter& out, const BuiltinTables& tables, const Job& job) {
  StringPool names;
  CodeWriter rows(out.depth());
  for (const auto& [prefix, family] : tables.families) {
    rows.open("static constexpr BuiltinEntry {}Names[] =", prefix);
    for (const auto& [name, intrinsic] : family.by_name) {
      rows.line("{{{}, {}}}, // {}", intrinsic->name.enumerator,
                names.add(name.substr(family.stem.size())), comment_text(name));
    }
    rows.close("};");
  }
  names.print(out, "BuiltinNames", job.flags, job.target.release());
  out.lines(kSearch);
  out.raw(rows.take());
}

void print_searches(CodeWriter& out, const BuiltinTables& tables) {
  auto family = tables.families.begin();
  if (family->first.empty()) {
    out.line("if (ID Common = Search(Names, {}))", string_literal(family->second.stem));
    out.line("  return Common;");
    if (++family == tables.families.end()) return;
  }
  out.lines(kTargetEntry);
  out.open("static constexpr TargetEntry TargetTable[] =");
  for (; family != tables.families.end(); ++family) {
    out.line("{{{}, {}Names, {}}},", string_literal(family->first), family->first,
             string_literal(family->second.stem));
  }
  out.close("};");
  out.lines(kTargetSearch);
}

void print_builtin_search(CodeWriter& out, const BuiltinTables& tables, const Job& job) {
  out.open(
      "Intrinsic::ID Intrinsic::getIntrinsicFor{}Builtin(StringRef TargetPrefix, "
      "StringRef BuiltinName)",
      tables.compiler);
  if (!tables.families.empty()) {
    print_builtin_names(out, tables, job);
    print_searches(out, tables);
  }
  out.line("return not_intrinsic;");
  out.close();
}

constexpr ByRelease<decltype(&print_builtin_search)> kPrintBuiltinSearch{
    {kLlvm19, print_builtin_search_19}, {kNewestLlvm, print_builtin_search}};

}  // namespace

BuiltinTables plan_builtins(IntrinsicList intrinsics, std::string_view compiler,
                            std::string_view Intrinsic::* builtin) {
  BuiltinTables tables{compiler};
  Diagnostics faults;
  for (const Intrinsic* intrinsic : intrinsics) {
    const std::string_view name = intrinsic->*builtin;
    if (name.empty()) continue;
    tables.names.push_back(name);
    const auto [entry, is_new] =
        tables.families[intrinsic->name.prefix].by_name.emplace(name, intrinsic);
    if (is_new) continue;
    const Record& record = *intrinsic->name.record;
    const Record& other = *entry->second->name.record;
    faults.report(record
                      .error("repeated-builtin", "'{}' and '{}' both have the {}Builtin '{}'",
                             record.name(), other.name(), compiler, name)
                      .note(other.where, "the other is defined here"));
  }
  faults.fail_on_errors();
  // What the first and the last name share, all between them share.
  for (auto& [prefix, family] : tables.families) {
    const std::string_view first = family.by_name.begin()->first;
    family.stem = {first.begin(), std::ranges::mismatch(first, family.by_name.rbegin()->first).in1};
  }
  return tables;
}

void print_builtins(CodeWriter& out, const BuiltinTables& tables, const Job& job) {
  const Release release = job.target.release();
  const std::string capitals = upper_case(tables.compiler);
  const Section section(out, fmt::format("GET_LLVM_INTRINSIC_FOR_{}_BUILTIN", capitals),
                        kIntrinsicUndef[release]);
  kPrintBuiltinSearch[release](out, tables, job);
}

}  // namespace tablewright::ir
