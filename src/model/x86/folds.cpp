// Two instructions are twins if they have one mnemonic and one encoding but for ModR/M's `mod`, and
// their operands differ only in that one register is memory. Instructions on registers are indexed
// by the first two, and each on memory takes the first twin that is still free.
#include "model/x86/folds.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <optional>
#include <tuple>

#include "model/field_key.h"
#include "model/target.h"
#include "model/x86/known_facts.h"
#include "model/x86/relatives.h"

namespace tablewright::x86 {
namespace {

using Kind = OperandShape::Kind;

constexpr auto kBroadcastElements = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"i16mem", "W"},
    {"i32mem", "D"},
    {"i64mem", "Q"},
    {"f16mem", "SH"},
    {"f32mem", "SS"},
    {"f64mem", "SD"},
});
constexpr unsigned kSseAlignment = 16;

/// Where the memory operand is, and what is done with it.
struct Access {
  enum class Use : std::uint8_t { kLoad, kStore, kInPlace };

  Use use;
  unsigned operand;
};

std::span<const Operand> operands_of(const Instruction& it) { return it.operands->operands; }

/// Outside map 4, `b` asks for rounding on registers and for a broadcast on memory.
bool has_vector_b(const EncodedInstruction& it) { return it.bits.b && it.map != Map::kMap4; }

/// x87's registers are a stack, which the back end folds by other means.
bool uses_x87_stack(const Instruction& instruction) {
  return std::ranges::any_of(operands_of(instruction),
                             [](const Operand& it) { return it.type->name().starts_with("RST"); });
}

class FoldFinder {
 public:
  FoldFinder(const Target& target, unsigned variant, Folds& folds)
      : relatives_(target),
        variant_(variant),
        folds_(folds),
        lock_(target.records(), "hasLockPrefix"),
        no_track_(target.records(), "hasNoTrackPrefix") {}

  void run() {
    const std::vector<const EncodedInstruction*> compiled = relatives_.compiled();
    for (const EncodedInstruction* it : compiled) {
      if (it->form.modrm == ModRm::kRegister) offer(*it);
    }
    for (const EncodedInstruction* it : compiled) {
      if (it->form.modrm == ModRm::kMemory) claim_twin(*it);
    }
    for (const EncodedInstruction* it : compiled) {
      if (it->form.modrm != ModRm::kMemory && !it->bits.uses_mask) add_others(*it->instruction);
    }
  }

 private:
  /// The mnemonic, the form's layout, and all that is a number.
  using Key = std::tuple<std::string, std::string_view, std::array<std::uint8_t, 18>>;
  /// The instructions on registers that have no twin yet: a plain one, and one with a broadcast.
  using Free = std::array<std::vector<const Instruction*>, 2>;

  Key key_of(const EncodedInstruction& it) const {
    const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
    const Record& record = *it.instruction->record;
    const PrefixBits& bits = it.bits;
    return {mnemonic_of(*it.instruction, variant_),
            it.form.layout,
            {it.form.fixed_reg.value_or(UINT8_MAX), it.opcode, byte(it.map), byte(it.prefix),
             byte(it.scheme), byte(it.operand_size), byte(it.address_size), bits.w, bits.ignores_w,
             bits.l, bits.l2, bits.ignores_length, bits.uses_vvvv, bits.uses_mask, bits.z, bits.nf,
             lock_.get_bit(record), no_track_.get_bit(record)}};
  }

  void offer(const EncodedInstruction& it) {
    const Instruction& instruction = *it.instruction;
    if (has_vector_b(it) || uses_x87_stack(instruction)) return;
    if (matches_any(facts::kNeverFolded, instruction.name)) return;
    for (auto& list : free_[key_of(it)]) list.push_back(&instruction);
  }

