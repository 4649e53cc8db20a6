#include "latency/measure/setup.h"

#include <algorithm>
#include <bit>

#include "latency/results/results.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "model/subtarget/features.h"
#include "model/target.h"
#include "model/x86/operands.h"
#include "model/x86/required_features.h"

namespace tablewright {
namespace {

constexpr Pattern repeated(std::uint64_t word) { return {word, word}; }

// The largest number below 1 in each format. Products and quotients of it drift slowly, it is its
// own square root, and its full mantissa gives a divider no early way out.
constexpr Pattern kNearOneHalf = repeated(0x3bff'3bff'3bff'3bff);
constexpr Pattern kNearOneFloat = repeated(0x3f7f'ffff'3f7f'ffff);
constexpr Pattern kNearOneDouble = repeated(0x3fef'ffff'ffff'ffff);
constexpr Pattern kNearOneExtended{0xffff'ffff'ffff'ffff, 0x3ffe};

bool mentions(const Instruction& instruction, std::string_view text) {
  return instruction.name.find(text) != std::string_view::npos;
}

std::vector<const Register*> named_registers(const Snippet& snippet) {
  std::vector<const Register*> registers;
  for (const Link& link : snippet.links) {
    for (const OperandValue& operand : link.instruction.operands) {
      if (operand.named_register != nullptr) registers.push_back(operand.named_register);
    }
  }
  return registers;
}

bool is_x87(const Instruction& instruction) {
  return std::ranges::any_of(instruction.implicit_defs(),
                             [](const Record* it) { return it->name() == "FPSW"; });
}

bool is_vector(const Register& named) { return named.name.find("MM") != std::string::npos; }

std::uint32_t files_of(const Register& named) {
  if (named.name.starts_with("MM")) return kMmxFile;
  if (named.name.starts_with('K')) return kEvexFile;
  if (named.name.starts_with("TMM")) return kTileFile;
  if (!is_vector(named)) return 0;
  if (named.name.starts_with('Z')) return kZmmFile;
  return (named.name.starts_with('Y') ? kYmmFile : 0) | (named.encoding >= 16 ? kEvexFile : 0);
}

std::uint32_t files_of(const Snippet& snippet) {
  std::uint32_t files = 0;
  for (const Register* named : named_registers(snippet)) files |= files_of(*named);
  for (const Link& link : snippet.links) {
    if (is_x87(*link.instruction.instruction)) files |= kX87File;
  }
  return files;
}

/// Only a name tells the type of a vector's elements. A wrong guess for integers does no harm.
Pattern vector_for(const Instruction& instruction) {
  // The signs are the mask.
  if (mentions(instruction, "MASKMOV")) return repeated(UINT64_MAX);
  if (mentions(instruction, "PD") || mentions(instruction, "SD")) return kNearOneDouble;
  if (mentions(instruction, "PH") || mentions(instruction, "SH")) return kNearOneHalf;
  return kNearOneFloat;
}

bool has_vectors(const Snippet& snippet) {
  return std::ranges::any_of(named_registers(snippet), [](auto* it) { return is_vector(*it); });
}

Pattern memory_for(const Snippet& snippet) {
  const Instruction& instruction = snippet.subject();
  if (has_vectors(snippet)) return vector_for(instruction);
  for (const Operand& operand : instruction.operands->operands) {
    if (operand.type->name() == "f32mem") return kNearOneFloat;
    if (operand.type->name() == "f64mem") return kNearOneDouble;
    if (operand.type->name() == "f80mem") return kNearOneExtended;
  }
  return repeated(1);
}

/// A shift by 1 is no special case, and 1 divided by 1 repeats without a fault.
MachineState ones_for(const Snippet& snippet) {
  MachineState state{.vector = vector_for(snippet.subject()),
                     .x87 = std::bit_cast<double>(kNearOneDouble[0]),
                     .memory = memory_for(snippet)};
  state.general.fill(1);
  state.general[kRdx] = 0;  // The top half of a dividend.
  for (const Register* named : named_registers(snippet)) {
    // AH to BH have the encodings of RSP to RDI.
    if (named->name.size() == 2 && named->name[1] == 'H')
      state.general[named->encoding % 4] |= 0x100;
  }
  return state;
}

MachineState pointers() {
  MachineState state{.vector = repeated(kScratchAddress), .memory = repeated(kScratchAddress)};
  state.general.fill(kScratchAddress);
  return state;
}

/// Nothing for a register that is no general one, or is out of the snippet's reach.
std::optional<std::size_t> place_of(const Register& named) {
  return is_vector(named) || named.encoding >= kR14 ? std::nullopt : std::optional(named.encoding);
}

void aim_at_scratch(const Snippet& snippet, MachineState& state) {
  state.general[kRsp] = kScratchAddress;
  for (const Register* index : snippet.indexes) {
    if (const auto place = place_of(*index)) state.general[*place] = 0;
  }
  for (const Register* base : snippet.bases) {
    if (const auto place = place_of(*base)) state.general[*place] = kScratchAddress;
  }
}

/// Before their addresses are set.
std::vector<MachineState> candidates_for(const Snippet& snippet) {
  const MachineState ones = ones_for(snippet);
  const MachineState zeros;
  if (snippet.strategy != Strategy::kLoadToAddress) return {ones, zeros, pointers()};
  if (std::ranges::count(snippet.bases, snippet.links.front().input.named) != 0) {
    return {pointers(), zeros, ones};
  }
  // The result is an index, and 0 is best. For a comparison that takes operands that differ.
  MachineState zero_memory = ones;
  zero_memory.memory = {};
  const MachineState zero_registers{.memory = ones.memory};
  if (has_vectors(snippet)) return {ones, zeros, zero_memory, zero_registers};
  return {zeros, ones, zero_memory, zero_registers, {.memory = repeated(UINT64_MAX)}};
}

std::optional<FedAddress> fed_address_of(const Snippet& snippet) {
  if (snippet.strategy != Strategy::kLoadToAddress) return std::nullopt;
  const Link& load = snippet.links.front();
  const std::optional<std::size_t> place = place_of(*load.input.named);
  if (!place || load.input.kind != Port::Kind::kSlot) return std::nullopt;
  const OperandList& operands = *load.instruction.instruction->operands;
  const Operand& address = operands.operands[operands.slots[load.input.slot].operand];
  const std::optional<x86::OperandType> type = x86::find_operand_type(address.type->name());
  return FedAddress{*place, type ? type->width / 8 : 0};
}

/// Intel's decoders stall for three cycles at a 16-bit immediate. Only a loop that is small enough
/// to be replayed from the queue behind them is sure to escape that.
unsigned copies_for(const Snippet& snippet) {
  constexpr unsigned kFewInstructions = 8;
  // Independent copies have no chain to hide the counting behind, so it must be a smaller part.
  // With twice as many, a Zen 3's loads are less steady.
  constexpr unsigned kManyInstructions = 48;
  const unsigned links = snippet.links.size();
  if (snippet.strategy == Strategy::kCopies) return (kManyInstructions + links - 1) / links;
  for (const Link& link : snippet.links) {
    for (const Operand& operand : link.instruction.instruction->operands->operands) {
      if (operand.type->name() == "i16imm") return kFewInstructions / links;
    }
  }
  return kUsualCopies;
}

/// A vector that passes between integer and floating-point units may wait for that.
bool works_on_integers(const Instruction& instruction) {
  const Record* domain = instruction.record->find("ExeDomain").as_record();
  return domain != nullptr && domain->name() == "SSEPackedInt";
}

/// An `or` of a vector with itself, or a `not` of a general register. SSE gets SSE's `or`, since
/// mixing it with AVX is slow. Empty for any other register.
std::vector<std::uint8_t> one_cycle_on(const Register& named, const Instruction& subject) {
  static const NameList kLowVectors = "[XYZ]MM? [XYZ]MM1[0-5]";
  static const NameList kGeneral =
      "[ABCD][LX] [ER][ABCD]X [SD]I [SD]IL [ER][SD]I BP BPL [ER]BP R[89]* R1[0-3]*";
  const unsigned number = named.encoding;
  const auto with = [](std::uint8_t byte, unsigned bits) -> std::uint8_t { return byte | bits; };
  if (kGeneral.contains(named.name)) return {with(0x48, number / 8), 0xf7, with(0xd0, number % 8)};
  const std::uint8_t operands = 0xc0 | (number % 8 * 9);
  if (files_of(named) == kMmxFile) return {0x0f, 0xeb, operands};  // por
  if (!kLowVectors.contains(named.name)) return {};
  // VEX and EVEX hold the fourth bits of those two operands, and all of a third, inverted.
  const std::uint8_t upper = number < 8 ? 0xe1 : 0x41;
  const std::uint8_t third = (15 - number) << 3;
  if (named.name.starts_with('Z')) {
    return {0x62, with(upper, 0x10), with(third, 0x05), 0x48, 0xeb, operands};  // vpord
  }
  if (subject.name.starts_with('V')) {
    const unsigned length = named.name.starts_with('Y') ? 0x04 : 0;
    // These come with AVX, and a `vpor` of their width only with AVX2.
    static const NameList kBeforeAvx2 = "VPTEST* VMOV* VLDDQU*";
    if (works_on_integers(subject) && !kBeforeAvx2.contains(subject.name)) {
      return {0xc4, upper, with(third, length | 0x01), 0xeb, operands};  // vpor
    }
    return {0xc4, upper, with(third, length), 0x56, operands};  // vorps
  }
  const std::uint8_t rex = with(0x40, number < 8 ? 0 : 0x05);
  if (works_on_integers(subject)) return {0x66, rex, 0x0f, 0xeb, operands};  // por
  return {rex, 0x0f, 0x56, operands};                                        // orps
}

std::vector<std::uint8_t> delay_for(const Snippet& snippet) {
  const Register* carrier = snippet.links.front().input.named;
  if (carrier == nullptr) return {};
  const std::vector<std::uint8_t> once = one_cycle_on(*carrier, snippet.subject());
  std::vector<std::uint8_t> delay;
  for (unsigned i = 0; i < kCyclesOfDelay; ++i) delay.insert(delay.end(), once.begin(), once.end());
  return delay;
}

}  // namespace

Obstacles::Obstacles(const Target& target, std::span<const std::string> host_features)
    : required_(target.part<x86::RequiredFeatures>()),
      rules_{
          {"V*GATHER* V*SCATTER*",
           "it clears its mask, so only the first round would reach memory"},
          // LLVM has no features for these any more, so it cannot say whether the host has them.
          {"PF* PI2F* PAVGUSB* PMULHRWr? PSWAPD*", "only processors with 3DNow! have it"},
          {"V4F* VP4DP* VEXP2* VRCP28* VRSQRT28*", "only the Xeon Phi has it"},
          {"REP_*", "it counts RCX down, so only the first round would do any work"},
      } {
  // Every x86-64 processor has these, so LLVM does not probe for all of them.
  const NameList baseline = "64bit cmov cx8 fxsr mmx nopl sse sse2 x87";
  for (const Feature& feature : target.part<Features>().all()) {
    is_on_host_.push_back(baseline.contains(feature.name) ||
                          std::ranges::count(host_features, feature.name) != 0);
  }
}

std::optional<std::string> Obstacles::find(const Snippet& snippet) const {
  for (const Link& link : snippet.links) {
    const Instruction& instruction = *link.instruction.instruction;
    for (const Feature* feature : required_.of(instruction)) {
      if (!is_on_host_[feature->id]) return fmt::format("{} {}", kLacksFeature, feature->name);
    }
    for (const Rule& rule : rules_) {
      if (rule.instructions.contains(instruction.name)) return std::string(rule.reason);
    }
  }
  return std::nullopt;
}

Setup setup_for(const Snippet& snippet) {
  Setup setup{candidates_for(snippet), fed_address_of(snippet), copies_for(snippet),
              delay_for(snippet)};
  for (MachineState& state : setup.states) {
    state.files = files_of(snippet);
    aim_at_scratch(snippet, state);
  }
  return setup;
}

}  // namespace tablewright
