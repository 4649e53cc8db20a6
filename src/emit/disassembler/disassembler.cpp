// The tables that turn machine code into an `MCInst`.

#include "base/code_writer.h"
#include "base/diagnostics.h"
#include "command/action.h"
#include "emit/disassembler/plan.h"
#include "emit/disassembler/print.h"
#include "model/target.h"

namespace tablewright {
namespace {

constexpr Flag kIgnoreFullyDefined{.name = "ignore-fully-defined-operands",
                                   .help = "Leave out the operands whose bits are all constant",
                                   .kind = Flag::kSwitch,
                                   .releases = after(kLlvm21)};
constexpr Flag kIgnoreNonDecodable{
    .name = "ignore-non-decodable-operands",
    .help = "Leave out the operands that are not encoded, with no error",
    .kind = Flag::kSwitch,
    .releases = after(kLlvm21)};
constexpr Flag kLargeTable{.name = "large-decoder-table",
                           .help = "Give each jump in a table 24 bits, and not 16",
                           .kind = Flag::kSwitch,
                           .releases = after(kLlvm20).until(kLlvm21)};
constexpr Flag kSpecialize{.name = "specialize-decoders-per-bitwidth",
                           .help = "Give each width of instruction its own decodeToMCInst",
                           .kind = Flag::kSwitch,
                           .releases = after(kLlvm21)};
constexpr Flag kSuppressDuplicates{
    .name = "suppress-per-hwmode-duplicates",
    .help =
        "Put what all modes share in each mode's table (O0), only where needed (O1), or apart (O2)",
    .default_value = "O0"};
constexpr Flag kUseFunctionTable{
    .name = "use-fn-table-in-decode-to-mcinst",
    .help = "Make each decoder a function, and not a case of one switch",
    .kind = Flag::kSwitch,
    .releases = after(kLlvm20)};

constexpr Releases kJumpsAreAlwaysLong = until(kLlvm20);
constexpr ByRelease<void (*)(const DisassemblerPlan&, CodeWriter&)> kDisassemblerPrinters{
    {kLlvm21, print_disassembler_21}, {kNewestLlvm, print_disassembler}};

DisassemblerOptions::CommonEntries common_entries_for(std::string_view level) {
  using enum DisassemblerOptions::CommonEntries;
  if (level == "O0") return kInEveryMode;
  if (level == "O1") return kInModesOfNamespace;
  if (level == "O2") return kInDefaultMode;
  fail(Location::kNowhere, "bad-option-value", "--{} takes O0, O1 or O2, not '{}'",
       kSuppressDuplicates.name, level);
}

Output generate_decision_tables(const Job& job) {
  const Release release = job.target.release();
  const DisassemblerOptions options{
      .common_entries = common_entries_for(job.flags.text(kSuppressDuplicates)),
      .decoders_per_width = job.flags.is_on(kSpecialize),
      .decoders_as_functions = job.flags.is_on(kUseFunctionTable),
      .skip_unencoded_operands = job.flags.is_on(kIgnoreNonDecodable),
      .skip_constant_operands = job.flags.is_on(kIgnoreFullyDefined),
      .long_jumps = job.flags.is_on(kLargeTable) || kJumpsAreAlwaysLong.has(release)};
  CodeWriter out;
  kDisassemblerPrinters[release](plan_disassembler(job.target, options), out);
  return {out.take()};
}

Output generate_disassembler(const Job& job) {
  // A target whose encodings are not given by `Inst` has tables of its own, chosen by its name.
  const std::string_view name = job.target.part<TargetDefinition>().name;
  if (name == "X86") return generate_x86_disassembler(job);
  if (name == "WebAssembly") return generate_wasm_disassembler(job);
  return generate_decision_tables(job);
}

}  // namespace

extern const Action kGenDisassembler{
    .name = "gen-disassembler",
    .help = "Generate the decoder of machine code",
    .run = generate_disassembler,
    .flags = {&kIgnoreFullyDefined, &kIgnoreNonDecodable, &kLargeTable, &kSpecialize,
              &kSuppressDuplicates, &kUseFunctionTable}};

}  // namespace tablewright