  void claim_twin(const EncodedInstruction& it) {
    const Instruction& on_memory = *it.instruction;
    // A masked store leaves the other elements of memory alone, and not those of a register.
    if (it.bits.uses_mask && on_memory.operands->output_count == 0) return;
    const auto entry = free_.find(key_of(it));
    if (entry == free_.end()) return;
    auto& list = entry->second[has_vector_b(it) ? 1 : 0];
    const auto twin = std::ranges::find_if(
        list, [&](const Instruction* other) { return differs_in_memory_alone(*other, on_memory); });
    if (twin == list.end()) return;
    const Fold fold{usual_encoding_of(*twin), &on_memory};
    list.erase(twin);
    if (const std::optional<Access> access = access_of(fold)) {
      has_vector_b(it) ? add_broadcast(fold, *access) : add_twins(fold, *access, it.scheme);
    }
  }

  /// A store's twin is the move that is written backwards, which the compiler never selects.
  const Instruction* usual_encoding_of(const Instruction* instruction) const {
    for (const std::string_view variant : {"*_REV", "*_alt"}) {
      if (const Instruction* usual = relatives_.renamed(*instruction, {variant, "*"})) return usual;
    }
    return instruction;
  }

  bool is_move_to_memory(const Operand& from, const Operand& to) {
    return relatives_.shape_of(from).kind == Kind::kRegister &&
           relatives_.shape_of(to).kind == Kind::kMemory;
  }

  bool differs_in_memory_alone(const Instruction& on_register, const Instruction& on_memory) {
    const std::span<const Operand> memory = operands_of(on_memory);
    std::span<const Operand> registers = operands_of(on_register);
    // Memory that is changed in place is one operand, where the register was two.
    if (registers.size() == memory.size() + 1) registers = registers.subspan(1);
    if (registers.size() != memory.size()) return false;
    unsigned differences = 0;
    for (std::size_t i = 0; i < memory.size(); ++i) {
      if (registers[i].type == memory[i].type) continue;
      if (!is_move_to_memory(registers[i], memory[i])) return false;
      ++differences;
    }
    return differences == 1;
  }

  /// Nothing for a pair that no table is for, such as an exchange or a store of part of a register.
  std::optional<Access> access_of(const Fold& fold) {
    using enum Access::Use;
    const std::span<const Operand> from = operands_of(*fold.on_register);
    const std::span<const Operand> to = operands_of(*fold.on_memory);
    const unsigned outputs = fold.on_register->operands->output_count;
    const unsigned outputs_left = fold.on_memory->operands->output_count;
    if (outputs == 1 && outputs_left == 0 && from.size() == to.size() + 1 && !to.empty()) {
      return Access{kInPlace, 0};
    }
    if (from.size() != to.size()) return std::nullopt;
    if (outputs == outputs_left + 1) {
      const bool is_whole = is_move_to_memory(from[outputs_left], to[outputs_left]) &&
                            relatives_.shape_of(from[outputs_left]).bits ==
                                relatives_.shape_of(to[outputs_left]).bits;
      return is_whole ? std::optional(Access{kStore, 0}) : std::nullopt;
    }
    if (outputs != outputs_left) return std::nullopt;
    for (unsigned i = outputs; i < std::min<std::size_t>(from.size(), Folds::kOperands); ++i) {
      if (is_move_to_memory(from[i], to[i])) return Access{kLoad, i};
    }
    return std::nullopt;
  }

  void add(Fold fold, Access access) {
    using enum Access::Use;
    fold.loads = access.use == kLoad && access.operand == 0;
    fold.stores = access.use == kStore;
    if (access.use == kInPlace) fold.can_unfold = false;
    FoldTable& table = access.use == kInPlace ? folds_.in_place : folds_.plain[access.operand];
    table.insert_or_assign(fold.on_register->opcode, fold);
  }

  void add_broadcast(Fold fold, Access access) {
    const std::string_view type = operands_of(*fold.on_memory)[access.operand].type->name();
    for (const auto& [name, element] : kBroadcastElements) {
      if (name == type) fold.element = element;
    }
    if (access.operand == 0 || fold.element.empty()) {
      fail(fold.on_memory->record->error(
          "bad-x86-broadcast", "'{}' broadcasts, so it needs a source of one element and not '{}'",
          fold.on_memory->name, type));
    }
    folds_.broadcast[access.operand].insert_or_assign(fold.on_register->opcode, fold);
  }

