#include "emit/disassembler/routines.h"

#include <algorithm>

#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/disassembler/plan.h"
#include "model/target.h"

namespace tablewright {
namespace {

constexpr std::string_view kIncludes = R"(#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/DataTypes.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/TargetParser/SubtargetFeature.h"
#include <assert.h>

)";

// The first pieces of `decodeInstruction`. tests/emit/disassembler_test.cpp compiles and runs it.

constexpr std::string_view kSignature =
    R"(template <typename InsnType>
static DecodeStatus decodeInstruction(const uint8_t DecodeTable[], MCInst &MI, InsnType insn,
                                      uint64_t Address, const MCDisassembler *DisAsm,
                                      const MCSubtargetInfo &STI)";

constexpr std::string_view kMakeUpParameter = R"(,
                                      llvm::function_ref<void(APInt &, uint64_t)> makeUp)";

constexpr std::string_view kStart = R"() {
  const uint8_t *Next = DecodeTable;
  auto ReadNumber = [&] { return decodeULEB128AndIncUnsafe(Next); };
  auto ReadField = [&]() -> uint64_t {
    const unsigned Lsb = ReadNumber();
    const unsigned Width = *Next++;
)";

constexpr std::string_view kFetchField = R"(    makeUp(insn, Lsb + Width);
)";

constexpr std::string_view kReaders = R"(    return fieldFromInstruction(insn, Lsb, Width);
  };
  // Whether the bits under the next mask all equal Wanted. A mask may be as wide as the word, so
  // it is taken as it is stored, seven bits at a time.
  auto MaskedBitsAre = [&](bool Wanted) {
    bool AllAre = true;
    unsigned Lsb = 0;
    do {
      if (const uint64_t Mask = *Next & 0x7f) {
        const uint64_t Found = fieldFromInstruction(insn, Lsb, Log2_64(Mask) + 1);
        AllAre &= (Found & Mask) == (Wanted ? Mask : 0);
      }
      Lsb += 7;
    } while (*Next++ & 0x80);
    return AllAre;
  };
)";

constexpr std::string_view kWordParameters =
    "InsnType insn, MCInst &MI, uint64_t Address, const MCDisassembler *Decoder, "
    "bool &DecodeComplete";

constexpr std::string_view kValueType =
    "using TmpType = std::conditional_t<std::is_integral<InsnType>::value, InsnType, uint64_t>;";

constexpr TextByRelease kDispatcherParameters{{kLlvm20, "DecodeStatus S, unsigned Idx"},
                                              {kNewestLlvm, "unsigned Idx, DecodeStatus S"}};

struct DecoderSpellings {
  /// Whether the runs of a value are put together by a call, and not by an operator.
  bool calls_insert_bits;
  /// Of a decoder that is a function: what starts its declaration, and what precedes its number.
  std::string_view linkage;
  std::string_view separator;
  /// The parameter that has the features, and a format for a predicate's value.
  std::string_view features;
  std::string_view predicate;
};

constexpr ByRelease<DecoderSpellings> kDecoderSpellings{
    {kLlvm21, {true, "", "", "Bits", "({})"}}, {kNewestLlvm, {false, "static ", "_", "FB", "{}"}}};

void print_call(std::string_view method, std::string_view value, bool may_refuse, CodeWriter& out) {
  out.line("if (!Check(S, {}(MI, {}, Address, Decoder))) {{ {}return MCDisassembler::Fail; }}",
           method, value, may_refuse ? "DecodeComplete = false; " : "");
}

void print_run(std::string_view assignment, const FieldRun& run, CodeWriter& out) {
  if (run.from == 0) {
    out.line("tmp {} fieldFromInstruction(insn, {}, {});", assignment, run.at, run.width);
  } else {
    out.line("tmp {} fieldFromInstruction(insn, {}, {}) << {};", assignment, run.at, run.width,
             run.from);
  }
}

void print_use(const OperandDecoding& operand, std::string_view value, CodeWriter& out) {
  if (operand.method.empty()) {
    out.line("MI.addOperand(MCOperand::createImm({}));", value);
  } else {
    print_call(operand.method, value, operand.may_refuse, out);
  }
}

/// `tmp` has the type of the word, which would lose the value's high bits.
void print_wide_operand(const OperandDecoding& operand, CodeWriter& out) {
  out.open();
  out.line("uint64_t Wide = {:#x};", operand.constant);
  for (const FieldRun& run : operand.runs) {
    out.line("Wide |= uint64_t(fieldFromInstruction(insn, {}, {})) << {};", run.at, run.width,
             run.from);
  }
  print_use(operand, "Wide", out);
  out.close();
}

void print_operand(const OperandDecoding& operand, Release release, CodeWriter& out) {
  if (!operand.has_value) {
    out.line("if (!Check(S, {}(MI, Decoder))) return MCDisassembler::Fail;", operand.method);
    return;
  }
  if (operand.outgrows_word) return print_wide_operand(operand, out);
  if (operand.runs.size() == 1 && operand.constant == 0) {
    print_run("=", operand.runs.front(), out);
  } else {
    out.line("tmp = {:#x};", operand.constant);
    for (const FieldRun& run : operand.runs) {
      if (kDecoderSpellings[release].calls_insert_bits) {
        out.line("insertBits(tmp, fieldFromInstruction(insn, {0}, {1}), {2}, {1});", run.at,
                 run.width, run.from);
      } else {
        print_run("|=", run, out);
      }
    }
  }
  print_use(operand, "tmp", out);
}

