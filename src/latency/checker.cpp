// First the operands are held to their types, then what each instruction reads and writes is worked
// out, and last the chain is followed through those.
#include "latency/checker.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <vector>

#include "base/bit_set.h"
#include "latency/target_table.h"
#include "model/assembly/assembly_string.h"
#include "model/instructions/instruction.h"
#include "model/patterns/inferred_flags.h"
#include "model/predicates/concrete_instruction.h"
#include "model/registers/units.h"
#include "model/target.h"

namespace tablewright {
namespace {

bool are_equal(const OperandValue& a, const OperandValue& b) {
  return a.kind == b.kind && a.named_register == b.named_register && a.immediate == b.immediate;
}

SnippetFault fault_at(const Instruction& instruction, unsigned slot, SnippetFault::Kind kind,
                      std::string_view complaint) {
  const OperandList& list = *instruction.operands;
  return {kind, fmt::format("slot {} of {}, in ${}, {}", slot, instruction.name,
                            list.operands[list.slots[slot].operand].name, complaint)};
}

/// Holds an instruction's operands to their types and constraints.
class OperandCheck {
 public:
  OperandCheck(const Target& target, const TargetTable& table)
      : table_(table), units_(target.part<RegisterUnits>()), reader_(target) {}

  std::optional<SnippetFault> check(const ConcreteInstruction& concrete) {
    using Kind = SnippetFault::Kind;
    const Instruction& instruction = *concrete.instruction;
    const OperandList& list = *instruction.operands;
    const std::size_t count = concrete.operands.size();
    if (count < list.slots.size() || (count > list.slots.size() && !list.is_variadic)) {
      return SnippetFault{
          Kind::kBadOperand,
          fmt::format("{} has {} slots, not {}", instruction.name, list.slots.size(), count)};
    }
    for (unsigned slot = 0; slot < list.slots.size(); ++slot) {
      if (!admits(concrete, slot)) {
        return fault_at(instruction, slot, Kind::kBadOperand, "holds what its type does not allow");
      }
      const std::optional<unsigned> tied_to =
          has_rule(instruction, slot, &OperandRule::is_tied) ? 0 : list.slots[slot].tied_to;
      if (tied_to && !are_equal(concrete.operands[slot], concrete.operands[*tied_to])) {
        return fault_at(instruction, slot, Kind::kBrokenTie, "differs from the slot it is tied to");
      }
      if (list.slots[slot].is_early_clobber && clobbers_an_input(concrete, slot)) {
        return fault_at(instruction, slot, Kind::kClobberedInput,
                        "is written early, and overlaps an input");
      }
    }
    return std::nullopt;
  }

 private:
  const std::vector<SlotDomain>& domains_of(const OperandList& list) {
    std::vector<SlotDomain>& domains = domains_[&list];
    while (domains.size() < list.slots.size())
      domains.push_back(reader_.read(list, domains.size()));
    return domains;
  }

  bool admits(const ConcreteInstruction& concrete, unsigned slot) {
    const SlotDomain& domain = domains_of(*concrete.instruction->operands)[slot];
    const OperandValue& value = concrete.operands[slot];
    if (value.kind != OperandValue::Kind::kRegister) {
      return value.kind == OperandValue::Kind::kImmediate && domain.takes_immediate;
    }
    if (value.named_register == nullptr) {
      return domain.may_be_empty || has_rule(*concrete.instruction, slot, &OperandRule::is_empty);
    }
    if (domain.register_class == nullptr) return domain.takes_register;
    return std::ranges::count(domain.members, value.named_register->number) > 0;
  }

  bool has_rule(const Instruction& instruction, unsigned slot, bool OperandRule::* kind) const {
    const OperandList& list = *instruction.operands;
    const Operand& operand = list.operands[list.slots[slot].operand];
    return std::ranges::any_of(table_.operand_rules, [&](const OperandRule& rule) {
      return rule.*kind && rule.instructions.contains(instruction.name) &&
             rule.types.contains(operand.type->name()) && rule.names.contains(operand.name);
    });
  }

  bool clobbers_an_input(const ConcreteInstruction& concrete, unsigned output) const {
    const OperandList& list = *concrete.instruction->operands;
    const Register* written = concrete.operands[output].named_register;
    for (unsigned slot = 0; slot < list.slots.size(); ++slot) {
      if (list.is_output(slot) || list.slots[slot].tied_to == output) continue;
      const Register* read = concrete.operands[slot].named_register;
      if (written != nullptr && read != nullptr && units_.overlap(written->number, read->number)) {
        return true;
      }
    }
    return false;
  }

