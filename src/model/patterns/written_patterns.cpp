#include "model/patterns/written_patterns.h"

#include <algorithm>

#include "model/instructions/instruction.h"
#include "model/patterns/drafts/named_values.h"
#include "model/patterns/terms/operators.h"
#include "model/patterns/variants.h"

namespace tablewright {
namespace {

using Side = DraftParser::Side;

std::vector<ValueRef> list_of(const FieldKey& key, const Record& record, std::string_view field) {
  std::optional<std::vector<ValueRef>> list = key.find(record).as_list();
  return list ? std::move(*list) : record.get_list(field);
}

}  // namespace

void refuse_pattern_count(const Record& record) {
  fail(record.error("pattern-count-limit",
                    "with alternatives, variants and modes there are over {} patterns",
                    limits::kPatterns));
}

void WrittenPatternReader::read(const Record& record, Kind kind) {
  yield.patterns.clear();
  yield.untyped.clear();
  yield.is_malformed = false;
  kind == Kind::kInstruction ? read_instruction(record) : read_pattern(record);
}

void WrittenPatternReader::read_instruction(const Record& record) {
  const std::vector<ValueRef> written = list_of(own_patterns_, record, "Pattern");
  if (std::ranges::any_of(written, [&](ValueRef it) { return null_fragments_.are_in(it); })) return;
  yield.is_malformed = true;
  const TermFacts& instruction = terms_[record];
  if (instruction.kind != TermKind::kInstruction) {
    bench.drafts.refuse("bad-pattern-operator",
                        "an instruction cannot also be a fragment or a node");
  }
  DraftParser parser = bench.parser(Side::kSource);
  DraftTrees trees;
  for (const ValueRef tree : written) trees.push_back(parser.parse(tree));
  NamedValues bindings(bench);
  for (DraftNode* tree : trees) {
    if (tree->type_count != 0) {
      bench.drafts.refuse("unset-value", "'{}' gives a value, so it belongs in a 'set'",
                          brief_text(*tree));
    }
    bindings.add(*tree);
  }
  const NamedValues::OwnResult result = bindings.apply(instruction);
  terms_.set_result_count(*instruction.instruction, result.order.size());
  yield.is_malformed = false;

  const std::size_t count =
      trees.size() - std::count_if(trees.begin() + 1, trees.end(), is_implicit);
  if (count > 1) {
    bench.drafts.refuse("several-sources", "a selector can match one tree, and not {}", count);
  }
  DraftNode* source = trees.front();
  if (source->kind() == TermKind::kSet && !is_implicit(source)) source = source->operands().back();
  complete(source, result.tree, {bindings.set_registers, result.order});
}

void WrittenPatternReader::read_pattern(const Record& record) {
  const ValueRef written = source_.get_dag(record).value();
  if (null_fragments_.are_in(written)) return;
  DraftNode* source = bench.parser(Side::kSource).parse(written);
  const std::vector<ValueRef> results = list_of(results_, record, "ResultInstrs");
  if (results.empty()) return;
  DraftNode* result = bench.parser(Side::kResult).parse(results.front());
  if (results.size() > 1) {
    bench.drafts.refuse("several-results", "the result must be one tree, and not {}",
                        results.size());
  }
  NamedValues bindings(bench);
  bindings.add(*source);
  complete(source, result, {bindings.set_registers, {}, is_hidden_.get_bit(record)});
}

void WrittenPatternReader::complete(DraftNode* source, DraftNode* result, const Extras& extras) {
  DraftTrees sources = bench.inliner.expand({&source, 1});
  DraftTrees results = bench.inliner.expand({&result, 1});
  if (results.size() != 1) {
    bench.drafts.refuse("several-results", "the result must be one tree, without alternatives");
  }
  bench.inference.infer_pattern(sources, results.front(), extras.result_order);
  if (spell_out_transforms(bench, results.front())) bench.inference.infer(results);
  if (!is_fully_typed(*results.front())) return;

  const Record& record = bench.drafts.owner();
  const std::optional<std::int64_t> added = added_complexity_.find(record).as_int();
  Arena& arena = bench.store.arena;
  WrittenPattern written{
      .pattern = {.record = &record,
                  .result = bench.store.freeze(*results.front()),
                  .set_registers = arena.copy(extras.set_registers),
                  .result_order = arena.copy(extras.result_order),
                  .id = record.id,
                  .is_hidden_from_global_isel = extras.is_hidden_from_global_isel},
      .predicates = predicates_.find(record).handle(),
      .added_complexity =
          checked_complexity(added ? *added : record.get_int("AddedComplexity"), record)};
  const NamedNodes used(bench.drafts, results);
  for (DraftNode* alternative : sources) {
    if (!is_fully_typed(*alternative)) continue;
    const TypedNode& frozen = *bench.store.freeze(*alternative);
    if (frozen.term->complex != nullptr && frozen.term->complex->roots.empty()) {
      bench.drafts.refuse("complex-pattern-root",
                          "'{}' is the root, so it must list the nodes that it can match",
                          frozen.term->name);
    }
    check_names(alternative, used);
    written.pattern.source = &frozen;
    written.variants = arena.copy<const TypedNode*>(variants_of(frozen, bench.drafts, bench.store));
    bench.drafts.count(written.variants.size());
    yield.patterns.push_back(written);
  }
}

/// False if nothing has said what type some value has. As in the reference, such a pattern is left
/// out without an error, since LLVM's own targets have some; never_selected.td pins that.
bool WrittenPatternReader::is_fully_typed(const DraftNode& tree) {
  if (!std::ranges::all_of(tree.types(), &TypeSet::is_possible)) {
    if (yield.untyped.empty()) yield.untyped = brief_text(tree);
    return false;
  }
  return std::ranges::all_of(tree.operands(),
                             [&](const DraftNode* it) { return is_fully_typed(*it); });
}

void WrittenPatternReader::check_names(DraftNode* source, const NamedNodes& used) const {
  const Drafts& drafts = bench.drafts;
  const NamedNodes matched(drafts, {&source, 1});
  for (const NamedNodes* names : {&matched, &used}) {
    for (const auto& [name, nodes] : names->groups()) {
      for (const DraftNode* node : std::span(nodes).subspan(1)) {
        if (std::ranges::equal(node->types(), nodes.front()->types(), {}, &TypeSet::plain,
                               &TypeSet::plain)) {
          continue;
        }
        drafts.refuse("inconsistent-name", "'{}' and '{}' have one name but different types",
                      brief_text(*nodes.front()), brief_text(*node));
      }
    }
  }
  for (const NamedNodes::Group& group : used.groups()) {
    if (matched.find(group.name) != nullptr) continue;
    drafts.refuse("unmatched-name", "the result uses '${}', which the alternative '{}' lacks",
                  group.name, brief_text(*source));
  }
  for (const auto& [name, nodes] : matched.groups()) {
    if (nodes.size() > 1 || used.find(name) != nullptr) continue;
    drafts.refuse("unused-name", "the source names '${}', but the result does not use it", name);
  }
}

}  // namespace tablewright
