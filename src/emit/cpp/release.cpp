#include "emit/cpp/release.h"

#include <algorithm>

#include "base/diagnostics.h"

namespace tablewright {
namespace {

constexpr Knobs kRelease22{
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

constexpr Knobs kRelease19{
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

const Knobs& knobs_of(Release release) { return release == kLlvm19 ? kRelease19 : kRelease22; }

}  // namespace tablewright
