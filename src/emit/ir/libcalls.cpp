// The tables behind `llvm::RTLIB::RuntimeLibcallsInfo`. Routine 0 stands for none.
#include "emit/ir/libcalls.h"

#include <algorithm>
#include <bit>

#include "base/intern_table.h"
#include "command/action.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/tables/string_tables.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright::ir {
namespace {

/// From a symbol to the first routine that has it: buckets of one depth, filled up with 0.
struct SymbolHashTable {
  std::size_t buckets = 1;
  std::size_t depth = 1;
  std::vector<unsigned> slots = {0};
};

/// Of the two powers of two from the number of symbols up, it takes the one with shallower buckets.
SymbolHashTable hash_symbols(std::span<const LibcallRoutine> routines) {
  std::vector<std::pair<std::uint32_t, unsigned>> hashed;
  for (std::size_t i = 0; i < routines.size(); ++i) {
    const std::string_view symbol = routines[i].symbol;
    if (i > 0 && symbol == routines[i - 1].symbol) continue;
    hashed.emplace_back(hash_text(symbol), routines[i].number);
  }
  if (hashed.empty()) return {};
  const auto depth_with = [&](std::size_t buckets) {
    std::vector<std::size_t> loads(buckets);
    for (const auto& [hash, number] : hashed) ++loads[hash % buckets];
    return std::ranges::max(loads);
  };
  SymbolHashTable table{std::bit_ceil(hashed.size())};
  if (depth_with(2 * table.buckets) < depth_with(table.buckets)) table.buckets *= 2;
  table.depth = depth_with(table.buckets);
  table.slots.resize(table.buckets * table.depth);
  for (const auto& [hash, number] : hashed) {
    *std::ranges::find(std::span(table.slots).subspan(hash % table.buckets * table.depth), 0U) =
        number;
  }
  return table;
}

struct LibcallSymbols {
  StringPool pool = {};
  std::vector<std::uint16_t> offsets = {0};
  std::vector<std::uint8_t> sizes = {0};
  SymbolHashTable hashed = {};
};

LibcallSymbols plan_symbols(const Libcalls& model, const FieldWidths& widths) {
  LibcallSymbols symbols;
  for (const LibcallRoutine& routine : model.routines) {
    const Record* record = routine.record;
    const std::string_view symbol = routine.symbol;
    symbols.sizes.push_back(widths.symbol_length.fit(symbol.size(), *record, "symbol's length"));
    symbols.offsets.push_back(
        widths.library_index.fit(symbols.pool.add(symbol), *record, "symbol's offset"));
  }
  symbols.hashed = hash_symbols(model.routines);
  return symbols;
}

void print_numbers(CodeWriter& out, const Libcalls& model) {
  const Section section(out, "GET_RUNTIME_LIBCALL_ENUM");
  const Namespace llvm(out, "llvm");
  const Namespace space(out, "RTLIB");
  print_libcall_numbers(out, model);
  out.open("enum LibcallImpl : unsigned short");
  out.line("Unsupported = 0,");
  for (const LibcallRoutine& it : model.routines) {
    out.line("impl_{} = {}, // {}", it.record->name(), it.number, comment_text(it.symbol));
  }
  out.close("};");
  out.line("constexpr size_t NumLibcallImpls = {};", model.routines.size() + 1);
}

void print_symbols(CodeWriter& out, const Libcalls& model, const LibcallSymbols& symbols,
                   const Job& job) {
  const Section section(out, "GET_INIT_RUNTIME_LIBCALL_NAMES");
  symbols.pool.print_storage(
      out, "constexpr char RTLIB::RuntimeLibcallsInfo::RuntimeLibcallImplNameTableStorage[]",
      job.flags, job.target.release());
  out.line("const llvm::StringTable RTLIB::RuntimeLibcallsInfo::RuntimeLibcallImplNameTable =");
  out.line("    RuntimeLibcallImplNameTableStorage;");
  write_array(out, "const uint16_t RTLIB::RuntimeLibcallsInfo::RuntimeLibcallNameOffsetTable[]",
              symbols.offsets);
  write_array(out, "const uint8_t RTLIB::RuntimeLibcallsInfo::RuntimeLibcallNameSizeTable[]",
              symbols.sizes);
  print_provided_libcalls(out, model);
}

void print_length_test(CodeWriter& out, const LibcallSymbols& symbols) {
  const Section section(out, "GET_LOOKUP_LIBCALL_IMPL_NAME_BODY");
  out.line("size_t Size = Name.size();");
  out.line("if (Size == 0 || Size > {})", unsigned{std::ranges::max(symbols.sizes)});
  out.line("  return enum_seq(RTLIB::Unsupported, RTLIB::Unsupported);");
  out.line("return lookupLibcallImplNameImpl(Name);");
}

constexpr std::string_view kBucketSearch =
    R"(// Symbols fill a bucket from its start, so the first empty slot ends the search.
const uint16_t *Bucket = HashTableNameToEnum + hash(Name) % Buckets * Depth;
for (const uint16_t *Slot = Bucket; Slot != Bucket + Depth && *Slot != 0; ++Slot) {
  const uint16_t Offset = RuntimeLibcallNameOffsetTable[*Slot];
  const char *Symbol = RuntimeLibcallImplNameTableStorage + Offset;
  if (Name == StringRef(Symbol, RuntimeLibcallNameSizeTable[*Slot]))
    return libcallImplNameHit(*Slot, Offset);
}
return enum_seq(RTLIB::Unsupported, RTLIB::Unsupported);)";

