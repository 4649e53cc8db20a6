// The encoder of a target whose `Inst` fields are bits. It works on a `uint64_t` if all of them
// fit one, and on an `APInt` otherwise.
#include <algorithm>
#include <iterator>
#include <ranges>

#include "emit/cpp/frames.h"
#include "emit/encoder/plan.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction_set.h"

namespace tablewright {
namespace {

constexpr std::string_view kFindMode =
    "unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_EncodingInfo);";

std::string table_name(const HardwareMode* mode) {
  return mode == nullptr || mode->is_default() ? "InstBits"
                                               : fmt::format("InstBits_{}", mode->name);
}

/// Adds to `out` a switch on the mode, with `write_mode(encoding, out)` as each case.
template <typename WriteMode>
SwitchCases::Body by_mode(const InstructionEncodings& shape, CodeWriter out, WriteMode write_mode) {
  SwitchCases cases;
  for (const Encoding& encoding : shape.encodings) {
    CodeWriter body;
    write_mode(encoding, body);
    cases.add({body.take()}, {{encoding.mode->id, std::to_string(encoding.mode->id)}});
  }
  out.open("switch (HwMode)");
  out.line("default: llvm_unreachable(\"no encoding in this mode\");");
  cases.write(out);
  return {out.take(), "}"};
}

void write_offsets(const Encoding& encoding, CodeWriter& out) {
  if (encoding.fields.empty()) return;
  out.open("switch (OpNum)");
  for (const EncodedField& field : encoding.fields) {
    // An operand and its first part are one slot under two names.
    const auto is_lower = [&](const EncodedField& it) {
      return it.slot == field.slot && it.runs.front().at < field.runs.front().at;
    };
    if (std::ranges::any_of(encoding.fields, is_lower)) continue;
    out.line("case {}:  // {}", field.slot.value_or(0), field.name);
    out.line("  return {};", field.runs.front().at);
  }
  out.close();
}

SwitchCases::Body offsets_case(const InstructionEncodings& shape) {
  CodeWriter out;
  if (shape.depends_on_mode) {
    out.line(kFindMode);
    return by_mode(shape, std::move(out), write_offsets);
  }
  write_offsets(shape.encodings.front(), out);
  return {out.take()};
}

class FixedLengthPrinter {
 public:
  FixedLengthPrinter(const EncoderPlan& plan, CodeWriter& out)
      : plan_(plan),
        out_(out),
        width_(plan.encodings.max_width()),
        limbs_(std::max(words_for(width_), 1U)),
        is_wide_(width_ > 64),
        row_(plan.style.has_row_for_every_opcode ? "opcode" : "TableIndex") {}

  void print() {
    print_encoder();
    out_.line();
    print_bit_offsets();
  }

 private:
  void print_encoder() {
    out_.line("{} {}MCCodeEmitter::getBinaryCodeForInstr(", is_wide_ ? "void" : "uint64_t",
              plan_.target_name);
    out_.line("    const MCInst &MI, SmallVectorImpl<MCFixup> &Fixups,");
    out_.open("    {}const MCSubtargetInfo &STI) const",
              is_wide_ ? "APInt &Inst, APInt &Scratch, " : "");
    out_.comment("The bits that the opcode alone decides.");
    print_table(nullptr);
    for (const HardwareMode* mode : plan_.encodings.modes()) {
      if (!mode->is_default()) print_table(mode);
    }
    if (!plan_.encodings.modes().empty()) out_.line("const uint64_t *InstBitsByHw;");
    out_.line();
    print_fetch();
    out_.line();
    out_.comment("The bits of each operand, from the top of the word down.");
    print_switch("opcode", plan_.style.no_encoding,
                 [&](const InstructionEncodings& shape) { return encoder_case(shape); });
    out_.line(is_wide_ ? "Inst = Value;" : "return Value;");
    out_.close();
  }

