// The encoder of a target whose `Inst` fields are dags. Words differ in width, so each mode has a
// pool of fixed bits, and an index that gives every opcode's width and place in the pool.
#include <algorithm>
#include <iterator>

#include "emit/cpp/arrays.h"
#include "emit/encoder/plan.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction_set.h"

namespace tablewright {
namespace {

/// What tells the tables of a mode from the others. Null stands for a target without modes.
std::string suffix_of(const HardwareMode* mode) {
  return mode != nullptr ? fmt::format("_{}", mode->name) : "";
}

const Encoding* encoding_in(const InstructionEncodings& entry, const HardwareMode* mode) {
  return mode != nullptr ? entry.in_mode(*mode) : &entry.encodings.front();
}

void print_tables(const EncoderPlan& plan, const HardwareMode* mode, CodeWriter& out) {
  out.comment("By opcode: the width in bits, and the first word of its fixed bits.");
  out.open("static const unsigned Index{}[][2] =", suffix_of(mode));
  // The generic opcodes and the pseudos come first, and have no bits.
  write_items(out,
              std::vector<std::string_view>(plan.instructions.real().front().opcode, "{0, 0}"));
  CodeWriter pool(out.depth());
  std::size_t pool_size = 0;
  for (const InstructionEncodings& entry : plan.encodings.all()) {
    const std::string name = comment_text(entry.instruction->name);
    const Encoding* encoding = encoding_in(entry, mode);
    if (encoding == nullptr || encoding->width() == 0) {
      out.line("{{0, 0}},  // {}", name);
      continue;
    }
    out.line("{{{}, {}}},  // {}", encoding->width(), pool_size, name);
    std::string row;
    for (const std::uint64_t limb : encoding->fixed_bits.limbs()) {
      fmt::format_to(std::back_inserter(row), "UINT64_C({}), ", limb);
      ++pool_size;
    }
    pool.line("{} // {}", row, name);
  }
  out.line("{0, 0}");
  out.close("};");
  out.open("static const uint64_t InstBits{}[] =", suffix_of(mode));
  out.raw(pool.take());
  out.line("UINT64_C(0)");
  out.close("};");
}

void print_fetch(const HardwareMode* mode, CodeWriter& out) {
  out.lines(fmt::format(R"(auto getInstBits{0} = [&](unsigned Opcode) -> APInt {{
  unsigned NumBits = Index{0}[Opcode][0];
  if (!NumBits) return APInt::getZeroWidth();
  unsigned Idx = Index{0}[Opcode][1];
  ArrayRef<uint64_t> Data(&InstBits{0}[Idx], APInt::getNumWords(NumBits));
  return APInt(NumBits, Data);
}};)",
                        suffix_of(mode)));
}

void write_field(const EncodedField& field, CodeWriter& body) {
  const FieldRun run = field.runs.front();
  const unsigned slot = field.slot.value_or(0);
  body.line("Scratch.clearAllBits();");
  body.comment(field.name);
  if (field.encoder.empty()) {
    body.line("getMachineOpValue(MI, MI.getOperand({}), {}, Scratch, Fixups, STI);", slot, run.at);
  } else {
    body.line("{}(MI, {}, {}, Scratch, Fixups, STI);", field.encoder, slot, run.at);
  }
  body.line("Inst.insertBits(Scratch.extractBits({}, {}), {});", run.width, run.from, run.at);
}

void write_encoding(const InstructionEncodings& shape, const Encoding& encoding,
                    const HardwareMode* tables, CodeWriter& body) {
  int scratch_width = 0;
  for (const EncodedField& field : encoding.fields) {
    scratch_width = std::max(scratch_width, field.runs.front().from + field.runs.front().width);
  }
  if (scratch_width > 0) {
    body.line("if (Scratch.getBitWidth() < {0}) {{ Scratch = Scratch.zext({0}); }}", scratch_width);
  }
  body.line("Inst = getInstBits{}(opcode);", suffix_of(tables));
  for (const EncodedField& field : encoding.fields) write_field(field, body);
  if (!shape.post_encoder.empty()) body.line("Inst = {}(MI, Inst, STI);", shape.post_encoder);
}

std::string encoder_case(const InstructionEncodings& shape,
                         std::span<const HardwareMode* const> modes) {
  CodeWriter body;
  if (!shape.depends_on_mode) {
    // Its fixed bits are in the tables of every mode.
    write_encoding(shape, shape.encodings.front(), modes.front(), body);
    return body.take();
  }
  body.open("switch (Mode)");
  body.line("default: llvm_unreachable(\"no instruction is encoded for this mode\");");
  for (const HardwareMode* mode : modes) {
    body.open("case {}:", mode->id);
    if (const Encoding* encoding = shape.in_mode(*mode)) {
      write_encoding(shape, *encoding, mode, body);
    } else {
      body.line("llvm_unreachable(\"no encoding in this mode\");");
    }
    body.line("break;");
    body.close();
  }
  body.close();
  return body.take();
}

}  // namespace

void print_variable_length_encoder(const EncoderPlan& plan, CodeWriter& out) {
  std::vector<const HardwareMode*> modes(plan.encodings.modes().begin(),
                                         plan.encodings.modes().end());
  const bool has_modes = !modes.empty();
  if (!has_modes) modes.push_back(nullptr);

  out.line("void {}MCCodeEmitter::getBinaryCodeForInstr(", plan.target_name);
  out.line("    const MCInst &MI, SmallVectorImpl<MCFixup> &Fixups,");
  out.open("    APInt &Inst, APInt &Scratch, const MCSubtargetInfo &STI) const");
  for (const HardwareMode* mode : modes) print_tables(plan, mode, out);
  out.line();
  // Without the argument, a mode that only chooses registers or types could hide the encoding's.
  if (has_modes) {
    out.line("unsigned Mode = STI.getHwMode({});",
             plan.has_other_modes ? "MCSubtargetInfo::HwMode_EncodingInfo" : "");
  }
  for (const HardwareMode* mode : modes) print_fetch(mode, out);
  out.line();

  SwitchCases cases;
  for (const EncoderCase& shared : plan.cases) {
    cases.add({encoder_case(*shared.shape, modes)}, shared.labels);
  }
  out.line("const unsigned opcode = MI.getOpcode();");
  out.open("switch (opcode)");
  cases.write(out);
  out.lines(fmt::format("default: {}", kRefuseOpcode[plan.release]));
  out.close();
  out.close();
}

}  // namespace tablewright
