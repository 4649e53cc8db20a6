// Reading patterns from start to end: fragments, default operands, and then the patterns that use
// them.
#include "model/patterns/patterns.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <unordered_set>

#include "model/instructions/instruction_set.h"
#include "model/patterns/drafts/workbench.h"
#include "model/patterns/pattern_crew.h"
#include "model/patterns/pattern_list.h"
#include "model/patterns/selecting_patterns.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using Side = DraftParser::Side;

/// The dag must be `(ops node:$a, ...)`, with the names of the placeholders in the trees.
void check_operands(const Drafts& drafts, const NodePredicate& fragment, const DraftTrees& trees) {
  const Dag list = fragment.record->get_dag("Operands");
  if (!list.has_op("ops") && !list.has_op("ins") && !list.has_op("outs")) {
    drafts.refuse("fragment-operands", "the list of operands must start with 'ops'");
  }
  std::vector<std::string_view> unlisted;
  const NamedNodes names(drafts, trees);
  for (const NamedNodes::Group& group : names.groups()) {
    const auto stands_in = [](const DraftNode* node) { return is_placeholder(node->kind()); };
    if (std::ranges::any_of(group.nodes, stands_in)) unlisted.push_back(group.name);
  }
  for (std::size_t i = 0; i < list.size(); ++i) {
    const Record* type = list.argument(i).as_record();
    if (type == nullptr || type->name() != "node" || list.name(i).empty()) {
      drafts.refuse("fragment-operands", "operand {} must have the form 'node:$name'", i);
    }
    if (std::erase(unlisted, list.name(i)) == 0) {
      drafts.refuse("fragment-operands", "'${}' is listed twice, or no alternative has 'node:${}'",
                    list.name(i), list.name(i));
    }
  }
  if (!unlisted.empty()) {
    drafts.refuse("unknown-fragment-operand", "'${}' is used, but is not among the operands",
                  unlisted.front());
  }
}

void keep_trees(Workbench& bench, NodePredicate& fragment, const DraftTrees& trees) {
  absl::InlinedVector<const TypedNode*, 4> frozen;
  for (const DraftNode* tree : trees) frozen.push_back(bench.store.freeze(*tree));
  fragment.trees = bench.store.arena.copy<const TypedNode*>(frozen);
}

void parse(Workbench& bench, NodePredicate& fragment, Side side) {
  DraftParser parser = bench.parser(side);
  DraftTrees trees;
  for (const ValueRef tree : fragment.record->get_list("Fragments")) {
    trees.push_back(parser.parse(tree));
  }
  check_operands(bench.drafts, fragment, trees);
  const TermFacts& transform = bench.drafts.terms[fragment.record->get_record("OperandTransform")];
  if (transform.transform != nullptr && !transform.transform->code.empty()) {
    for (DraftNode* tree : trees) tree->marks = bench.store.with_transform(tree->marks, &transform);
  }
  keep_trees(bench, fragment, trees);
}

void complete(Workbench& bench, NodePredicate& fragment) {
  DraftTrees written;
  for (const TypedNode* tree : fragment.trees) written.push_back(bench.inliner.thaw(*tree));
  DraftTrees trees = bench.inliner.expand(written);
  bench.narrowing.is_lenient = true;
  bench.inference.infer(trees);
  keep_trees(bench, fragment, trees);
}

/// A depth-first search through the fragments that fragments use.
class CycleFinder {
 public:
  void visit(const NodePredicate& fragment) {
    if (const auto known = is_open_.find(&fragment); known != is_open_.end()) {
      if (!known->second) return;
      fail(fragment.record->error("recursive-fragment", "fragment '{}' contains itself",
                                  fragment.name));
    }
    is_open_[&fragment] = true;
    for (const TypedNode* tree : fragment.trees) visit(*tree);
    is_open_[&fragment] = false;
  }

 private:
  /// Inlining refuses what lies deeper than this goes.
  void visit(const TypedNode& node) {
    if (depth_ > limits::kPatternDepth) return;
    ++depth_;
    if (const NodePredicate* used = facts_of(*node.term).fragment) visit(*used);
    for (const TypedNode* operand : node.operands()) visit(*operand);
    --depth_;
  }

  std::unordered_map<const NodePredicate*, bool> is_open_;
  std::size_t depth_ = 0;
};

/// Gives each fragment for that side its trees: parsed, inlined, and typed as far as they say by
/// themselves. Those for results are of class `OutPatFrag`. Throws a `Failure`.
void read_fragments(const RecordSet& records, TermTable& terms, Workbench& bench, Side side) {
  const Class* for_results = records.find_class("OutPatFrag");
  Diagnostics diagnostics;
  const auto for_each_fragment = [&](auto work) {
    for (NodePredicate& fragment : terms.fragments) {
      if (fragment.record->is_a(for_results) != (side == Side::kResult)) continue;
      if (diagnostics.is_full()) break;
      bench.start(*fragment.record);
      try {
        work(fragment);
      } catch (const Failure&) {
        bench.attempt_traced(*fragment.record, diagnostics, [&] { work(fragment); });
      }
    }
    diagnostics.fail_on_errors();
  };
  for_each_fragment([&](NodePredicate& fragment) { parse(bench, fragment, side); });
  CycleFinder cycles;
  for (const NodePredicate& fragment : terms.fragments) cycles.visit(fragment);
  // In order of name, as in the reference: one that is still as written is inlined all the same.
  for_each_fragment([&](NodePredicate& fragment) { complete(bench, fragment); });
}

