// A disassembler whose tables have jumps. It brings its own helpers, which later releases keep in a
// header. tests/emit/disassembler_test.cpp compiles and runs the routines here.
#include "base/code_writer.h"
#include "emit/disassembler/plan.h"
#include "emit/disassembler/print.h"
#include "emit/disassembler/print_table_21.h"
#include "emit/disassembler/routines.h"

namespace tablewright {
namespace {

constexpr std::string_view kFieldReaders = R"(
// The numBits bits of a word from startBit up.
template <typename InsnType>
#if defined(_MSC_VER) && !defined(__clang__)
__declspec(noinline)
#endif
static std::enable_if_t<std::is_integral<InsnType>::value, InsnType>
fieldFromInstruction(const InsnType &insn, unsigned startBit, unsigned numBits) {
  assert(startBit + numBits <= 8 * sizeof insn && "the field must lie in the word");
  return uint64_t(insn >> startBit) & maskTrailingOnes<uint64_t>(numBits);
}

template <typename InsnType>
static std::enable_if_t<!std::is_integral<InsnType>::value, uint64_t>
fieldFromInstruction(const InsnType &insn, unsigned startBit, unsigned numBits) {
  return insn.extractBitsAsZExtValue(numBits, startBit);
}

)";

constexpr std::string_view kInsertionBody = R"(
  assert(startBit + numBits <= 8 * sizeof field && "the bits must lie in the value");
  field |= bits << startBit;
}
)";

constexpr std::string_view kCheckStatus = R"(
// Keeps the worse of two statuses, and tells whether decoding may go on.
static bool Check(DecodeStatus &Out, DecodeStatus In) {
  Out = static_cast<DecodeStatus>(Out & In);
  return Out != MCDisassembler::Fail;
}

)";

struct JumpingStyle {
  std::string_view opening;
  /// `insertBits` for an integer, up to its body, and for any other type.
  std::string_view insertion;
  std::string_view other_insertion;
  /// Whether `checkDecoderPredicate` is there even if nothing needs it.
  bool always_has_predicates;
  /// The first arguments of `decodeToMCInst`.
  std::string_view dispatch;
};

constexpr ByRelease<JumpingStyle> kJumpingStyles{{kLlvm20,
                                                  {.opening = "namespace llvm {",
                                                   .insertion = R"(template <typename InsnType>
static std::enable_if_t<std::is_integral<InsnType>::value>
insertBits(InsnType &field, InsnType bits, unsigned startBit, unsigned numBits) {)",
                                                   .other_insertion = R"(
template <typename InsnType>
static std::enable_if_t<!std::is_integral<InsnType>::value>
insertBits(InsnType &field, uint64_t bits, unsigned startBit, unsigned numBits) {
  field.insertBits(bits, startBit, numBits);
}
)",
                                                   .always_has_predicates = true,
                                                   .dispatch = "Status, ReadNumber()"}},
                                                 {kNewestLlvm,
                                                  {.opening = "namespace {",
                                                   .insertion = R"(template <typename IntType>
static std::enable_if_t<std::is_integral_v<IntType>, void>
insertBits(IntType &field, IntType bits, unsigned startBit, unsigned numBits) {)",
                                                   .other_insertion = "",
                                                   .always_has_predicates = false,
                                                   .dispatch = "ReadNumber(), Status"}}};

