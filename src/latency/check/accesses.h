// What one concrete instruction reads and writes, as the checker sees it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/bit_set.h"
#include "model/predicates/concrete_instruction.h"

namespace tablewright {

class InferredFlags;
class Registers;
class RegisterUnits;
class Target;
struct Record;
struct TargetTable;

/// An instruction works out its address, if it has one, and then everything else.
enum class Stage : std::uint8_t { kAddress, kValue };

/// One slot's share of an address.
struct AddressTerm {
  const Register* named = nullptr;
  std::int64_t number = 0;
  /// Of a number, since one type may count bytes and another words.
  const Record* type = nullptr;

  bool operator==(const AddressTerm&) const = default;
};

struct Accesses {
  /// The register units that can carry a chain.
  struct Units {
    BitSet reads;
    BitSet writes;
  };

  std::array<Units, 2> stages;
  /// Every unit that it writes.
  BitSet changed;
  bool loads = false;
  bool stores = false;
  /// Without the terms that add nothing. Empty if the operands do not give it.
  std::vector<AddressTerm> place;

  const Units& at(Stage stage) const { return stages[static_cast<std::size_t>(stage)]; }
  Units& at(Stage stage) { return stages[static_cast<std::size_t>(stage)]; }
};

class AccessReader {
 public:
  AccessReader(const Target& target, const TargetTable& table);

  /// It must have a value for each slot.
  Accesses read(const ConcreteInstruction& concrete);

 private:
  struct Opcode {
    /// What it does whatever its operands are.
    Accesses implicit;
    /// For each slot, its letter in an `AddressShape`, or a space if it is not in the address.
    std::string address;
  };

  Opcode read_opcode(const Instruction& instruction) const;

  const TargetTable& table_;
  const Registers& registers_;
  const RegisterUnits& units_;
  const InferredFlags& flags_;
  std::unordered_map<const Instruction*, Opcode> opcodes_;
};

}  // namespace tablewright