using DefaultOperands = absl::flat_hash_map<const Record*, std::vector<const TypedNode*>>;

std::vector<const TypedNode*> read_defaults(Workbench& bench, const Dag& values) {
  std::vector<const TypedNode*> nodes;
  DraftParser parser = bench.parser(Side::kResult);
  for (std::size_t i = 0; i < values.size(); ++i) {
    DraftNode* tree = parser.parse(values.argument(i), values.name(i));
    bench.inference.infer_operand(*tree);
    if (const auto value = TypeInference::find_undecided({&tree, 1})) {
      fail(explain_ambiguity(bench.drafts, *value, "default"));
    }
    nodes.push_back(bench.store.freeze(*tree));
  }
  return nodes;
}

DefaultOperands read_default_operands(const RecordSet& records, Workbench& bench) {
  DefaultOperands defaults;
  Diagnostics diagnostics;
  for (const Record* type : records.derived_from("OperandWithDefaultOps")) {
    bench.attempt_traced(*type, diagnostics, [&] {
      const std::optional<Dag> values = bench.drafts.terms.default_values(*type);
      if (values) defaults[type] = read_defaults(bench, *values);
    });
  }
  diagnostics.fail_on_errors();
  return defaults;
}

}  // namespace

struct Patterns::State {
  explicit State(const Target& target)
      : terms(target), stores(target.part<ThreadBudget>().threads()) {}

  /// Each step needs those before it: fragments for results and other patterns use instructions,
  /// whose own patterns say how many results they have.
  template <typename ReadRecords>
  std::vector<const WrittenPattern*> read(const Target& target, ReadRecords read_records) {
    using Kind = WrittenPatternReader::Kind;
    const RecordSet& records = target.records();
    PatternCrew crew(records, terms, stores);
    read_fragments(records, terms, crew.bench(), Side::kSource);
    crew.number_scopes();
    defaults = read_default_operands(records, crew.bench());
    read_records(crew, instructions_with_patterns(target), Kind::kInstruction);
    read_fragments(records, terms, crew.bench(), Side::kResult);
    crew.number_scopes();
    read_records(crew, records.derived_from("Pattern"), Kind::kPattern);
    untyped = std::move(crew.untyped);
    return std::move(crew.patterns);
  }

  TermTable terms;
  /// One for each thread.
  std::vector<NodeStore> stores;
  DefaultOperands defaults;
  PatternList list;
  std::vector<UntypedPattern> untyped;
  std::optional<InferredFlags> flags;
  std::vector<const Record*> left_out;
};

Patterns::Patterns(const Target& target) : state_(std::make_unique<State>(target)) {
  state_->list = list_patterns(target, state_->read(target, std::mem_fn(&PatternCrew::read)));
  state_->flags.emplace(target, std::exchange(state_->list.selections, {}));
}

Patterns::Patterns(const Target& target, std::span<const Record* const> chosen,
                   Diagnostics& diagnostics)
    : state_(std::make_unique<State>(target)) {
  const std::unordered_set<const Record*> wanted(chosen.begin(), chosen.end());
  const std::unordered_set<const Record*> used = records_in_results(target.records(), chosen);
  const auto read_some = [&](PatternCrew& crew, std::span<const Record* const> records, auto kind) {
    for (const Record* record : records) {
      const auto read = [&] { crew.read({&record, 1}, kind); };
      if (wanted.contains(record)) {
        if (!diagnostics.attempt(read)) state_->left_out.push_back(record);
      } else if (used.contains(record)) {
        // Only for the number of its results.
        const std::size_t count = crew.patterns.size();
        Diagnostics().attempt(read);
        crew.patterns.resize(count);
      }
    }
  };
  state_->list = list_patterns(target, state_->read(target, read_some));
  state_->flags = InferredFlags::as_written(target);
}

Patterns::~Patterns() = default;

std::span<const Pattern> Patterns::all() const { return state_->list.patterns; }
std::span<const Pattern> Patterns::for_selection_dag() const {
  return state_->list.across_modes.empty() ? all() : state_->list.across_modes;
}

std::span<const UntypedPattern> Patterns::untyped() const { return state_->untyped; }
std::span<const Record* const> Patterns::left_out() const { return state_->left_out; }
const Term& Patterns::term(const Record& record) const { return state_->terms[record]; }
const TermTable& Patterns::terms() const { return state_->terms; }
const MachineTypes& Patterns::types() const { return state_->terms.sets.types; }
std::span<const NodePredicate> Patterns::node_predicates() const { return state_->terms.fragments; }
const InferredFlags& Patterns::flags() const { return *state_->flags; }

const TypedSdNode& Patterns::sd_node(std::string_view name) const {
  return state_->terms.sd_node(name);
}

std::span<const TypedNode* const> Patterns::default_operands(const Record& operand_type) const {
  const auto found = state_->defaults.find(&operand_type);
  if (found == state_->defaults.end()) return {};
  return found->second;
}

unsigned Patterns::result_count(const Instruction& instruction) const {
  return state_->terms.result_count(instruction);
}

unsigned Patterns::first_overridable(const Instruction& instruction) const {
  const TermFacts& term = state_->terms[*instruction.record];
  return term.instruction != nullptr ? state_->terms.first_overridable(term)
                                     : instruction.operands->operands.size();
}

}  // namespace tablewright
