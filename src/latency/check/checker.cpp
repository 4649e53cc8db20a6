// Each instruction is two points of a graph, its address and its value, and the address leads to
// the value. An edge runs to a point that reads something from the point that last wrote it,
// looking backwards round the loop. A snippet is serial if some path takes one step to each next
// instruction, and after a round is back at the point where it began.
//
// The two points keep a write-back apart from the data: `str x1, [x0], #8` changes x0, but not in
// a way that waits for x1.
#include "latency/check/checker.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "latency/check/accesses.h"
#include "latency/check/operand_check.h"
#include "model/instructions/instruction.h"

namespace tablewright {
namespace {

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