  void add_twins(Fold fold, Access access, Scheme scheme) {
    const Instruction& on_register = *fold.on_register;
    const auto bits_of = [&](const Instruction& it) {
      return relatives_.shape_of(operands_of(it)[access.operand]).bits;
    };
    const std::int64_t memory_bits = bits_of(*fold.on_memory);
    // Unfolding loads a whole register, which must not read more than the instruction did. And a
    // plain store has nothing to unfold into.
    const bool is_plain_store =
        access.use == Access::Use::kStore && on_register.has(InstructionFlag::kIsMoveReg);
    fold.can_unfold = bits_of(on_register) <= memory_bits && !is_plain_store &&
                      !is_masked_move(on_register) &&
                      !matches_any(facts::kNeverUnfolded, on_register.name);
    if (matches_any(facts::kAligned, on_register.name)) {
      fold.alignment = vector_bytes_of(*on_register.record);
    } else if (scheme == Scheme::kLegacy && memory_bits > 64 &&
               !matches_any(facts::kUnaligned, on_register.name)) {
      fold.alignment = kSseAlignment;
    }
    add(fold, access);
  }

  bool is_masked_move(const Instruction& instruction) const {
    return std::ranges::any_of(std::array{"*rk", "*rkz"}, [&](std::string_view masked) {
      const Instruction* plain = relatives_.renamed(instruction, {masked, "*r"});
      return plain != nullptr && plain->has(InstructionFlag::kIsMoveReg);
    });
  }

  static unsigned vector_bytes_of(const Record& record) {
    const std::int64_t bytes = record.get("VectSize").as_number().value_or(0);
    if (bytes == 16 || bytes == 32 || bytes == 64) return bytes;
    fail(record.error("bad-x86-field",
                      "'{}' needs aligned memory, so 'VectSize' must be 16, 32 or 64",
                      record.name()));
  }

  void add_others(const Instruction& instruction) {
    const auto add_pair = [&](const Fold& fold) {
      if (fold.on_memory == nullptr) return;
      if (const std::optional<Access> access = access_of(fold)) add(fold, *access);
    };
    for (const facts::OtherFold& it : facts::kOtherFolds) {
      add_pair({.on_register = &instruction,
                .on_memory = relatives_.renamed(instruction, it.names),
                .can_fold = it.can_fold,
                .can_unfold = it.can_unfold});
    }
    // An `or` of disjoint bits is a pseudo that folds as the `add` that it is named for.
    const Instruction* addition = relatives_.renamed(instruction, {"*_DB", "*"});
    if (addition == nullptr) return;
    const auto borrow_from = [&](const FoldTable& table) {
      const auto found = table.find(addition->opcode);
      if (found == table.end()) return;
      add_pair(
          {.on_register = &instruction, .on_memory = found->second.on_memory, .can_unfold = false});
    };
    borrow_from(folds_.in_place);
    std::ranges::for_each(folds_.plain, borrow_from);
  }

  Relatives relatives_;
  unsigned variant_;
  Folds& folds_;
  FieldKey lock_;
  FieldKey no_track_;
  absl::flat_hash_map<Key, Free> free_;
};

}  // namespace

Folds::Folds(const Target& target, unsigned variant) { FoldFinder(target, variant, *this).run(); }

std::vector<const Instruction*> Folds::needing_whole_source() const {
  std::vector<const Instruction*> found;
  for (const FoldTable& table : plain) {
    for (const auto& [opcode, fold] : table) {
      const std::string_view name = fold.on_register->name;
      const bool is_masked = name.ends_with('k') || name.ends_with("kz");
      if (is_masked && matches_any(facts::kMovesElements, name)) found.push_back(fold.on_register);
    }
  }
  std::ranges::sort(found, {}, &Instruction::opcode);
  return found;
}

}  // namespace tablewright::x86
