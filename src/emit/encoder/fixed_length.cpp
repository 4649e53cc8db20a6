// The encoder of a target whose `Inst` fields are bits. It works on a `uint64_t` if all of them
// fit one, and on an `APInt` otherwise.
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/encoder/plan.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction_set.h"

namespace tablewright {
namespace {

struct EncoderStyle {
  /// Whether the tables of fixed bits have rows for the opcodes that are never encoded.
  bool has_row_for_every_opcode = false;
  /// Whether modes that place the operands alike share a case.
  bool merges_modes = true;
  /// Whether an operand that is one run of bits is masked and shifted in separate statements.
  bool shifts_in_place = false;
  /// Whether a wide operand is cleared before the comment that names it. Cases are sorted by text.
  bool clears_before_comment = false;
  /// A format for the mask of an operand's run.
  std::string_view mask = "{:#x}";
  /// The widest run that is moved as an integer, and not as an `APInt`.
  unsigned widest_plain_run = 64;
  /// In `getOperandBitOffset`: the statements for an unknown opcode, if any, and operand.
  std::string_view no_offsets = "reportUnsupportedInst(MI);";
  std::string_view no_offset = "reportUnsupportedOperand(MI, OpNum);";
};

constexpr ByRelease<EncoderStyle> kEncoderStyles{{kLlvm21,
                                                  {.has_row_for_every_opcode = true,
                                                   .merges_modes = false,
                                                   .shifts_in_place = true,
                                                   .clears_before_comment = true,
                                                   .mask = "UINT64_C({})",
                                                   .widest_plain_run = 63,
                                                   .no_offsets = "",
                                                   .no_offset = R"(std::string msg;
raw_string_ostream Msg(msg);
Msg << "Not supported instr[opcode]: " << MI << "[" << OpNum << "]";
report_fatal_error(Msg.str().c_str());)"}},
                                                 {kNewestLlvm, {}}};

constexpr std::string_view kFindMode =
    "unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_EncodingInfo);";

/// Adds to `out` a switch on the mode, with `write_mode(encoding, out)` as each case.
template <typename WriteMode>
SwitchCases::Body by_mode(const InstructionEncodings& shape, const EncoderStyle& style,
                          CodeWriter out, WriteMode write_mode) {
  out.open("switch (HwMode)");
  out.line("default: llvm_unreachable(\"no encoding in this mode\");");
  SwitchCases cases;
  for (const Encoding& encoding : shape.encodings) {
    CodeWriter body;
    write_mode(encoding, body);
    cases.add({body.take()}, {{encoding.mode->id, std::to_string(encoding.mode->id)}});
    if (!style.merges_modes) std::exchange(cases, {}).write(out);
  }
  if (style.merges_modes) {
    cases.write(out);
    return {out.take(), "}"};
  }
  // Here the brace counts for the order, so that a switch comes before those that it continues.
  out.close();
  return {out.take()};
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

SwitchCases::Body offsets_case(const InstructionEncodings& shape, const EncoderStyle& style) {
  CodeWriter out;
  if (shape.depends_on_mode) {
    out.line(kFindMode);
    return by_mode(shape, style, std::move(out), write_offsets);
  }
  write_offsets(shape.encodings.front(), out);
  return {out.take()};
}

class FixedLengthPrinter {
 public:
  FixedLengthPrinter(const EncoderPlan& plan, CodeWriter& out)
      : plan_(plan),
        style_(kEncoderStyles[plan.release]),
        out_(out),
        width_(plan.encodings.max_width()),
        limbs_(std::max(words_for(width_), 1U)),
        is_wide_(width_ > 64),
        row_(style_.has_row_for_every_opcode ? "opcode" : "TableIndex"),
        tables_(plan.pool ? "InstBitsIndices" : "InstBits") {}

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
    if (plan_.pool) {
      print_pool(*plan_.pool);
    } else {
      for (const HardwareMode* mode : plan_.table_modes) print_table(*mode);
    }
    if (!plan_.encodings.modes().empty()) {
      out_.line("const {} *{}ByHw;", plan_.pool ? plan_.pool->index_type : "uint64_t", tables_);
    }
    out_.line();
    print_fetch();
    out_.line();
    out_.comment("The bits of each operand, from the top of the word down.");
    print_switch("opcode", kRefuseOpcode[plan_.release],
                 [&](const InstructionEncodings& shape) { return encoder_case(shape); });
    out_.line(is_wide_ ? "Inst = Value;" : "return Value;");
    out_.close();
  }

  std::string table_name(const HardwareMode& mode) const {
    return mode.is_default() ? std::string(tables_) : fmt::format("{}_{}", tables_, mode.name);
  }

  void print_pool(const WordPool& pool) {
    out_.open("static const uint64_t InstBits[][{}] =", limbs_);
    for (const WideWord& word : pool.words) {
      out_.line("{{UINT64_C({})}},", fmt::join(word.limbs(), "), UINT64_C("));
    }
    out_.close("};");
    for (std::size_t i = 0; i < pool.tables.size(); ++i) {
      const std::string name = table_name(*plan_.table_modes[i]);
      write_array(out_, fmt::format("static const {} {}[]", pool.index_type, name), pool.tables[i]);
    }
    out_.line("static_assert(sizeof(InstBits) / sizeof(InstBits[0]) <=");
    out_.line("              (UINT64_C(1) << (sizeof(InstBitsIndices[0]) * 8)));");
  }

  void print_table(const HardwareMode& mode) {
    out_.open("static const uint64_t {}[] =", table_name(mode));
    if (style_.has_row_for_every_opcode) {
      for (const Instruction& skipped : plan_.instructions.all().first(first_encoded_opcode())) {
        print_row(nullptr, skipped.name);
      }
    }
    for (const InstructionEncodings& entry : plan_.encodings.all()) {
      print_row(entry.in_mode(mode), entry.instruction->name);
    }
    if (style_.has_row_for_every_opcode) out_.line("UINT64_C(0)");
    out_.close("};");
  }

  void print_row(const Encoding* encoding, std::string_view name) {
    line_.clear();
    for (unsigned i = 0; i < limbs_; ++i) {
      const fmt::format_int limb(encoding != nullptr ? encoding->fixed_bits.limb(i) : 0);
      line_.append("UINT64_C(").append(limb.data(), limb.size()).append("), ");
    }
    append_comment_text(line_ += " // ", name);
    out_.line(line_);
  }

  unsigned first_encoded_opcode() const { return plan_.instructions.real().front().opcode; }

  void print_fetch() {
    if (style_.has_row_for_every_opcode) {
      out_.line("const unsigned opcode = MI.getOpcode();");
    } else {
      out_.line("constexpr unsigned FirstSupportedOpcode = {};", first_encoded_opcode());
      out_.lines(R"(const unsigned opcode = MI.getOpcode();
if (opcode < FirstSupportedOpcode) reportUnsupportedInst(MI);
unsigned TableIndex = opcode - FirstSupportedOpcode;)");
    }
    if (is_wide_) {
      out_.line("if (Scratch.getBitWidth() != {0}) Scratch = Scratch.zext({0});", scratch_width());
      write_wide_fetch(tables_, "unsigned ", out_);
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

  /// `declarator` goes before the variable for an index into the pool.
  void write_wide_fetch(std::string_view table, std::string_view declarator,
                        CodeWriter& out) const {
    if (plan_.pool) {
      out.line("{}InstBitsIndex = {}[{}];", declarator, table, row_);
      out.line("Inst = APInt({}, ArrayRef(InstBits[InstBitsIndex]));", width_);
    } else {
      out.line("Inst = APInt({0}, ArrayRef({1} + {2} * {3}, {3}));", width_, table, row_, limbs_);
    }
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
      return by_mode(shape, style_, std::move(body), write_operands);
    }
    write_operands(shape.encodings.front(), body);
    return {body.take()};
  }

  void write_fetch_by_mode(const InstructionEncodings& shape, CodeWriter& body) const {
    body.line(kFindMode);
    body.open("switch (HwMode)");
    body.line("default: llvm_unreachable(\"no encoding in this mode\"); break;");
    for (const Encoding& encoding : shape.encodings) {
      body.line("case {}: {}ByHw = {}; break;", encoding.mode->id, tables_,
                table_name(*encoding.mode));
    }
    body.close("};");
    if (is_wide_) write_wide_fetch(fmt::format("{}ByHw", tables_), "", body);
    body.line(is_wide_ ? "Value = Inst;" : fmt::format("Value = InstBitsByHw[{}];", row_));
  }

  void write_field(const EncodedField& field, CodeWriter& body) const {
    const unsigned slot = field.slot.value_or(0);
    const std::string call = field.encoder.empty()
                                 ? fmt::format("getMachineOpValue(MI, MI.getOperand({})", slot)
                                 : fmt::format("{}(MI, {}", field.encoder, slot);
    if (is_wide_ && style_.clears_before_comment) body.line("op.clearAllBits();");
    body.line("// {}", field.name);
    if (is_wide_) {
      if (!style_.clears_before_comment) body.line("op.clearAllBits();");
      body.line("{}, op, Fixups, STI);", call);
    } else {
      body.line("op = {}, Fixups, STI);", call);
    }
    const bool in_place = style_.shifts_in_place && field.runs.size() == 1;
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
        fmt::format(fmt::runtime(style_.mask), low_bits(run.width) << run.from);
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
    if (run.width > style_.widest_plain_run) {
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
    print_switch("MI.getOpcode()", style_.no_offsets,
                 [&](const InstructionEncodings& shape) { return offsets_case(shape, style_); });
    out_.lines(style_.no_offset);
    out_.close();
  }

  const EncoderPlan& plan_;
  const EncoderStyle& style_;
  CodeWriter& out_;
  unsigned width_;
  unsigned limbs_;
  bool is_wide_;
  /// The generated variable that indexes the tables of fixed bits.
  std::string_view row_;
  /// The start of the names of those tables.
  std::string_view tables_;
  /// Kept for its memory.
  std::string line_;
};

}  // namespace

void print_fixed_length_encoder(const EncoderPlan& plan, CodeWriter& out) {
  FixedLengthPrinter(plan, out).print();
}

}  // namespace tablewright