  const TargetTable& table_;
  const RegisterUnits& units_;
  SlotDomainReader reader_;
  std::unordered_map<const OperandList*, std::vector<SlotDomain>> domains_;
};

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

/// What one concrete instruction reads and writes.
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

constexpr char kNotInAddress = ' ';
/// For a slot of an address that has no shape.
constexpr char kAnyTerm = '?';

std::string with_letters(const OperandList& list, unsigned first_slot, std::string_view letters) {
  std::string address = std::string(first_slot, kNotInAddress).append(letters);
  address.resize(list.slots.size(), kNotInAddress);
  return address;
}

/// The slots within the last brackets or parentheses of the assembly string that hold any.
std::string bracketed_slots(const Instruction& instruction) {
  const std::string none(instruction.operands->slots.size(), kNotInAddress);
  std::string last = none;
  std::string open = none;
  for (const AssemblyPiece& piece : parse_assembly_string(instruction, 0)) {
    if (piece.kind != AssemblyPiece::Kind::kText) {
      open.replace(piece.first_slot, piece.slot_count, piece.slot_count, kAnyTerm);
      continue;
    }
    for (const char letter : piece.text) {
      if (letter == '[' || letter == '(') open = none;
      if ((letter == ']' || letter == ')') && open != none) last = open;
    }
  }
  return last;
}

std::string find_address(const Instruction& instruction, const TargetTable& table,
                         bool touches_memory) {
  const OperandList& list = *instruction.operands;
  for (const Operand& operand : list.operands) {
    for (const AddressShape& shape : table.address_shapes) {
      if (!shape.types.contains(operand.type->name())) continue;
      return with_letters(list, operand.first_slot, shape.slots);
    }
  }
  for (const Operand& operand : list.operands) {
    if (!operand.is_memory()) continue;
    return with_letters(list, operand.first_slot, std::string(operand.slot_count, kAnyTerm));
  }
  return touches_memory ? bracketed_slots(instruction) : with_letters(list, 0, "");
}

/// Whether the output in `slot` is the address's own register, moved on.
bool is_write_back(const OperandList& list, const std::string& address, unsigned slot) {
  for (unsigned input = 0; input < list.slots.size(); ++input) {
    if (address[input] != kNotInAddress && list.slots[input].tied_to == slot) return true;
  }
  return false;
}

std::vector<AddressTerm> place_of(const ConcreteInstruction& concrete, const std::string& address) {
  std::vector<AddressTerm> terms;
  for (unsigned slot = 0; slot < address.size(); ++slot) {
    if (address[slot] == kNotInAddress) continue;
    const OperandValue& value = concrete.operands[slot];
    if (value.kind == OperandValue::Kind::kRegister) {
      if (value.named_register != nullptr && !value.named_register->constant) {
        terms.push_back({.named = value.named_register});
      }
    } else if (value.immediate != (address[slot] == 's' ? 1 : 0)) {
      const Record* type = concrete.instruction->operands->slots[slot].type;
      terms.push_back({.number = value.immediate, .type = type});
    }
  }
  return terms;
}

class AccessReader {
 public:
  AccessReader(const Target& target, const TargetTable& table)
      : table_(table),
        registers_(target.part<Registers>()),
        units_(target.part<RegisterUnits>()),
        flags_(target.part<InferredFlags>()) {}

  /// It must have a value for each slot.
  Accesses read(const ConcreteInstruction& concrete) {
    const Instruction& instruction = *concrete.instruction;
    if (!opcodes_.contains(&instruction)) opcodes_.emplace(&instruction, read_opcode(instruction));
    const auto& [implicit, address] = opcodes_.at(&instruction);
    const OperandList& list = *instruction.operands;

    Accesses accesses = implicit;
    accesses.place = place_of(concrete, address);
    for (unsigned slot = 0; slot < concrete.operands.size(); ++slot) {
      const Register* named = concrete.operands[slot].named_register;
      if (named == nullptr || named->constant) continue;
      const BitSet& units = units_.of(named->number);
      const bool is_extra = slot >= list.slots.size();
      // A description may list the address of a store among the outputs, though it is only read.
      if (!is_extra && address[slot] != kNotInAddress) {
        accesses.at(Stage::kAddress).reads |= units;
      } else if (is_extra ? instruction.has(InstructionFlag::kVariadicOpsAreDefs)
                          : list.is_output(slot)) {
        const bool moves_address = is_write_back(list, address, slot);
        accesses.at(moves_address ? Stage::kAddress : Stage::kValue).writes |= units;
        accesses.changed |= units;
      } else {
        accesses.at(Stage::kValue).reads |= units;
      }
    }
    return accesses;
  }