void print_search(CodeWriter& out, const SymbolHashTable& table) {
  const Section section(out, "DEFINE_GET_LOOKUP_LIBCALL_IMPL_NAME");
  out.open("static inline uint64_t hash(StringRef Str)");
  out.line("return static_cast<uint32_t>(xxh3_64bits(Str));");
  out.close("}\n");
  out.line("iota_range<RTLIB::LibcallImpl>");
  out.open("RTLIB::RuntimeLibcallsInfo::lookupLibcallImplNameImpl(StringRef Name)");
  out.line("constexpr unsigned Buckets = {}, Depth = {};", table.buckets, table.depth);
  write_array(out,
              fmt::format("static constexpr uint16_t HashTableNameToEnum[{}]", table.slots.size()),
              table.slots);
  out.lines(kBucketSearch);
  out.close();
}

void print_always_present(CodeWriter& out, const SystemLibrary& library, std::size_t routines) {
  std::vector<std::uint64_t> words(routines / 64 + 1);
  for (const LibcallRoutine* it : library.always_present) {
    words[it->number / 64] |= std::uint64_t{1} << it->number % 64;
  }
  out.line("static constexpr LibcallImplBitset SystemAvailableImpls({");
  for (const std::uint64_t& word : words) {
    out.line("  {:#016x}{}", word, &word == &words.back() ? "" : ",");
  }
  out.line("});");
  out.line("AvailableLibcallImpls = SystemAvailableImpls;");
}

void print_group(CodeWriter& out, const SystemLibrary::Group& group) {
  std::string array = "LibraryCalls";
  for (const std::string_view name : {group.condition.name, group.convention.name}) {
    if (!name.empty()) (array += '_') += name;
  }
  if (!group.condition.code.empty()) out.open("if ({})", group.condition.code);
  out.open("static const RTLIB::LibcallImpl {}[] =", array);
  for (const LibcallRoutine* it : group.routines) out.line("RTLIB::impl_{},", it->record->name());
  out.close("};");
  out.open("for (const RTLIB::LibcallImpl Impl : {})", array);
  out.line("setAvailable(Impl);");
  print_convention(out, group);
  out.close();
  if (!group.condition.code.empty()) out.close();
}

