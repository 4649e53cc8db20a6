// All that -gen-register-info prints, and the functions that print it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/release.h"
#include "emit/cpp/arrays.h"
#include "emit/tables/string_tables.h"
#include "model/registers/conventions.h"
#include "model/registers/lane_masks.h"
#include "model/registers/pressure.h"
#include "model/registers/register_classes.h"
#include "model/registers/registers_by_mode.h"
#include "model/registers/units.h"

namespace tablewright {

class FlagValues;
struct ClassFormat;

/// The lists that an `MCRegisterDesc` points into.
struct RegisterLists {
  /// A descriptor holds a register's first unit in these low bits, below the offset of the rest.
  static constexpr unsigned kUnitBits = 12;

  /// Each register gives three in turn: its sub-registers, its super-registers and its units after
  /// the first. They hold each step from the number before, so that similar registers share them.
  SequenceTable<std::vector<std::int16_t>> steps;
  /// By register, from the first: the indices of its sub-registers, and the lanes of its units.
  SequenceTable<std::vector<IndexNumber>> indices;
  SequenceTable<std::vector<LaneMask>> lanes;

  /// Where a register's three lists start in `steps`.
  unsigned subs_offset(RegisterNumber number) const { return steps.offset(3 * number - 3); }
  unsigned supers_offset(RegisterNumber number) const { return steps.offset(3 * number - 2); }
  unsigned units_offset(RegisterNumber number) const { return steps.offset(3 * number - 1); }
};

struct RegisterInfoPlan {
  RegisterInfoPlan(const Target& target, const FlagValues& given_flags);

  Release release;
  const FlagValues& flags;
  std::string_view target_name;
  const HardwareModes& modes;
  const SubRegisters& families;
  const SuperRegisters& supers;
  const Registers& registers;
  const RegisterUnits& units;
  const RegisterClasses& classes;
  const ClassWholes& wholes;
  const IndexTable& indices;
  const LaneMasks& lanes;
  const UnitWeights& weights;
  const RegisterPressure& pressure;
  const SubRegisterClasses& sub_register_classes;
  const DwarfNumbers& dwarf;
  const CalleeSavedRegisters& callee_saved;
  const RegistersByMode& registers_by_mode;
  const ValueTypes& types;
  /// It ends each list of types.
  const ValueType& other_type;
  /// What the table of extents has for one that is unknown, or too large for it.
  unsigned unknown_extent;
  std::vector<const Record*> alternative_names;
  RegisterLists lists;
  /// By class, the indices of its `wholes`.
  SequenceTable<std::vector<IndexNumber>> whole_indices;
  /// The classes that can be a register's base class, the preferred first.
  std::vector<const RegisterClass*> base_classes;

  BitExtent extent_of(const SubRegisterIndex& index, unsigned mode) const {
    const BitExtent extent = index.extents[mode];
    return {std::min(extent.offset, unknown_extent), std::min(extent.size, unknown_extent)};
  }
  const ClassFormat& class_format() const;
  /// The generated subclass of `TargetRegisterInfo`.
  std::string class_name() const { return std::string(target_name) + "GenRegisterInfo"; }
  /// The namespace of the `TargetRegisterClass` objects.
  std::string_view class_scope() const { return classes.all().front().traits.scope; }
};

/// The text of -register-info-debug.
std::string describe_registers(const RegisterInfoPlan& plan);

// The two parts that hold tables.
void print_mc_registers(const RegisterInfoPlan& plan, CodeWriter& out);
void print_target_registers(const RegisterInfoPlan& plan, CodeWriter& out);

// The larger sections of the second.
void print_index_functions(const RegisterInfoPlan& plan, CodeWriter& out);
void print_pressure_functions(const RegisterInfoPlan& plan, CodeWriter& out);

// mc_registers.cpp has the rest, which both parts need.

enum class DwarfTables : std::uint8_t { kDefine, kDeclare };
void print_dwarf_tables(const RegisterInfoPlan& plan, DwarfTables what, CodeWriter& out);
/// The call that hands the tables to an `MCRegisterInfo`, and those for its DWARF flavours.
/// `receiver` goes before each: "RI->", or nothing. `classes` is a format for the first class's
/// address, given the target's name.
void print_mc_initialisation(const RegisterInfoPlan& plan, std::string_view receiver,
                             std::string_view classes, CodeWriter& out);

/// Writes the names of `things` as `declaration = ...;`, and gives their offsets.
template <typename Things>
StringTable print_names(const RegisterInfoPlan& plan, const Things& things,
                        std::string_view declaration, CodeWriter& out) {
  std::vector<std::string_view> names;
  for (const auto& thing : things) names.emplace_back(thing.name);
  StringTable table(std::move(names));
  print_string_table(out, table, declaration, plan.flags, plan.release);
  return table;
}

/// How the member functions that take a register unit spell it.
struct UnitSpelling {
  std::string_view type;
  std::string_view number;
};
constexpr ByRelease<UnitSpelling> kUnitSpelling{
    {kLlvm21, {"unsigned", "RegUnit"}},
    {kNewestLlvm, {"MCRegUnit", "static_cast<unsigned>(RegUnit)"}}};
/// Where there is a `reverseComposeSubRegIndicesImpl`.
constexpr Releases kReversesCompositions = after(kLlvm20);
/// Where there is an `isGeneralPurposeRegisterClass`.
constexpr Releases kTellsGeneralClasses = after(kLlvm19);

/// Spells a register's number as its enumerator.
inline auto enumerators(const Registers& registers) {
  return [&](RegisterNumber number) -> std::string_view { return registers[number].enumerator; };
}

/// The first `count` bits of a set, as hexadecimal words of `width` bits, the lowest first.
void write_bits(CodeWriter& out, const BitSet& bits, unsigned count, unsigned width);
/// "LaneBitmask(0x...)"
std::string lanes_text(LaneMask lanes);

}  // namespace tablewright