 private:
  struct Opcode {
    /// What it does whatever its operands are.
    Accesses implicit;
    /// For each slot, its letter in an `AddressShape`, or a space if it is not in the address.
    std::string address;
  };

  BitSet units_named(std::span<const std::string_view> names) const {
    BitSet units;
    for (const std::string_view name : names) {
      if (const Register* named = registers_.find(name)) units |= units_.of(named->number);
    }
    return units;
  }

  Opcode read_opcode(const Instruction& instruction) const {
    const auto is_among = [&](const std::vector<IdleRegisters>& rules, const Register& named) {
      return std::ranges::any_of(rules, [&](const IdleRegisters& rule) {
        return rule.registers.contains(named.name) && rule.instructions.contains(instruction.name);
      });
    };
    const auto carries_chain = [&](const Register& named) {
      return !named.constant && !is_among(table_.idle_registers, named);
    };
    Accesses implicit;
    for (const Record* record : instruction.implicit_uses()) {
      const Register& named = registers_.get(*record, *instruction.record);
      if (carries_chain(named)) implicit.at(Stage::kValue).reads |= units_.of(named.number);
    }
    for (const Record* record : instruction.implicit_defs()) {
      const Register& named = registers_.get(*record, *instruction.record);
      if (is_among(table_.unchanged_registers, named)) continue;
      if (carries_chain(named)) implicit.at(Stage::kValue).writes |= units_.of(named.number);
      implicit.changed |= units_.of(named.number);
    }
    for (const UnlistedRegisters& unlisted : table_.unlisted_registers) {
      if (!unlisted.instructions.contains(instruction.name)) continue;
      implicit.at(Stage::kValue).reads |= units_named(unlisted.uses);
      implicit.at(Stage::kValue).writes |= units_named(unlisted.defs);
      implicit.changed |= units_named(unlisted.defs);
    }

    const InstructionFlags flags = flags_.of(instruction);
    const bool may_load = flags.has(InstructionFlag::kMayLoad);
    const bool may_store = flags.has(InstructionFlag::kMayStore);
    if (!table_.address_arithmetic.contains(instruction.name)) {
      implicit.stores = may_store;
      implicit.loads =
          may_load && (!may_store || table_.read_modify_write.contains(instruction.name));
    }
    return {implicit, find_address(instruction, table_, may_load || may_store)};
  }

  const TargetTable& table_;
  const Registers& registers_;
  const RegisterUnits& units_;
  const InferredFlags& flags_;
  std::unordered_map<const Instruction*, Opcode> opcodes_;
};

constexpr std::array kStages{Stage::kAddress, Stage::kValue};

struct Point {
  std::size_t instruction;
  Stage stage;

  bool operator==(const Point&) const = default;
};

struct Edge {
  Point from;
  Point to;
};

/// Each instruction is two points of a graph, its address and its value, and the address leads to
/// the value. An edge runs to a point that reads something from the point that last wrote it,
/// looking backwards round the loop. A snippet is serial if some path takes one step to each next
/// instruction, and after a round is back at the point where it began.
///
/// The two points keep a write-back apart from the data: `str x1, [x0], #8` changes x0, but not in
/// a way that waits for x1.
class FlowGraph {
 public:
  explicit FlowGraph(std::span<const Accesses> round) : round_(round) {
    for (std::size_t reader = 0; reader < round.size(); ++reader) {
      for (const Stage stage : kStages) {
        for (const unsigned unit : round[reader].at(stage).reads) follow(unit, {reader, stage});
      }
      if (round[reader].loads) follow_memory(reader);
    }
  }