void print_libraries(CodeWriter& out, const Libcalls& model) {
  const Section section(out, "GET_RUNTIME_LIBCALLS_INFO");
  out.line("void llvm::RTLIB::RuntimeLibcallsInfo::setTargetRuntimeLibcallSets(");
  out.line("    const llvm::Triple &TT, ExceptionHandling ExceptionModel,");
  out.open("    FloatABI::ABIType FloatABI, EABI EABIVersion, StringRef ABIName)");
  for (const SystemLibrary& library : model.libraries) {
    open_library(out, library);
    print_always_present(out, library, model.routines.size());
    for (const SystemLibrary::Group& group : library.groups) print_group(out, group);
    out.line("return;");
    out.close("}\n");
  }
  out.line(
      R"(LLVM_DEBUG(dbgs() << "no system runtime library applied to target \'" << TT.str() << "\'\n");)");
  out.close();
}

void print_libcalls(CodeWriter& out, const Libcalls& model, const Job& job) {
  const LibcallSymbols symbols = plan_symbols(model, job.target.widths());
  print_numbers(out, model);
  print_symbols(out, model, symbols, job);
  print_length_test(out, symbols);
  print_search(out, symbols.hashed);
  print_libraries(out, model);
}

constexpr ByRelease<decltype(&print_libcalls)> kPrintLibcalls{{kLlvm21, print_libcalls_21},
                                                              {kNewestLlvm, print_libcalls}};

Output generate_libcalls(const Job& job) {
  const auto& model = job.target.part<Libcalls>();
  const FieldWidth& width = job.target.widths().library_index;
  if (!model.libcalls.empty()) {
    width.fit(model.libcalls.size(), *model.libcalls.back().record, "number");
  }
  for (const LibcallRoutine& it : model.routines) width.fit(it.number, *it.record, "number");
  CodeWriter out;
  write_banner(out, "The routines that generated code may call, and the systems that have them.");
  kPrintLibcalls[job.target.release()](out, model, job);
  return {out.take()};
}

}  // namespace

void print_libcall_numbers(CodeWriter& out, const Libcalls& model) {
  out.open("enum Libcall : unsigned short");
  for (std::size_t i = 0; i < model.libcalls.size(); ++i) {
    out.line("{} = {},", model.libcalls[i].record->name(), i);
  }
  out.line("UNKNOWN_LIBCALL = {}", model.libcalls.size());
  out.close("};\n");
}

void print_provided_libcalls(CodeWriter& out, const Libcalls& model) {
  out.open(
      "const RTLIB::Libcall llvm::RTLIB::RuntimeLibcallsInfo::"
      "ImplToLibcall[RTLIB::NumLibcallImpls] =");
  out.line("RTLIB::UNKNOWN_LIBCALL,");
  for (const LibcallRoutine& it : model.routines) {
    out.line("RTLIB::{}, // {}", it.provides->enumerator, comment_text(it.symbol));
  }
  out.close("};");
}

void open_library(CodeWriter& out, const SystemLibrary& library) {
  out.comment(library.record->name());
  out.open("if ({})", library.condition);
  if (!library.default_convention.empty()) {
    out.line("const CallingConv::ID DefaultCC = {};", library.default_convention);
    out.line("for (CallingConv::ID &Entry : LibcallImplCallingConvs) { Entry = DefaultCC; }");
  }
}

void print_convention(CodeWriter& out, const SystemLibrary::Group& group) {
  if (group.convention.name.empty()) return;
  out.line("setLibcallImplCallingConv(Impl, {});",
           group.convention.code.empty() ? "CallingConv::C" : group.convention.code);
}

}  // namespace tablewright::ir

namespace tablewright {

extern const Action kGenRuntimeLibcalls{.name = "gen-runtime-libcalls",
                                        .help = "Generate the routines of runtime libraries",
                                        .run = ir::generate_libcalls,
                                        .releases = after(kLlvm20)};

}  // namespace tablewright
