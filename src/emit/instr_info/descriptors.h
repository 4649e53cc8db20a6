// The `MCInstrDesc` of each instruction, and the tables that those point into.
#pragma once

#include <compare>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emit/instr_info/subject.h"
#include "emit/tables/distinct.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction.h"
#include "model/instructions/operand_types.h"

namespace tablewright {
class FlagValues;
}  // namespace tablewright

namespace tablewright::instr_info {

/// An `MCOperandInfo`.
struct SlotInfo {
  /// An enumerator, the kind of a pointer class, or empty.
  std::string register_class;
  OperandTypes::Registers::Kind kind;
  OperandTypes::Roles roles;
  /// Such as "MCOI::OPERAND_IMMEDIATE".
  std::string type;
  std::optional<unsigned> tied_to;
  bool is_early_clobber;

  auto operator<=>(const SlotInfo&) const = default;
};

struct Descriptor {
  /// The opcode's own instruction, or the target's version of it.
  const Instruction* instruction;
  InstructionFlags flags;
  InstructionDetails details = {};
  unsigned scheduling_class = 0;
  /// In slots.
  unsigned output_count = 0;
  /// Into `Descriptors::slots`.
  unsigned first_slot = 0;
  /// Into `Descriptors::implicit_registers`, where the uses come first.
  unsigned first_implicit = 0;
  unsigned implicit_use_count = 0;
  unsigned implicit_def_count = 0;
};

struct Descriptors {
  /// By opcode.
  std::vector<Descriptor> all;
  Distinct<SlotInfo> slot_infos;
  /// Places in `slot_infos`.
  ListPool<unsigned> slots;
  ListPool<std::string> implicit_registers;
  bool has_deprecating_features = false;
  bool has_deprecation_checks = false;
  std::span<const HardwareMode> modes;
  /// For each mode, an enumerator or nothing for each of `OperandTypes::classes_by_mode`.
  std::vector<std::vector<std::string>> classes_in_mode;
  std::span<const OperandTypes::ClassByMode> classes_by_mode;
  std::vector<OperandTypes::NamedPart> named_parts;
};

/// Where the table has the slots before the implicit registers, and not after them.
constexpr Releases kSlotsComeFirst = until(kLlvm21);

/// Throws a `Failure`.
Descriptors plan_descriptors(const Target& target, const Subject& subject);

/// The tables, and the function that gives them to an `MCInstrInfo`.
void print_descriptors(const Descriptors& plan, const Subject& subject, const FlagValues& flags,
                       CodeWriter& out);
/// The type of the one structure that holds the descriptors and their lists, and its definition.
void print_table_type_21(const Descriptors& plan, const Subject& subject, CodeWriter& out);
void print_table_21(const Descriptors& plan, const Subject& subject, CodeWriter& out);
/// The elements of that structure's arrays, in every release.
void write_descriptors(const Descriptors& plan, const Subject& subject, CodeWriter& out);
void write_slots(const Descriptors& plan, CodeWriter& out);
void write_implicit_registers(const Descriptors& plan, CodeWriter& out);

/// The base of the target's `InstrInfo` class.
void print_class_declaration(const Descriptors& plan, const Subject& subject, CodeWriter& out);
void print_class_constructor(const Descriptors& plan, const Subject& subject, CodeWriter& out);

}  // namespace tablewright::instr_info
