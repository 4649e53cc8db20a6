// An instruction as the generator sees it: the description and the target's table, merged into what
// each operand may hold and which of them a chain can run through.
#pragma once

#include <climits>
#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "latency/snippet.h"
#include "latency/snippets/register_pools.h"
#include "model/instructions/instruction_flags.h"
#include "model/predicates/concrete_instruction.h"

namespace tablewright {

class InferredFlags;
class OperandTypes;
struct Instruction;
struct OperandRule;
struct TargetTable;

/// The slots of an instruction that say where in memory it works.
struct Address {
  unsigned first_slot = 0;
  unsigned slot_count = 0;
  /// As in `AddressShape::slots`. Empty if the table gives no shape.
  std::string_view letters = {};

  bool contains(unsigned slot) const { return slot - first_slot < slot_count; }
  /// '.' where there is none.
  char letter_of(unsigned slot) const {
    return slot - first_slot < letters.size() ? letters[slot - first_slot] : '.';
  }
};

/// A slot, or an implicit use or definition.
struct Cell {
  enum class Role : std::uint8_t { kInput, kOutput, kBase, kIndex };

  /// Null if it takes no register of our choosing, and holds `value`.
  const RegisterPool* pool = nullptr;
  OperandValue value = {};
  /// For an input, the output that must hold the same register.
  std::optional<unsigned> tied_to = {};
  Role role = Role::kInput;
  /// Whether it holds no register unless the chain runs through it.
  bool is_optional = false;
  bool is_early_clobber = false;
  bool is_mask = false;
  bool is_flags = false;

  bool is_output() const { return role == Role::kOutput; }
  bool is_in_address() const { return role == Role::kBase || role == Role::kIndex; }
};

/// Stands for memory where the index of a cell is expected.
constexpr unsigned kMemoryCell = UINT_MAX;

enum class Access : std::uint8_t {
  kNone,
  /// It has an address, but moves no data to or from there, as a prefetch.
  kIdle,
  kLoad,
  kStore,
  kReadModifyWrite,
};

struct Profile {
  const Instruction* instruction = nullptr;
  /// With those that its patterns imply.
  InstructionFlags flags;
  /// If it is set, the rest may be incomplete.
  std::optional<Refusal> refusal;
  /// The slots, and then the implicit operands.
  std::vector<Cell> cells;
  unsigned slot_count = 0;
  /// The cells that a chain can run through, and those of the address that a result may feed.
  std::vector<unsigned> inputs;
  std::vector<unsigned> outputs;
  std::vector<unsigned> address_inputs;
  /// The cells of the address that always hold a register, the base first.
  std::vector<unsigned> address_registers;
  Access access = Access::kNone;
  unsigned address_slot = 0;
  /// How much it loads or stores, or 0 if the description does not say.
  unsigned memory_bits = 0;
  std::optional<unsigned> displacement_slot;
  /// By how many places it pushes a stack of registers. Negative if it pops.
  int stack_growth = 0;
  bool needs_distinct_registers = false;

  bool stores() const { return access == Access::kStore || access == Access::kReadModifyWrite; }
  bool is_implicit(unsigned cell) const { return cell >= slot_count; }
  /// Whether it is the output that moves the address on, as in `ldr x1, [x0], #8`.
  bool is_write_back(unsigned cell) const;
};

/// Makes each instruction's profile on first use.
class Profiles {
 public:
  Profiles(const Target& target, const TargetTable& table, RegisterPools& pools);

  /// For a member of the `InstructionSet`. Throws a `Failure`.
  const Profile& of(const Instruction& instruction);

 private:
  Profile read(const Instruction& instruction);
  std::optional<Refusal> refusal_by_kind(const Profile& profile) const;
  Cell read_slot(const Instruction& instruction, unsigned slot, const Address& address);
  const OperandRule* find_rule(const Instruction& instruction, unsigned slot, bool has_class) const;
  void add_implicit_cells(Profile& profile);
  void add_implicit(Profile& profile, const Register& named, Cell::Role role);
  void settle_access(Profile& profile, const Address& address) const;

  const TargetTable& table_;
  RegisterPools& pools_;
  const Registers& registers_;
  const InferredFlags& flags_;
  const OperandTypes& types_;
  const Record* pointer_class_;
  std::unordered_map<const Record*, unsigned> memory_bits_;
  /// By opcode.
  std::vector<std::optional<Profile>> profiles_;
};

}  // namespace tablewright
