#include "model/encodings/stored_encoding.h"

#include <algorithm>
#include <array>

#include "model/architectures/wasm_opcodes.h"
#include "model/instructions/instruction.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

bool is_set_in(const Instruction& instruction, std::string_view field) {
  return instruction.record->find(field).as_bit().value_or(false);
}

/// Adds bytes above the word, whose bits are fixed to 0.
void append_zeros(StoredEncoding& word, unsigned count) {
  const unsigned old_width = 8 * word.size;
  word.size += count;
  for (WideWord* bits : {&word.fixed_mask, &word.fixed_bits, &word.unset_mask}) {
    *bits = bits->resized(old_width).resized(8 * word.size);
  }
  word.fixed_mask.set(old_width, 8 * count);
}

/// Gives bits of the word that were 0 or unset to a field, which it may have already.
void place_field(StoredEncoding& word, const EncodedField& added) {
  const WideWord others = ~word.mask_of(added);
  word.fixed_mask = word.fixed_mask & others;
  word.unset_mask = word.unset_mask & others;
  const auto known = std::ranges::find(word.fields, added.name, &EncodedField::name);
  if (known == word.fields.end()) return word.fields.push_back(added);
  known->runs.insert(known->runs.end(), added.runs.begin(), added.runs.end());
}

void place_operand(const Instruction& instruction, StoredEncoding& word, std::string_view name,
                   FieldRun run) {
  place_field(word, {.name = name, .slot = instruction.operands->find_slot(name), .runs = {run}});
}

/// An image instruction whose addresses are in separate registers has a byte for each but the
/// first, padded to whole words. The selectors of high halves that nothing uses are written as 1.
void finish_amdgpu(const Instruction& instruction, StoredEncoding& word) {
  if (is_set_in(instruction, "MIMG")) {
    for (unsigned i = 0;; ++i) {
      const Operand* address = instruction.operands->find_operand(fmt::format("vaddr{}", i + 1));
      if (address == nullptr) break;
      if (i % 4 == 0) append_zeros(word, 4);
      const auto at = static_cast<std::uint16_t>(8 * (word.size - 4 + i % 4));
      place_operand(instruction, word, address->name, {at, 0, 8});
    }
  }
  if (is_set_in(instruction, "VOP3P") || instruction.name.starts_with("V_ACCVGPR_")) {
    constexpr std::uint64_t kHighSelectors = 1ULL << 14 | 1ULL << 59 | 1ULL << 60;
    word.unset_ones = word.unset_mask & WideWord(64, kHighSelectors);
  }
}

void finish_bpf(const Instruction& instruction, StoredEncoding& word) {
  if (word.size != 8 || (instruction.name != "LD_imm64" && instruction.name != "LD_pseudo")) return;
  append_zeros(word, 8);
  place_operand(instruction, word, "imm", {64, 32, 32});
}

/// Bits 15 and 14 say where a packet ends. An instruction by itself is a packet.
void finish_hexagon(const Instruction& instruction, StoredEncoding& word) {
  const Record* type = instruction.record->find("Type").as_record();
  if (type != nullptr && type->name() == "TypeSUBINSN") {
    word.why_partial = "it is one half of a duplex";
  } else {
    word.unset_ones = word.unset_mask & WideWord(16, 0xc000);
  }
}

/// One number stands for both of the registers that `movep` writes.
void finish_mips(const Instruction& instruction, StoredEncoding& word) {
  if (!instruction.name.starts_with("MOVEP_MM") || word.width() != 16) return;
  place_field(word, {.name = "pair",
                     .slot = std::nullopt,
                     .encoder = "getMovePRegPairOpValue",
                     .runs = {{7, 0, 3}}});
}

/// A fetch takes four words, of which `Inst` has two.
void finish_r600(const Instruction& instruction, StoredEncoding& word) {
  constexpr auto kTextureOperands = std::to_array<std::pair<std::string_view, FieldRun>>({
      {"offsetx", {64, 0, 5}},
      {"offsety", {69, 0, 5}},
      {"offsetz", {74, 0, 5}},
      {"SAMPLER_ID", {79, 0, 5}},
      {"srcx", {84, 0, 3}},
      {"srcy", {87, 0, 3}},
      {"srcz", {90, 0, 3}},
      {"srcw", {93, 0, 3}},
  });
  constexpr unsigned kMegaFetchBit = 83;
  const bool is_texture = is_set_in(instruction, "TEXInst");
  if (word.size != 8 || !(is_texture || is_set_in(instruction, "VTXInst"))) return;
  append_zeros(word, 8);
  if (is_texture) {
    for (const auto& [name, run] : kTextureOperands) place_operand(instruction, word, name, run);
    return;
  }
  place_operand(instruction, word, "offset", {64, 0, 16});
  const std::vector<const Record*> needs = instruction.record->get_records("Predicates");
  if (std::ranges::count(needs, "isCayman", &Record::name) == 0) word.fixed_bits.set(kMegaFetchBit);
}

void finish_spirv(const Instruction&, StoredEncoding& word) {
  word.why_partial = "a count of words and the operands follow its opcode";
}

/// The word is a prefix byte, if there is one, and then the opcode. After a prefix that is LEB128.
void finish_wasm(const Instruction& instruction, StoredEncoding& word) {
  std::vector<unsigned> bytes;
  if (const std::optional<WasmOpcode> opcode = wasm_opcode_of(*instruction.record)) {
    unsigned rest = opcode->number;
    if (opcode->prefix != 0) {
      bytes.push_back(opcode->prefix);
      for (; rest >= 0x80; rest >>= 7) bytes.push_back((rest & 0x7f) | 0x80);
    }
    bytes.push_back(rest);
  }
  word.size = 0;
  append_zeros(word, bytes.size());
  for (unsigned i = 0; i < word.size; ++i)
    word.fixed_bits.insert(8 * (word.size - 1 - i), 8, bytes[i]);
  const bool has_immediate =
      std::ranges::any_of(instruction.operands->operands,
                          [](const Operand& it) { return it.kind == OperandKind::kOperand; });
  if (has_immediate || instruction.operands->is_variadic) {
    word.why_partial = "its operands follow the opcode, in lengths that depend on their values";
  }
}

struct Finisher {
  std::string_view target;
  void (*finish)(const Instruction&, StoredEncoding&);
};

constexpr auto kFinishers = std::to_array<Finisher>({
    {"AMDGPU", finish_amdgpu},
    {"BPF", finish_bpf},
    {"Hexagon", finish_hexagon},
    {"Mips", finish_mips},
    {"R600", finish_r600},
    {"SPIRV", finish_spirv},
    {"WebAssembly", finish_wasm},
});

}  // namespace

Storage::Storage(const Target& target, std::optional<Endian> chosen) : orders_(target, chosen) {
  const auto* found =
      std::ranges::find(kFinishers, target.part<TargetDefinition>().name, &Finisher::target);
  if (found != kFinishers.end()) finish_ = found->finish;
}

StoredEncoding Storage::of(const Instruction& instruction, const Encoding& encoding) const {
  StoredEncoding word{encoding, byte_size_of(encoding)};
  if (finish_ != nullptr) finish_(instruction, word);
  if (!word.is_variable_length && word.source->find("Size").as_int() > word.size) {
    word.why_partial = "its 'Size' is more bytes than its 'Inst' has";
  }
  word.order = orders_.of(*instruction.record, word.size);
  return word;
}

}  // namespace tablewright