  /// For null, the table of the default mode.
  void print_table(const HardwareMode* mode) {
    const auto is_wanted = [&](const Encoding& encoding) {
      return encoding.mode == nullptr || encoding.mode->id == (mode != nullptr ? mode->id : 0);
    };
    out_.open("static const uint64_t {}[] =", table_name(mode));
    if (plan_.style.has_row_for_every_opcode) {
      for (const Instruction& skipped : plan_.instructions.all().first(first_encoded_opcode())) {
        print_row(nullptr, skipped.name);
      }
    }
    for (const InstructionEncodings& entry : plan_.encodings.all()) {
      const auto encoding = std::ranges::find_if(entry.encodings, is_wanted);
      print_row(encoding != entry.encodings.end() ? &*encoding : nullptr, entry.instruction->name);
    }
    if (plan_.style.has_row_for_every_opcode) out_.line("UINT64_C(0)");
    out_.close("};");
  }

  void print_row(const Encoding* encoding, std::string_view name) {
    std::string row;
    for (unsigned i = 0; i < limbs_; ++i) {
      fmt::format_to(std::back_inserter(row), "UINT64_C({}), ",
                     encoding != nullptr ? encoding->fixed_bits.limb(i) : 0);
    }
    out_.line("{} // {}", row, comment_text(name));
  }

  unsigned first_encoded_opcode() const { return plan_.instructions.real().front().opcode; }

  void print_fetch() {
    if (plan_.style.has_row_for_every_opcode) {
      out_.line("const unsigned opcode = MI.getOpcode();");
    } else {
      out_.line("constexpr unsigned FirstSupportedOpcode = {};", first_encoded_opcode());
      out_.lines(R"(const unsigned opcode = MI.getOpcode();
if (opcode < FirstSupportedOpcode) reportUnsupportedInst(MI);
unsigned TableIndex = opcode - FirstSupportedOpcode;)");
    }
    if (is_wide_) {
      out_.line("if (Scratch.getBitWidth() != {0}) Scratch = Scratch.zext({0});", scratch_width());
      out_.line(wide_fetch("InstBits"));
      out_.lines("APInt &Value = Inst;\nAPInt &op = Scratch;");
    } else {
      out_.line("uint64_t Value = InstBits[{}];", row_);
      out_.lines("uint64_t op = 0;\n(void)op;");
    }
  }

  /// An operand may have higher bits than any word, if its lower ones are not encoded.
  unsigned scratch_width() const {
    unsigned width = width_;
    for (const EncoderCase& shared : plan_.cases) {
      for (const Encoding& encoding : shared.shape->encodings) {
        for (const EncodedField& field : encoding.fields) {
          for (const FieldRun run : field.runs)
            width = std::max(width, unsigned{run.from} + run.width);
        }
      }
    }
    return width;
  }

  std::string wide_fetch(std::string_view table) const {
    return fmt::format("Inst = APInt({0}, ArrayRef({1} + {2} * {3}, {3}));", width_, table, row_,
                       limbs_);
  }

  template <typename BodyOf>
  void print_switch(std::string_view opcode, std::string_view otherwise, BodyOf body_of) {
    SwitchCases cases;
    for (const EncoderCase& shared : plan_.cases) cases.add(body_of(*shared.shape), shared.labels);
    out_.open("switch ({})", opcode);
    cases.write(out_);
    if (!otherwise.empty()) out_.lines(fmt::format("default: {}", otherwise));
    out_.close();
  }

  SwitchCases::Body encoder_case(const InstructionEncodings& shape) const {
    const auto write_operands = [&](const Encoding& encoding, CodeWriter& body) {
      for (const EncodedField& field : encoding.fields) write_field(field, body);
      if (!shape.post_encoder.empty()) body.line("Value = {}(MI, Value, STI);", shape.post_encoder);
    };
    CodeWriter body;
    if (shape.depends_on_mode) {
      write_fetch_by_mode(shape, body);
      return by_mode(shape, std::move(body), write_operands);
    }
    write_operands(shape.encodings.front(), body);
    return {body.take()};
  }

