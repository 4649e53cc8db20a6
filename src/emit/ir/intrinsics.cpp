// The two actions for intrinsics: their enumerators, and the tables behind `llvm::Intrinsic`.
#include "model/ir/intrinsics.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

#include "base/names.h"
#include "base/text.h"
#include "command/action.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/ir/intrinsic_attributes.h"
#include "emit/tables/string_tables.h"
#include "model/target.h"
#include "records/record.h"
#include "records/record_set.h"

namespace tablewright::ir {
namespace {

using Family = IntrinsicNumbers::Family;

constexpr Flag kPrefix{.name = "intrinsic-prefix",
                       .help = "Write the header for the intrinsics with this target prefix"};
/// The includer undefines each macro itself.
constexpr auto kKeep = Section::Undef::kNever;

// The types of the intrinsics.

using Bytes = std::vector<std::uint8_t>;

/// Set in a word that holds an offset into `long_ones`. Any other holds codes of 4 bits.
constexpr unsigned kIsOffset = 1U << 15;

struct SignatureTables {
  /// One for each intrinsic.
  std::vector<unsigned> words;
  SequenceTable<Bytes> long_ones;
};

/// A code for an overloaded type has its position in five bits, so there can be 32 of those.
Bytes bytes_of(const Intrinsic& intrinsic, const FieldWidth& width) {
  Bytes bytes;
  for (const std::int64_t code : codes_in(*intrinsic.signature)) {
    bytes.push_back(width.fit(code, *intrinsic.name.record, "code for a type"));
  }
  return bytes;
}

/// Four bits for each code, the first lowest, if they fit a word of the table.
std::optional<unsigned> packed(const Bytes& bytes) {
  if (bytes.size() > 8) return std::nullopt;
  unsigned word = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (bytes[i] > 15) return std::nullopt;
    word |= unsigned{bytes[i]} << 4 * i;
  }
  return word < kIsOffset ? std::optional(word) : std::nullopt;
}

SignatureTables plan_signatures(IntrinsicList intrinsics, const FieldWidths& widths) {
  // Until the table is laid out, the word of a long signature counts from `kIsOffset`.
  std::vector<unsigned> words;
  std::vector<Bytes> long_ones;
  absl::flat_hash_map<const Record*, unsigned> known;
  for (const Intrinsic* intrinsic : intrinsics) {
    const auto [entry, is_new] = known.try_emplace(intrinsic->signature);
    if (is_new) {
      Bytes bytes = bytes_of(*intrinsic, widths.type_code);
      entry->second = packed(bytes).value_or(kIsOffset + long_ones.size());
      if (entry->second >= kIsOffset) long_ones.push_back(std::move(bytes));
    }
    words.push_back(entry->second);
  }

  SequenceTable<Bytes> table(std::move(long_ones));
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] < kIsOffset) continue;
    const unsigned offset = table.offset(words[i] - kIsOffset);
    widths.signature_offset.fit(offset, *intrinsics[i]->name.record, "offset of the types");
    words[i] = kIsOffset | offset;
  }
  return {std::move(words), std::move(table)};
}

void print_signatures(CodeWriter& out, const SignatureTables& tables) {
  const Section section(out, "GET_INTRINSIC_GENERATOR_GLOBAL", kKeep);
  out.comment("By number, from 1: codes of 4 bits, or else an offset into the next table.");
  out.open("static constexpr uint16_t IIT_Table[] =");
  write_items(out, tables.words, [](unsigned word) {
    return word < kIsOffset ? fmt::format("{:#x}", word)
                            : fmt::format("(1U<<15) | {}", word - kIsOffset);
  });
  out.line("0");
  out.close("};\n");
  out.open("static constexpr unsigned char IIT_LongEncodingTable[] =");
  if (tables.long_ones.size() > 0) tables.long_ones.print(out);
  out.line("255");
  out.close("};");
}

// From the name of a compiler's built-in function to its intrinsic, by binary search.

/// The intrinsics that one compiler's built-in functions stand for.
struct BuiltinTables {
  struct Names {
    /// What all of its names start with. The tables leave it out.
    std::string_view stem;
    std::map<std::string_view, const Intrinsic*> by_name;
  };

  /// As in the name of the generated function.
  std::string_view compiler;
  /// By target prefix.
  std::map<std::string_view, Names> families = {};
};