constexpr std::string_view kJumpingSearch = R"(
  uint64_t Field = 0;
  DecodeStatus Status = MCDisassembler::Success;
  for (;;) {
    LLVM_DEBUG(dbgs() << "decoder table, offset " << Next - DecodeTable << '\n');
    bool Holds = false;
    [[maybe_unused]] bool IsLast = false;
    switch (*Next++) {
    case MCD::OPC_ExtractField:
      Field = ReadField();
      continue;
    case MCD::OPC_SoftFail: {
      const bool HasZeros = MaskedBitsAre(false);
      const bool HasOnes = MaskedBitsAre(true);
      if (!HasZeros || !HasOnes)
        Status = MCDisassembler::SoftFail;
      continue;
    }
    case MCD::OPC_Fail:
      return MCDisassembler::Fail;
    default:
      llvm_unreachable("not an operation of a decoder table");
)";

class JumpingInterpreter {
 public:
  JumpingInterpreter(const DisassemblerPlan& plan, CodeWriter& out)
      : plan_(plan), out_(out), has_last_tests_(kLastTestsDoNotJump.has(plan.release)) {}

  void print(bool has_predicates) {
    if (has_last_tests_) print_jump_reader();
    out_.comment("Runs a table on a word. A test that fails says where the search goes on.");
    open_interpreter(plan_, out_);
    out_.raw(kJumpingSearch);
    out_.indent();
    out_.indent();
    print_test(kFilterValue, "Holds = ReadNumber() == Field;");
    print_test(kCheckField, "const uint64_t Found = ReadField();\nHolds = ReadNumber() == Found;");
    if (has_predicates) {
      print_test(kCheckPredicate,
                 "Holds = checkDecoderPredicate(ReadNumber(), STI.getFeatureBits());");
    }
    print_test(kTryDecode, decoding(), "case MCD::OPC_Decode:");
    out_.line("}");
    print_jump();
    out_.close();
    out_.close();
  }

 private:
  void print_jump_reader() {
    out_.open("static unsigned decodeNumToSkip(const uint8_t *&Ptr)");
    out_.line("unsigned NumToSkip = *Ptr++;");
    out_.line("NumToSkip |= (*Ptr++) << 8;");
    if (plan_.options.long_jumps) out_.line("NumToSkip |= (*Ptr++) << 16;");
    out_.line("return NumToSkip;");
    out_.close("}\n");
  }

  void print_test(const TestOperation& test, std::string_view body, std::string_view also = {}) {
    if (has_last_tests_) {
      out_.lines(fmt::format("case {}:\n  IsLast = true;\n  [[fallthrough]];", test.last));
    }
    out_.lines(also);
    out_.open("case {}:", test.jumping);
    out_.lines(body);
    out_.line("break;");
    out_.close();
  }

  std::string decoding() const {
    return fmt::format(
        R"(MI.clear();
MI.setOpcode(ReadNumber());
{}bool IsFinal;
Status = decodeToMCInst({}, insn, MI, Address, DisAsm, IsFinal);
if (IsFinal)
  return Status;
// The decoder turned the word down. What it found is no concern of the next candidate.
Status = MCDisassembler::Success;)",
        plan_.is_variable_length() ? "makeUp(insn, InstrLenTable[MI.getOpcode()]);\n" : "",
        kJumpingStyles[plan_.release].dispatch);
  }

  void print_jump() {
    out_.lines(has_last_tests_ ? R"(if (IsLast && !Holds)
  return MCDisassembler::Fail;
const unsigned Jump = IsLast ? 0 : decodeNumToSkip(Next);)"
                               : R"(const unsigned Jump = Next[0] | Next[1] << 8 | Next[2] << 16;
Next += 3;)");
    out_.lines("if (!Holds)\n  Next += Jump;");
  }

  const DisassemblerPlan& plan_;
  CodeWriter& out_;
  bool has_last_tests_;
};

}  // namespace

void print_disassembler_21(const DisassemblerPlan& plan, CodeWriter& out) {
  const JumpingStyle& style = kJumpingStyles[plan.release];
  print_banner_and_includes(plan, out);
  out.line(style.opening);
  out.raw(kFieldReaders);
  out.comment("Puts numBits bits into a value at startBit, where it has zeros.");
  for (const std::string_view text :
       {style.insertion, kInsertionBody, style.other_insertion, kCheckStatus}) {
    out.raw(text);
  }
  const DecoderFamily& family = plan.families.front();
  for (const DecoderTable& table : family.tables) print_table_21(plan, table, out);
  if (plan.is_variable_length()) print_lengths(plan.lengths, out);
  const bool has_predicates = style.always_has_predicates || !plan.predicates.empty();
  if (has_predicates) print_predicates(plan, out);
  print_decoders(plan, family, out);
  JumpingInterpreter(plan, out).print(has_predicates);
  out.line();
  out.line("} // namespace");
}

}  // namespace tablewright
