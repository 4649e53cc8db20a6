// Inference reads little of a node: `add` and `sub` have one type profile, and a register class
// says nothing. A source reduced to that is its skeleton, and many patterns have the same. So what
// is known forms trees of stages, whose roots are skeletons and whose edges are checks. Types are
// inferred only for a stage that no pattern has reached before.
#include "model/patterns/known_types.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <span>
#include <tuple>
#include <vector>

#include "model/ir/intrinsics.h"
#include "model/patterns/drafts/inference.h"
#include "model/patterns/patterns.h"

namespace tablewright {
namespace {

/// Nodes for which it is equal have the same rules under `NodeRules::Trust::kOnlyCertain`.
const void* certain_rules_of(const TypedNode& node) {
  const TermFacts& term = facts_of(*node.term);
  if (term.intrinsic != nullptr) return term.intrinsic->signature;
  if (term.sd_node != nullptr) return term.sd_node->profile;
  const bool says_nothing = node.is_leaf() && !node.name.empty() && !term.is_certain &&
                            term.kind != TermKind::kNumber && term.kind != TermKind::kValueType;
  return says_nothing ? nullptr : &term;
}

}  // namespace

struct KnownTypes::State {
  struct Spot {
    const TypedNode* node;
    Place first_operand = 0;
    /// In `known`.
    std::uint32_t first_value = 0;
    bool names_intrinsic = false;
  };
  struct Change {
    /// In `known`.
    std::uint32_t value;
    const TypeSet* types;

    bool operator==(const Change&) const = default;
  };
  struct Stage {
    /// What it knows beyond the stage before it.
    std::span<const Change> changes;
    /// The check that leads to it.
    Change checked = {};
    /// The first that was reached from it. Most have no other, and it lies next in memory.
    Stage* usual_next = nullptr;
  };

  explicit State(const TermTable& terms) : drafts(terms) {}

  /// Fills `spots`, `skeleton` and `known`.
  void lay_out(const TypedNode& source) {
    spots.assign(1, {&source});
    skeleton.clear();
    std::uint32_t value_count = 0;
    for (Place place = 0; place < spots.size(); ++place) {
      Spot& spot = spots[place];
      const TypedNode& node = *spot.node;
      const Place first_operand = spot.first_operand = spots.size();
      spot.first_value = value_count;
      value_count += node.type_count;
      skeleton.push_back(reinterpret_cast<std::uintptr_t>(certain_rules_of(node)));
      skeleton.push_back(std::uint64_t{node.operand_count} << 32 |
                         std::uint64_t{node.type_count} << 16 | (node.is_operator ? 2U : 0U) |
                         (node.name.empty() ? 1U : 0U));
      // A number's size narrows its type, unless it names an intrinsic.
      if (node.kind() == TermKind::kNumber && !spot.names_intrinsic) {
        skeleton.push_back(node.number);
      }
      for (const TypedNode* operand : node.operands()) spots.emplace_back().node = operand;
      if (node.term->intrinsic != nullptr) spots[first_operand].names_intrinsic = true;
    }
    known.assign(value_count, drafts.terms.sets.unknown());
  }

  /// Drafts whose types are those in `known`.
  void make_copy(bool is_settled) {
    drafts.start(*owner);
    narrowing.reset();
    for (const Spot& spot : spots) {
      const TypedNode& node = *spot.node;
      DraftNode* draft =
          drafts.make(facts_of(*node.term), node.is_operator, node.operand_count, node.type_count);
      draft->first_type = known.data() + spot.first_value;
      draft->name = node.name;
      draft->number = node.number;
      if (is_settled) draft->applied_at = narrowing.clock();
      copy.push_back(draft);
    }
    for (Place place = 0; place < spots.size(); ++place) {
      std::copy_n(copy.begin() + spots[place].first_operand, copy[place]->operand_count,
                  copy[place]->first_operand);
    }
  }

  Stage* infer_first_stage() {
    make_copy(/*is_settled=*/false);
    before = known;
    return settle();
  }

  Stage* infer_next_stage(Place place, unsigned value, Change checked) {
    if (copy.empty()) make_copy(/*is_settled=*/true);
    before = known;
    narrowing.assign({copy[place], value}, checked.types, {TypeCause::Kind::kChecked});
    return settle(checked);
  }

  Stage* settle(Change checked = {}) {
    rules.settle(*copy.front());
    changes.clear();
    for (std::uint32_t i = 0; i < known.size(); ++i) {
      if (known[i] != before[i]) changes.push_back({i, known[i]});
    }
    return arena.make(Stage{arena.copy<Change>(changes), checked});
  }

  /// Null until that check has been made at this stage.
  Stage*& stage_after(Change checked) {
    Stage*& usual = stage->usual_next;
    if (usual == nullptr || usual->checked == checked) return usual;
    return other_stages[{stage, checked.value, checked.types}];
  }

  void enter(Stage& next) {
    for (const Change& change : next.changes) known[change.value] = change.types;
    stage = &next;
  }

  absl::flat_hash_map<std::vector<std::uint64_t>, Stage*> first_stages;
  absl::flat_hash_map<std::tuple<const Stage*, std::uint32_t, const TypeSet*>, Stage*> other_stages;
  Arena arena;

  // Of the pattern at hand.
  const Record* owner = nullptr;
  /// By `Place`: level by level, so that the operands of a node are neighbours.
  std::vector<Spot> spots;
  std::vector<std::uint64_t> skeleton;
  Stage* stage = nullptr;
  std::vector<const TypeSet*> known;
  /// As `spots`. Empty until it is needed.
  std::vector<DraftNode*> copy;

  /// Kept between stages, to spare allocations.
  std::vector<const TypeSet*> before;
  std::vector<Change> changes;

  Drafts drafts;
  Narrowing narrowing{drafts};
  NodeRules rules{drafts, narrowing, NodeRules::Trust::kOnlyCertain};
};

KnownTypes::KnownTypes(const Patterns& patterns)
    : state_(std::make_unique<State>(patterns.terms())) {}

KnownTypes::~KnownTypes() = default;

KnownTypes::Place KnownTypes::start(const Pattern& pattern) {
  State& it = *state_;
  it.owner = pattern.record;
  it.copy.clear();
  it.lay_out(*pattern.source);
  State::Stage*& first = it.first_stages[it.skeleton];
  if (first == nullptr) first = it.infer_first_stage();
  it.enter(*first);
  return 0;
}

KnownTypes::Place KnownTypes::operand(Place place, unsigned i) const {
  return state_->spots[place].first_operand + i;
}

bool KnownTypes::check(Place place, unsigned value) {
  State& it = *state_;
  const State::Spot& spot = it.spots[place];
  const State::Change checked{spot.first_value + value, spot.node->type_sets()[value]};
  if (it.known[checked.value]->allows_same(*checked.types)) return false;
  State::Stage*& next = it.stage_after(checked);
  if (next == nullptr) next = it.infer_next_stage(place, value, checked);
  it.enter(*next);
  return true;
}

}  // namespace tablewright
