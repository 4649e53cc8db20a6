// The two actions for intrinsics: their enumerators, and the tables behind `llvm::Intrinsic`.
#include "model/ir/intrinsics.h"

#include <fmt/format.h>

#include <utility>

#include "base/names.h"
#include "base/text.h"
#include "command/action.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/ir/intrinsic_attributes.h"
#include "emit/ir/intrinsic_builtins.h"
#include "emit/ir/intrinsic_signatures.h"
#include "emit/tables/string_tables.h"
#include "model/target.h"
#include "records/record.h"
#include "records/record_set.h"

namespace tablewright::ir {
namespace {

using Family = IntrinsicNumbers::Family;

constexpr Flag kPrefix{.name = "intrinsic-prefix",
                       .help = "Write the header for the intrinsics with this target prefix"};

/// The names are a string table, and not a list that the includer completes.
constexpr Releases kPooledNames = after(kLlvm19);
constexpr Releases kArgumentLabels = after(kLlvm21);
/// The features that an intrinsic needs, whether it can be scalarised, and its default arguments.
constexpr Releases kUsageTables = after(kLlvm22);
/// What an overloaded type may be is said by two enumerations, in place of `ArgKind`.
constexpr Releases kOverloadConstraints = after(kLlvm22);
constexpr Releases kNestedNamespaces = until(kLlvm19);
/// Older releases spell out hundreds of names that they need not.
constexpr Releases kWarnsOfNeedlessNames = after(kLlvm21);

constexpr TextByRelease kBitTableClass{{kLlvm19, "const"}, {kNewestLlvm, "constexpr"}};

struct PrefixSpelling {
  std::string_view type;
  bool is_converted;
};
constexpr ByRelease<PrefixSpelling> kPrefixSpelling{{kLlvm19, {"llvm::StringLiteral", true}},
                                                    {kNewestLlvm, {"StringLiteral", false}}};

/// Reports the faults of all of them, and not only of the first.
std::vector<const Intrinsic*> read_all(const Job& job, std::span<const IntrinsicName> names) {
  const auto& intrinsics = job.target.part<Intrinsics>();
  Diagnostics faults;
  std::vector<const Intrinsic*> all;
  for (const IntrinsicName& name : names) {
    faults.attempt([&] { all.push_back(&intrinsics[*name.record]); });
    if (!name.is_spelled_needlessly || !kWarnsOfNeedlessNames.has(job.target.release())) continue;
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

void print_codes(CodeWriter& out, std::string_view prefix, std::span<const SignatureCode> codes) {
  for (const SignatureCode& code : codes) out.line("{}{} = {},", prefix, code.name, code.number);
}

void print_common_enumerators(CodeWriter& out, const IntrinsicNumbers& numbers, Release release) {
  const Section section(out, "GET_INTRINSIC_ENUM_VALUES", kIntrinsicUndef[release]);
  print_enumerators(out, numbers, numbers.families().front());
  out.line("num_intrinsics = {}", numbers.all().size() + 1);
}

void print_overload_kinds(CodeWriter& out, const RecordSet& records) {
  if (!kOverloadConstraints.has(records.release())) {
    const Section section(out, "GET_INTRINSIC_ARGKIND", Section::Undef::kNever);
    return print_codes(out, "AK_", overload_codes(records, "ArgKind"));
  }
  const Section section(out, "GET_INTRINSIC_ANYKIND_ENUMS");
  for (const auto& [name, prefix] : {std::pair("AnyKindVectorConstraint", "VC_"),
                                     std::pair("AnyKindElementConstraint", "EC_")}) {
    out.open("enum {}", name);
    print_codes(out, prefix, overload_codes(records, name));
    out.close("};");
  }
}

void print_target_header(CodeWriter& out, const IntrinsicNumbers& numbers, const Family& family,
                         Release release) {
  const std::string capitals = upper_case(family.prefix);
  out.line("#ifndef LLVM_IR_INTRINSIC_{0}_ENUMS_H\n#define LLVM_IR_INTRINSIC_{0}_ENUMS_H",
           capitals);
  {
    const bool is_nested = kNestedNamespaces.has(release);
    const Namespace outer(out, is_nested ? "llvm" : "");
    const Namespace inner(out, is_nested ? "Intrinsic" : "llvm::Intrinsic");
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
    print_common_enumerators(out, numbers, job.target.release());
    print_overload_kinds(out, job.records);
  } else {
    print_target_header(out, numbers, family, job.target.release());
  }
  return {out.take()};
}

void print_type_codes(CodeWriter& out, std::span<const SignatureCode> codes, Release release) {
  const Section section(out, "GET_INTRINSIC_IITINFO", kIntrinsicUndef[release]);
  print_codes(out, "", codes);
}

void print_families(CodeWriter& out, const IntrinsicNumbers& numbers, Release release) {
  const auto [type, is_converted] = kPrefixSpelling[release];
  const Section section(out, "GET_INTRINSIC_TARGET_DATA", kIntrinsicUndef[release]);
  out.line("struct IntrinsicTargetInfo {{ {} Name; size_t Offset; size_t Count; }};", type);
  out.open("static constexpr IntrinsicTargetInfo TargetInfos[] =");
  for (const Family& family : numbers.families()) {
    const std::string prefix = string_literal(family.prefix);
    out.line("{{{}, {}, {}}},", is_converted ? fmt::format("{}({})", type, prefix) : prefix,
             family.first, family.size);
  }
  out.close("};");
}

/// A text for each number, from 0: the tables `<stem>Table` and `<stem>OffsetTable`.
void print_texts(CodeWriter& out, std::string_view stem, std::string_view first,
                 IntrinsicList intrinsics, std::string_view (*text_of)(const Intrinsic&),
                 const Job& job) {
  StringPool pool;
  std::vector<std::size_t> offsets{pool.add(first)};
  for (const Intrinsic* intrinsic : intrinsics) offsets.push_back(pool.add(text_of(*intrinsic)));
  pool.print(out, fmt::format("{}Table", stem), job.flags, job.target.release());
  write_array(out, fmt::format("static constexpr unsigned {}OffsetTable[]", stem), offsets);
}

void print_names(CodeWriter& out, IntrinsicList intrinsics, const Job& job) {
  const Section section(out, "GET_INTRINSIC_NAME_TABLE", kIntrinsicUndef[job.target.release()]);
  if (kPooledNames.has(job.target.release())) {
    const auto name_of = [](const Intrinsic& it) -> std::string_view { return it.name.text; };
    return print_texts(out, "IntrinsicName", "not_intrinsic", intrinsics, name_of, job);
  }
  for (const Intrinsic* it : intrinsics) out.line(string_literal(it->name.text) += ',');
}

void print_needed_features(CodeWriter& out, IntrinsicList intrinsics, const Job& job) {
  const Section section(out, "GET_INTRINSIC_TARGET_FEATURES_TABLE");
  const auto features_of = [](const Intrinsic& it) { return it.features; };
  print_texts(out, "IntrinsicTargetFeatures", "", intrinsics, features_of, job);
}

/// The body of a function that says whether the intrinsic `id` passes `test`.
void print_bit_test(CodeWriter& out, std::string_view macro, std::string_view table,
                    IntrinsicList intrinsics, Release release, bool (*test)(const Intrinsic&)) {
  const Section section(out, macro, kIntrinsicUndef[release]);
  out.open("static {} uint8_t {}[] =", kBitTableClass[release], table);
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

void print_labels(CodeWriter& out, IntrinsicList intrinsics, Release release) {
  const auto has_labels = [](const Intrinsic& it) { return !it.properties.labels.empty(); };
  print_bit_test(out, "GET_INTRINSIC_PRETTY_PRINT_TABLE", "PPTable", intrinsics, release,
                 has_labels);
  const Section section(out, "GET_INTRINSIC_PRETTY_PRINT_ARGUMENTS", kIntrinsicUndef[release]);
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

constexpr std::string_view kDefaultsLookup = R"(
std::pair<unsigned, ArrayRef<uint64_t>> Intrinsic::getAllDefaultArgValues(ID IID) {
  const uint64_t *Row = DefaultArgValuesTable + DefaultArgValuesTableOffset[IID];
  return {uint32_t(*Row), ArrayRef<uint64_t>(Row + 1, size_t(*Row >> 32))};
})";

void print_default_arguments(CodeWriter& out, IntrinsicList intrinsics) {
  using Row = std::vector<std::int64_t>;
  std::vector<Row> rows;
  for (const Intrinsic* intrinsic : intrinsics) {
    const std::vector<ArgumentDefault>& defaults = intrinsic->properties.default_arguments;
    if (defaults.empty()) continue;
    rows.push_back({std::ssize(defaults) << 32 | defaults.front().parameter});
    for (const ArgumentDefault& it : defaults) rows.back().push_back(it.value);
  }
  const SequenceTable<Row> table(std::move(rows));
  std::vector<unsigned> offsets{0};
  for (std::size_t row = 0; const Intrinsic* it : intrinsics) {
    offsets.push_back(it->properties.default_arguments.empty() ? 0 : table.offset(row++) + 1);
  }

  const Section section(out, "GET_INTRINSIC_DEFAULT_ARG_VALUES");
  out.comment("A row starts with its number of values, 32 bits above their first parameter.");
  out.open("static constexpr uint64_t DefaultArgValuesTable[] =");
  out.line("0,");
  table.print(out);
  out.close("};");
  write_array(out, "static constexpr uint32_t DefaultArgValuesTableOffset[]", offsets);
  out.lines(kDefaultsLookup);
}

Output generate_tables(const Job& job) {
  const Release release = job.target.release();
  const auto& numbers = job.target.part<IntrinsicNumbers>();
  const std::vector<const Intrinsic*> intrinsics = read_all(job, numbers.all());
  if (intrinsics.empty()) {
    fail(job.records.start(), "no-intrinsics", "the description defines no Intrinsic");
  }
  const std::vector<SignatureCode> codes = type_codes(job.target);
  const SignatureTables signatures = plan_signatures(intrinsics, job.target);
  const AttributeTables attributes = plan_attributes(intrinsics, job.target, job.diagnostics);
  const BuiltinTables clang = plan_builtins(intrinsics, "Clang", &Intrinsic::clang_builtin);
  const BuiltinTables microsoft = plan_builtins(intrinsics, "MS", &Intrinsic::microsoft_builtin);

  CodeWriter out;
  write_banner(out, "The names, types and attributes of intrinsics.");
  print_type_codes(out, codes, release);
  print_families(out, numbers, release);
  print_names(out, intrinsics, job);
  if (kUsageTables.has(release)) print_needed_features(out, intrinsics, job);
  print_bit_test(out, "GET_INTRINSIC_OVERLOAD_TABLE", "OTable", intrinsics, release,
                 [](const Intrinsic& it) { return it.is_overloaded; });
  if (kUsageTables.has(release)) {
    print_bit_test(
        out, "GET_INTRINSIC_SCALARIZABLE_TABLE", "STable", intrinsics, release,
        [](const Intrinsic& it) { return it.has(IntrinsicFlag::kTriviallyScalarizable); });
  }
  print_signatures(out, signatures, release);
  print_attributes(out, attributes, release);
  if (kArgumentLabels.has(release)) print_labels(out, intrinsics, release);
  if (kUsageTables.has(release)) print_default_arguments(out, intrinsics);
  print_builtins(out, clang, job);
  print_builtins(out, microsoft, job);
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