BuiltinTables plan_builtins(IntrinsicList intrinsics, std::string_view compiler,
                            std::string_view Intrinsic::* builtin) {
  BuiltinTables tables{compiler};
  Diagnostics faults;
  for (const Intrinsic* intrinsic : intrinsics) {
    const std::string_view name = intrinsic->*builtin;
    if (name.empty()) continue;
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

void print_builtin_names(CodeWriter& out, const BuiltinTables& tables, const FlagValues& flags) {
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
  names.print(out, "BuiltinNames", flags);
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

void print_builtins(CodeWriter& out, const BuiltinTables& tables, const FlagValues& flags) {
  const std::string capitals = upper_case(tables.compiler);
  const Section section(out, fmt::format("GET_LLVM_INTRINSIC_FOR_{}_BUILTIN", capitals), kKeep);
  out.open(
      "Intrinsic::ID Intrinsic::getIntrinsicFor{}Builtin(StringRef TargetPrefix, "
      "StringRef BuiltinName)",
      tables.compiler);
  if (!tables.families.empty()) {
    print_builtin_names(out, tables, flags);
    print_searches(out, tables);
  }
  out.line("return not_intrinsic;");
  out.close();
}

// Numbers and names, and the two files.

/// Reports the faults of all of them, and not only of the first.
std::vector<const Intrinsic*> read_all(const Job& job, std::span<const IntrinsicName> names) {
  const auto& intrinsics = job.target.part<Intrinsics>();
  Diagnostics faults;
  std::vector<const Intrinsic*> all;
  for (const IntrinsicName& name : names) {
    faults.attempt([&] { all.push_back(&intrinsics[*name.record]); });
    if (!name.is_spelled_needlessly) continue;
    job.diagnostics.report(name.record->with_expansions(
        warning(name.record->where, "needless-intrinsic-name",
                "'{}' need not spell out its name, since '{}' is the default", name.record->name(),
                name.text)));
  }
  faults.fail_on_errors();
  return all;
}

const Family& chosen_family(const Job& job, const IntrinsicNumbers& numbers) {
  const std::string_view prefix = job.flags.text(kPrefix);
  std::vector<std::string_view> known;
  for (const Family& family : numbers.families()) {
    if (family.prefix == prefix) return family;
    if (!family.prefix.empty()) known.push_back(family.prefix);
  }
  Diagnostic unknown =
      error(job.records.start(), "unknown-intrinsic-prefix",
            "no intrinsic has the TargetPrefix '{}'{}", prefix, suggestion(prefix, known));
  if (!known.empty()) unknown.note(Location::kNowhere, "there are {}", fmt::join(known, ", "));
  fail(std::move(unknown));
}

void print_enumerators(CodeWriter& out, const IntrinsicNumbers& numbers, const Family& family) {
  std::string value = fmt::format(" = {}", family.first + 1);
  for (const IntrinsicName& name : numbers.members(family)) {
    out.line("{}{}, // {}", name.enumerator, std::exchange(value, ""), comment_text(name.text));
  }
}

void print_codes(CodeWriter& out, std::string_view macro, std::string_view prefix,
                 std::span<const SignatureCode> codes) {
  const Section section(out, macro, kKeep);
  for (const SignatureCode& code : codes) out.line("{}{} = {},", prefix, code.name, code.number);
}

void print_common_enumerators(CodeWriter& out, const IntrinsicNumbers& numbers) {
  const Section section(out, "GET_INTRINSIC_ENUM_VALUES", kKeep);
  print_enumerators(out, numbers, numbers.families().front());
  out.line("num_intrinsics = {}", numbers.all().size() + 1);
}

void print_target_header(CodeWriter& out, const IntrinsicNumbers& numbers, const Family& family) {
  const std::string capitals = upper_case(family.prefix);
  out.line("#ifndef LLVM_IR_INTRINSIC_{0}_ENUMS_H\n#define LLVM_IR_INTRINSIC_{0}_ENUMS_H",
           capitals);
  {
    const Namespace space(out, "llvm::Intrinsic");
    out.open("enum {}Intrinsics : unsigned", capitals);
    print_enumerators(out, numbers, family);
    out.close("};");
  }
  out.directive("#endif");
}

Output generate_enums(const Job& job) {
  const auto& numbers = job.target.part<IntrinsicNumbers>();
  const Family& family = chosen_family(job, numbers);
  read_all(job, numbers.members(family));
  CodeWriter out;
  write_banner(out, "The numbers of intrinsics.");
  if (family.prefix.empty()) {
    const std::vector<SignatureCode> codes = overload_codes(job.records, "ArgKind");
    print_common_enumerators(out, numbers);
    print_codes(out, "GET_INTRINSIC_ARGKIND", "AK_", codes);
  } else {
    print_target_header(out, numbers, family);
  }
  return {out.take()};
}

void print_families(CodeWriter& out, const IntrinsicNumbers& numbers) {
  const Section section(out, "GET_INTRINSIC_TARGET_DATA", kKeep);
  out.line("struct IntrinsicTargetInfo { StringLiteral Name; size_t Offset; size_t Count; };");
  out.open("static constexpr IntrinsicTargetInfo TargetInfos[] =");
  for (const Family& family : numbers.families()) {
    out.line("{{{}, {}, {}}},", string_literal(family.prefix), family.first, family.size);
  }
  out.close("};");
}

void print_names(CodeWriter& out, const IntrinsicNumbers& numbers, const FlagValues& flags) {
  StringPool pool;
  std::vector<std::size_t> offsets{pool.add("not_intrinsic")};
  for (const IntrinsicName& name : numbers.all()) offsets.push_back(pool.add(name.text));
  const Section section(out, "GET_INTRINSIC_NAME_TABLE", kKeep);
  pool.print(out, "IntrinsicNameTable", flags);
  write_array(out, "static constexpr unsigned IntrinsicNameOffsetTable[]", offsets);
}

/// The body of a function that says whether the intrinsic `id` passes `test`.
void print_bit_test(CodeWriter& out, std::string_view macro, std::string_view table,
                    IntrinsicList intrinsics, bool (*test)(const Intrinsic&)) {
  const Section section(out, macro, kKeep);
  out.open("static constexpr uint8_t {}[] =", table);
  std::string byte = "0";
  for (std::size_t number = 1; number <= intrinsics.size(); ++number) {
    if (number % 8 == 0) out.line(std::exchange(byte, "0") += ',');
    if (!test(*intrinsics[number - 1])) continue;
    append_number(byte += " | (1<<", static_cast<int>(number % 8));
    byte += ')';
  }
  out.line(byte);
  out.close("};");
  out.line("return ({}[id/8] & (1 << (id%8))) != 0;", table);
}

void print_labels_of(CodeWriter& out, const Intrinsic& intrinsic) {
  const std::string_view space = intrinsic.name.prefix;
  out.open("case {}: switch (ArgIdx)", intrinsic.name.enumerator);
  for (const ArgumentLabel& label : intrinsic.properties.labels) {
    out.line("case {}:", label.parameter);
    if (!label.name.empty())
      out.line("  OS << {};", string_literal(std::string(label.name) += '='));
    if (!label.printer.empty()) {
      out.line("  {}{}{}(OS, ImmArgVal);", space, space.empty() ? "" : "::", label.printer);
    }
    out.line("  return;");
  }
  out.close("} break;");
}

void print_labels(CodeWriter& out, IntrinsicList intrinsics) {
  const auto has_labels = [](const Intrinsic& it) { return !it.properties.labels.empty(); };
  print_bit_test(out, "GET_INTRINSIC_PRETTY_PRINT_TABLE", "PPTable", intrinsics, has_labels);
  const Section section(out, "GET_INTRINSIC_PRETTY_PRINT_ARGUMENTS", kKeep);
  out.open(
      "void Intrinsic::printImmArg(ID IID, unsigned ArgIdx, raw_ostream &OS, "
      "const Constant *ImmArgVal)");
  out.line("using namespace Intrinsic;");
  out.open("switch (IID)");
  for (const Intrinsic* intrinsic : intrinsics) {
    if (has_labels(*intrinsic)) print_labels_of(out, *intrinsic);
  }
  out.line("default: break;");
  out.close();
  out.close();
}

Output generate_tables(const Job& job) {
  const auto& numbers = job.target.part<IntrinsicNumbers>();
  const std::vector<const Intrinsic*> intrinsics = read_all(job, numbers.all());
  if (intrinsics.empty()) {
    fail(job.records.start(), "no-intrinsics", "the description defines no Intrinsic");
  }
  const std::vector<SignatureCode> codes = type_codes(job.target);
  const SignatureTables signatures = plan_signatures(intrinsics, job.target.widths());
  const AttributeTables attributes =
      plan_attributes(intrinsics, job.target.widths(), job.diagnostics);
  const BuiltinTables clang = plan_builtins(intrinsics, "Clang", &Intrinsic::clang_builtin);
  const BuiltinTables microsoft = plan_builtins(intrinsics, "MS", &Intrinsic::microsoft_builtin);

  CodeWriter out;
  write_banner(out, "The names, types and attributes of intrinsics.");
  print_codes(out, "GET_INTRINSIC_IITINFO", "", codes);
  print_families(out, numbers);
  print_names(out, numbers, job.flags);
  print_bit_test(out, "GET_INTRINSIC_OVERLOAD_TABLE", "OTable", intrinsics,
                 [](const Intrinsic& it) { return it.is_overloaded; });
  print_signatures(out, signatures);
  print_attributes(out, attributes);
  print_labels(out, intrinsics);
  print_builtins(out, clang, job.flags);
  print_builtins(out, microsoft, job.flags);
  return {out.take()};
}

}  // namespace
}  // namespace tablewright::ir

namespace tablewright {

extern const Action kGenIntrinsicEnums{.name = "gen-intrinsic-enums",
                                       .help = "Generate the numbers of intrinsics",
                                       .run = ir::generate_enums,
                                       .flags = {&ir::kPrefix}};
extern const Action kGenIntrinsicImpl{
    .name = "gen-intrinsic-impl",
    .help = "Generate the names, types and attributes of intrinsics",
    .run = ir::generate_tables};

}  // namespace tablewright
