// Conditions on one instruction: the classes of TargetInstrPredicate.td, as plain data.
//
//     CheckAll<[CheckOpcode<[XOR]>, CheckNot<CheckSameRegOperand<1, 2>>]>
//
// is a `kAll` with two operands. Nodes are shared as their records are, and there are no cycles.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct InstrStatement;
struct Record;

/// What a predicate is asked of. The compiler has the first, and the assembler and llvm-mca the
/// second, for which some predicates mean something else.
enum class InstrForm : std::uint8_t { kMachineInstr, kMCInst };

/// A record of class `MCInstPredicate`. Each kind lists the members that it uses.
struct InstrPredicate {
  enum class Kind : std::uint8_t {
    kTrue,
    kFalse,
    kNot,                // operands: one
    kAll,                // operands: one or more
    kAny,                // operands: one or more
    kOpcodeIn,           // opcodes: one or more
    kPseudoIn,           // opcodes: one or more. False of an MCInst.
    kSlotCountIs,        // number
    kIsRegister,         // slot
    kIsVirtualRegister,  // slot
    kIsImmediate,        // slot
    kIsNoRegister,       // slot, mapper
    kSameRegister,       // slot, other_slot
    kRegisterIs,         // slot, mapper, named_register, text: its namespace
    kRegisterIsSet,      // slot, mapper
    kImmediateIs,        // slot, mapper, number
    kImmediateIsNamed,   // slot, mapper, text: a C++ constant
    kImmediateBelow,     // slot, mapper, number
    kImmediateAbove,     // slot, mapper, number
    kImmediateIsSet,     // slot, mapper
    kCode,               // text: a C++ expression. False of an MCInst.
    kFunction,           // function, mc_function
    kMethod,             // function, mc_function, text: the `TargetInstrInfo` to call it on
    kDefinedFunction,    // function, body. A `TIIPredicate`.
  };

  Kind kind = Kind::kFalse;
  const Record* record = nullptr;
  std::vector<const InstrPredicate*> operands;
  std::vector<const Record*> opcodes;
  unsigned slot = 0;
  unsigned other_slot = 0;
  /// The C++ function that the operand goes through before it is tested, or empty.
  std::string_view mapper;
  std::int64_t number = 0;
  const Record* named_register = nullptr;
  std::string_view text;
  /// For a `MachineInstr`, and for an `MCInst`.
  std::string_view function;
  std::string_view mc_function;
  const InstrStatement* body = nullptr;
};

/// A record of class `MCStatement`: it returns a predicate's answer, or switches on the opcode.
struct InstrStatement {
  struct Case {
    std::vector<const Record*> opcodes;
    const InstrStatement* body;
  };

  /// Null for a switch.
  const InstrPredicate* answer = nullptr;
  std::vector<Case> cases;
  const InstrStatement* otherwise = nullptr;
};

/// A part of `Target`: every `MCInstPredicate`. A malformed one is an error only to its users.
class InstrPredicates {
 public:
  explicit InstrPredicates(const Target& target);
  InstrPredicates(const InstrPredicates&) = delete;
  InstrPredicates& operator=(const InstrPredicates&) = delete;
  ~InstrPredicates();

  /// Throws a `Failure` if the record is no `MCInstPredicate`, or is malformed.
  const InstrPredicate& of(const Record& record) const;

 private:
  class Reader;

  std::unique_ptr<const Reader> reader_;
};

/// A part of `Target`: the `TIIPredicate`s, which become functions of its `InstrInfo` class.
/// Building it checks that no two have the same name.
class PredicateFunctions {
 public:
  explicit PredicateFunctions(const Target& target);

  /// Each is a `kDefinedFunction`. In natural order of their records' names.
  std::span<const InstrPredicate* const> all() const { return all_; }

 private:
  std::vector<const InstrPredicate*> all_;
};

/// A field that holds the index of an operand, and one that lists instructions. Both throw a
/// `Failure` at the record.
unsigned read_slot(const Record& record, std::string_view field);
std::vector<const Record*> read_opcodes(const Record& record, std::string_view field);

}  // namespace tablewright