void print_decoder(const Decoder& decoder, Release release, CodeWriter& out) {
  for (const OperandDecoding& operand : decoder.operands) print_operand(operand, release, out);
  if (!decoder.method.empty()) print_call(decoder.method, "insn", decoder.method_may_refuse, out);
  out.line("return S;");
}

/// Opens a function template that is there only for the family's words.
void open_for_words(const DecoderFamily& family, std::string_view linkage, std::string_view name,
                    std::string_view first_parameters, CodeWriter& out) {
  out.line("template <typename InsnType>");
  if (family.width) {
    out.line("{}std::enable_if_t<InsnBitWidth<InsnType> == {}, DecodeStatus>", linkage,
             *family.width);
  } else {
    out.line("{}DecodeStatus", linkage);
  }
  out.open("{}({}, {})", name, first_parameters, kWordParameters);
}

void open_dispatcher(const DecoderFamily& family, Release release, CodeWriter& out) {
  open_for_words(family, "static ", "decodeToMCInst", kDispatcherParameters[release], out);
  out.line("DecodeComplete = true;");
}

void print_decoders_as_switch(const DecoderFamily& family, Release release, CodeWriter& out) {
  open_dispatcher(family, release, out);
  out.line(kValueType);
  out.line("TmpType tmp;");
  out.open("switch (Idx)");
  out.line("default: llvm_unreachable(\"no decoder has this number\");");
  for (std::size_t i = 0; i < family.decoders.size(); ++i) {
    out.line("case {}:", i);
    out.indent();
    print_decoder(family.decoders[i], release, out);
    out.outdent();
  }
  out.close();
  out.close("}\n");
}

void print_decoders_as_functions(const DecoderFamily& family, Release release, CodeWriter& out) {
  const DecoderSpellings& spellings = kDecoderSpellings[release];
  std::string stem = family.width ? fmt::format("decodeFn_{}bit", *family.width) : "decodeFn";
  stem += spellings.separator;
  for (std::size_t i = 0; i < family.decoders.size(); ++i) {
    open_for_words(family, spellings.linkage, fmt::format("{}{}", stem, i), "DecodeStatus S", out);
    out.line(kValueType);
    out.line("[[maybe_unused]] TmpType tmp;");
    print_decoder(family.decoders[i], release, out);
    out.close("}\n");
  }
  open_dispatcher(family, release, out);
  out.line("using DecodeFnTy = DecodeStatus (*)(DecodeStatus S, {});", kWordParameters);
  out.open("static constexpr DecodeFnTy decodeFnTable[] =");
  for (std::size_t i = 0; i < family.decoders.size(); ++i) out.line("{}{},", stem, i);
  out.close("};");
  out.line("if (Idx >= {}) llvm_unreachable(\"no decoder has this number\");",
           family.decoders.size());
  out.line("return decodeFnTable[Idx](S, insn, MI, Address, Decoder, DecodeComplete);");
  out.close("}\n");
}

}  // namespace

void print_banner_and_includes(const DisassemblerPlan& plan, CodeWriter& out) {
  write_banner(out, fmt::format("The disassembler tables of {}.", plan.target.name));
  out.raw(kIncludes);
}

void print_lengths(const std::vector<unsigned>& lengths, CodeWriter& out) {
  out.comment("In bits, by opcode.");
  const int width = std::ranges::max(lengths) > UINT8_MAX ? 16 : 8;
  write_array(out, fmt::format("static const uint{}_t InstrLenTable[]", width), lengths);
  out.line();
}

void print_decoders(const DisassemblerPlan& plan, const DecoderFamily& family, CodeWriter& out) {
  if (plan.options.decoders_as_functions) {
    print_decoders_as_functions(family, plan.release, out);
  } else {
    print_decoders_as_switch(family, plan.release, out);
  }
}

void print_predicates(const DisassemblerPlan& plan, CodeWriter& out) {
  constexpr std::string_view kRefusal = "llvm_unreachable(\"no predicate has this number\");";
  const DecoderSpellings& spellings = kDecoderSpellings[plan.release];
  out.open("static bool checkDecoderPredicate(unsigned Idx, const FeatureBitset &{})",
           spellings.features);
  if (plan.predicates.empty()) {
    out.line(kRefusal);
  } else {
    out.open("switch (Idx)");
    out.line("default: {}", kRefusal);
    for (std::size_t i = 0; i < plan.predicates.size(); ++i) {
      out.line("case {}: return {};", i,
               fmt::format(fmt::runtime(spellings.predicate), plan.predicates[i]));
    }
    out.close();
  }
  out.close("}\n");
}

void open_interpreter(const DisassemblerPlan& plan, CodeWriter& out) {
  // A word of variable length is fetched by `makeUp`, as far as each step needs it.
  const bool fetches = plan.is_variable_length();
  out.raw(kSignature);
  if (fetches) out.raw(kMakeUpParameter);
  out.raw(kStart);
  if (fetches) out.raw(kFetchField);
  out.raw(kReaders);
}

}  // namespace tablewright
