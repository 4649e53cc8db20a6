// SelectionDAG leaves register classes to later passes. GlobalISel must check each operand's bank
// and give each new register a class, so they are worked out from the pattern.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "model/patterns/patterns.h"
#include "model/registers/register_classes.h"

namespace tablewright::selector {

/// The generic instructions whose definitions give their operands no classes.
enum class Pseudo : std::uint8_t {
  kNone,
  /// `(COPY_TO_REGCLASS value, class)`
  kCopyToClass,
  /// `(EXTRACT_SUBREG whole, index)`
  kExtract,
  /// `(INSERT_SUBREG whole, part, index)`
  kInsert,
  /// `(SUBREG_TO_REG number, part, index)`, or after LLVM 22 without the number
  kWiden,
  /// `(REG_SEQUENCE class, part, index, part, index, ...)`
  kSequence,
};

/// `kNone` also for a node with too few operands, so that the others can be taken for granted.
Pseudo pseudo_of(const TypedNode& node);

/// Each function gives null, or nothing, if the pattern does not settle the answer. It remembers
/// answers, so use one for many patterns, and on one thread.
class ClassFinder {
 public:
  struct Split {
    const RegisterClass* whole;
    const RegisterClass* part;
  };

  ClassFinder(const Target& target, const Patterns& patterns);

  /// What a leaf names, unless that depends on the mode.
  const RegisterClass* named_by(const TypedNode& leaf) const;
  /// A class of the same bank as what the term names. A bank is taken to be the same in all modes.
  const RegisterClass* bank_of(const Term& term) const;
  /// The narrowest that has the register and holds the type.
  const RegisterClass* of_register(const Record& physical_register, const MachineType& type);

  /// Of a leaf or an instruction in a result.
  const RegisterClass* of_value(const TypedNode& node);
  /// Of an output of the outermost instruction, as far as its bank goes.
  const RegisterClass* bank_of_output(const TypedNode& instruction, unsigned output);
  const RegisterClass* of_output(const TypedNode& instruction, unsigned output);

  const SubRegisterIndex* index_named_by(const TypedNode& leaf) const;
  /// The members of a class that have the sub-register, and the class of those sub-registers.
  std::optional<Split> split(const RegisterClass& of, const SubRegisterIndex& index) const;

 private:
  /// For a value of which only the type and one sub-register are known.
  const RegisterClass* largest_with(const TypedNode& value, const TypedNode& index_leaf);

  const Target& target_;
  const Patterns& patterns_;
  const HardwareModes& modes_;
  const RegisterClasses& classes_;
  const IndexTable& indices_;
  /// By a register or an index, and a type.
  std::map<std::pair<const Record*, const MachineType*>, const RegisterClass*> chosen_;
};

}  // namespace tablewright::selector