  void write_fetch_by_mode(const InstructionEncodings& shape, CodeWriter& body) const {
    body.line(kFindMode);
    body.open("switch (HwMode)");
    body.line("default: llvm_unreachable(\"no encoding in this mode\"); break;");
    for (const Encoding& encoding : shape.encodings) {
      body.line("case {}: InstBitsByHw = {}; break;", encoding.mode->id, table_name(encoding.mode));
    }
    body.close("};");
    if (is_wide_) body.line(wide_fetch("InstBitsByHw"));
    body.line(is_wide_ ? "Value = Inst;" : fmt::format("Value = InstBitsByHw[{}];", row_));
  }

  void write_field(const EncodedField& field, CodeWriter& body) const {
    const unsigned slot = field.slot.value_or(0);
    const std::string call = field.encoder.empty()
                                 ? fmt::format("getMachineOpValue(MI, MI.getOperand({})", slot)
                                 : fmt::format("{}(MI, {}", field.encoder, slot);
    if (is_wide_ && plan_.style.clears_before_comment) body.line("op.clearAllBits();");
    body.line("// {}", field.name);
    if (is_wide_) {
      if (!plan_.style.clears_before_comment) body.line("op.clearAllBits();");
      body.line("{}, op, Fixups, STI);", call);
    } else {
      body.line("op = {}, Fixups, STI);", call);
    }
    const bool in_place = plan_.style.shifts_in_place && field.runs.size() == 1;
    for (const FieldRun& run : std::views::reverse(field.runs)) {
      if (is_wide_) {
        write_wide_run(run, body);
      } else {
        write_narrow_run(run, in_place, body);
      }
    }
  }

  void write_narrow_run(FieldRun run, bool in_place, CodeWriter& body) const {
    const std::string mask =
        fmt::format(fmt::runtime(plan_.style.mask), low_bits(run.width) << run.from);
    const int shift = run.at - run.from;
    const std::string_view direction = shift > 0 ? "<<" : ">>";
    if (in_place) {
      body.line("op &= {};", mask);
      if (shift != 0) body.line("op {}= {};", direction, std::abs(shift));
      body.line("Value |= op;");
    } else if (shift != 0) {
      body.line("Value |= (op & {}) {} {};", mask, direction, std::abs(shift));
    } else {
      body.line("Value |= (op & {});", mask);
    }
  }

  void write_wide_run(FieldRun run, CodeWriter& body) const {
    if (run.width > plan_.style.widest_plain_run) {
      body.line("Value.insertBits(op.extractBits({}, {}), {});", run.width, run.from, run.at);
    } else {
      body.line("Value.insertBits(op.extractBitsAsZExtValue({0}, {1}), {2}, {0});", run.width,
                run.from, run.at);
    }
  }

  void print_bit_offsets() {
    const Section section(out_, "GET_OPERAND_BIT_OFFSET");
    out_.comment("The lowest bit of the word that carries any of an operand.");
    out_.line("uint32_t {}MCCodeEmitter::getOperandBitOffset(", plan_.target_name);
    out_.open("    const MCInst &MI, unsigned OpNum, const MCSubtargetInfo &STI) const");
    print_switch("MI.getOpcode()", plan_.style.no_offsets, offsets_case);
    out_.lines(plan_.style.no_offset);
    out_.close();
  }

  const EncoderPlan& plan_;
  CodeWriter& out_;
  unsigned width_;
  unsigned limbs_;
  bool is_wide_;
  /// The generated variable that indexes the tables of fixed bits.
  std::string_view row_;
};

}  // namespace

void print_fixed_length_encoder(const EncoderPlan& plan, CodeWriter& out) {
  FixedLengthPrinter(plan, out).print();
}

}  // namespace tablewright