  /// How many steps a path from `start` can take, each to the next instruction. Only a step that
  /// closes the cycle counts as the last.
  std::size_t steps_from(Stage start) const {
    Stage earliest = start;
    for (std::size_t at = 0; at < round_.size(); ++at) {
      const std::size_t next = (at + 1) % round_.size();
      std::optional<Stage> reached;
      for (const Edge& edge : edges_) {
        if (!leaves({at, earliest}, edge) || edge.to.instruction != next) continue;
        reached = std::min(reached.value_or(Stage::kValue), edge.to.stage);
      }
      if (!reached || (next == 0 && *reached > start)) return at;
      earliest = *reached;
    }
    return round_.size();
  }

  /// By any path.
  bool leads_back_to(Point start) const {
    std::vector<Point> reached{start};
    for (std::size_t i = 0; i < reached.size(); ++i) {
      for (const Edge& edge : edges_) {
        if (!leaves(reached[i], edge)) continue;
        if (edge.to.instruction == start.instruction && edge.to.stage <= start.stage) return true;
        if (std::ranges::count(reached, edge.to) == 0) reached.push_back(edge.to);
      }
    }
    return false;
  }

 private:
  static bool leaves(Point point, const Edge& edge) {
    return edge.from.instruction == point.instruction && edge.from.stage >= point.stage;
  }

  /// The instruction `distance` before `reader`. At the whole round's length, that is itself.
  std::size_t before(std::size_t reader, std::size_t distance) const {
    return (reader + round_.size() - distance) % round_.size();
  }

  void follow(unsigned unit, Point reader) {
    for (std::size_t distance = 1; distance <= round_.size(); ++distance) {
      const std::size_t writer = before(reader.instruction, distance);
      for (const Stage stage : {Stage::kValue, Stage::kAddress}) {
        if (!round_[writer].at(stage).writes.contains(unit)) continue;
        edges_.push_back({{writer, stage}, reader});
        return;
      }
      if (round_[writer].changed.contains(unit)) return;
    }
  }

  /// Only the last store counts, since one that is written differently may still hit the place.
  void follow_memory(std::size_t reader) {
    const Accesses& load = round_[reader];
    for (std::size_t distance = 1; distance <= round_.size(); ++distance) {
      const std::size_t writer = before(reader, distance);
      const Accesses& earlier = round_[writer];
      if (earlier.changed.intersects(load.at(Stage::kAddress).reads)) return;
      if (!earlier.stores) continue;
      if (!load.place.empty() && earlier.place == load.place) {
        edges_.push_back({{writer, Stage::kValue}, {reader, Stage::kValue}});
      }
      return;
    }
  }

  std::span<const Accesses> round_;
  std::vector<Edge> edges_;
};

std::optional<SnippetFault> check_cycle(std::span<const ConcreteInstruction> instructions,
                                        const FlowGraph& graph) {
  const std::size_t steps =
      std::max(graph.steps_from(Stage::kAddress), graph.steps_from(Stage::kValue));
  if (steps == instructions.size()) return std::nullopt;
  const bool has_shorter_cycle =
      std::ranges::any_of(kStages, [&](Stage stage) { return graph.leads_back_to({0, stage}); });
  return SnippetFault{
      has_shorter_cycle ? SnippetFault::Kind::kPartnerOffCycle : SnippetFault::Kind::kNoCycle,
      fmt::format("{} does not wait for {}",
                  instructions[(steps + 1) % instructions.size()].instruction->name,
                  instructions[steps].instruction->name)};
}

}  // namespace

struct SnippetChecker::State {
  OperandCheck operands;
  AccessReader accesses;
};

SnippetChecker::SnippetChecker(const Target& target, const TargetTable& table)
    : state_(new State{{target, table}, {target, table}}) {}

SnippetChecker::~SnippetChecker() = default;

std::optional<SnippetFault> SnippetChecker::check(
    std::span<const ConcreteInstruction> instructions) {
  if (instructions.empty()) return SnippetFault{SnippetFault::Kind::kNoCycle, "it is empty"};
  std::vector<Accesses> round;
  for (const ConcreteInstruction& each : instructions) {
    if (std::optional<SnippetFault> fault = state_->operands.check(each)) return fault;
    round.push_back(state_->accesses.read(each));
  }
  return check_cycle(instructions, FlowGraph(round));
}

std::optional<SnippetFault> SnippetChecker::check(const Snippet& snippet) {
  std::vector<ConcreteInstruction> instructions;
  for (const Link& link : snippet.links) instructions.push_back(link.instruction);
  return check(instructions);
}

}  // namespace tablewright
