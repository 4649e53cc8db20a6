#include "emit/cpp/release.h"

#include <algorithm>

#include "base/diagnostics.h"

namespace tablewright {
namespace {

constexpr Release kRelease22{
    .number = 22,
    .encoder = {.has_row_for_every_opcode = false,
                .orders_labels_by_name = false,
                .shifts_in_place = false,
                .clears_before_comment = false,
                .mask = "{:#x}",
                .widest_plain_run = 64,
                .no_encoding = "reportUnsupportedInst(MI);",
                .no_offsets = "reportUnsupportedInst(MI);",
                .no_offset = "reportUnsupportedOperand(MI, OpNum);"},
    .lowering = {.signature = "lowerPseudoInstExpansion(const MachineInstr *MI, MCInst &Inst)",
                 .result = "Inst",
                 .prologue = "Inst.clear();"}};

constexpr Release kRelease19{
    .number = 19,
    .encoder = {.has_row_for_every_opcode = true,
                .orders_labels_by_name = true,
                .shifts_in_place = true,
                .clears_before_comment = true,
                .mask = "UINT64_C({})",
                .widest_plain_run = 63,
                .no_encoding = R"(std::string msg;
raw_string_ostream Msg(msg);
Msg << "Not supported instr: " << MI;
report_fatal_error(Msg.str().c_str());)",
                .no_offset = R"(std::string msg;
raw_string_ostream Msg(msg);
Msg << "Not supported instr[opcode]: " << MI << "[" << OpNum << "]";
report_fatal_error(Msg.str().c_str());)"},
    .lowering = {
        .signature = "emitPseudoExpansionLowering(MCStreamer &OutStreamer, const MachineInstr *MI)",
        .result = "TmpInst",
        .case_start = "MCInst TmpInst;",
        .case_end = "EmitToStreamer(OutStreamer, TmpInst);"}};

}  // namespace

const Release& chosen_release(const FlagValues& flags) {
  const unsigned number = flags.number(kLlvmRelease);
  for (const Release* release : {&kRelease22, &kRelease19}) {
    if (release->number == number) return *release;
  }
  fail(Location::kNowhere, "bad-option-value", "--llvm-release takes 19 or 22, not {}", number);
}

void require_release_support(const Action& action, const FlagValues& flags) {
  const Release& release = chosen_release(flags);
  if (&release == &kRelease22 || std::ranges::count(action.flags, &kLlvmRelease) != 0) return;
  fail(Location::kNowhere, "release-not-supported",
       "-{} writes only LLVM 22's output, so it cannot take --llvm-release={}; --help shows the "
       "actions that can",
       action.name, release.number);
}

}  // namespace tablewright
