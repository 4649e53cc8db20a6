#include "model/patterns/drafts/draft_parser.h"

#include <algorithm>

#include "model/ir/intrinsics.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

std::string text_of(const Drafts& drafts, ValueRef value) {
  return brief_text(drafts.owner().store(), value.handle());
}

DraftNode* named(DraftNode* node, std::string_view name) {
  if (!name.empty()) node->name = name;
  return node;
}

}  // namespace

DraftNode* DraftParser::parse(ValueRef value, std::string_view name) {
  if (const Record* record = value.as_record()) {
    const TermFacts& term = drafts_.terms[*record];
    const bool is_operator = term.kind == TermKind::kFragment ||
                             (term.kind == TermKind::kSdNode && term.intrinsic == nullptr);
    return named(is_operator ? make_operator(term, 0) : drafts_.make_leaf(term), name);
  }
  const std::optional<Dag> dag = value.as_dag();
  return dag ? parse_dag(*dag, name) : parse_constant(value, name);
}

DraftNode* DraftParser::parse_constant(ValueRef value, std::string_view name) {
  if (value.is_unset()) {
    if (name.empty()) drafts_.refuse("bad-pattern-leaf", "'?' needs a name, as in '?:$x'");
    return named(drafts_.make_leaf(drafts_.terms.unset), name);
  }
  const std::optional<std::int64_t> number = value.as_number();
  if (!number) {
    drafts_.refuse("bad-pattern-leaf", "{} is neither a record, a number nor a dag",
                   text_of(drafts_, value));
  }
  if (!name.empty()) {
    drafts_.refuse("named-number", "the number {} cannot have the name '${}'", *number, name);
  }
  DraftNode* leaf = drafts_.make_leaf(drafts_.terms.number);
  leaf->number = *number;
  return leaf;
}

DraftNode* DraftParser::parse_dag(const Dag& dag, std::string_view name) {
  const Drafts::Level level(drafts_);
  const ValueRef head = dag.op();
  const Record* record = head.as_record();
  if (record == nullptr) {
    // A list of types casts a node with several results.
    if (const auto types = head.as_list()) return parse_cast(dag, name, *types);
    drafts_.refuse("bad-pattern-operator", "{} cannot be an operator", text_of(drafts_, head));
  }
  const TermFacts& term = drafts_.terms[*record];
  if (term.kind == TermKind::kValueType) return parse_cast(dag, name, {&head, 1});

  const std::size_t first = term.intrinsic != nullptr ? 1 : 0;
  DraftNode* node = make_operator(term, first + dag.size());
  if (term.intrinsic != nullptr) {
    node->operands()[0] = drafts_.make_leaf(drafts_.terms.number);
    node->operands()[0]->number = term.intrinsic_number;
  }
  for (std::size_t i = 0; i < dag.size(); ++i) {
    node->operands()[first + i] = parse(dag.argument(i), dag.name(i));
  }
  if (term.complex != nullptr) bind_operands(*node);
  return named(named(node, name), dag.op_label());
}

DraftNode* DraftParser::parse_cast(const Dag& dag, std::string_view name,
                                   std::span<const ValueRef> types) {
  if (dag.size() != 1) {
    drafts_.refuse("cast-operand-count", "{} is a cast, and needs exactly one operand",
                   text_of(drafts_, dag.value()));
  }
  if (!name.empty()) {
    drafts_.refuse("named-cast", "the name '${}' belongs inside the cast {}", name,
                   text_of(drafts_, dag.value()));
  }
  DraftNode* node = parse(dag.argument(0), dag.name(0));
  if (types.empty() || types.size() != node->type_count) {
    drafts_.refuse("cast-type-count",
                   "a cast needs a type for each result of '{}', which has {}, but it gives {}",
                   brief_text(*node), node->type_count, types.size());
  }
  for (unsigned i = 0; i < types.size(); ++i) {
    const Record* type = types[i].as_record();
    const TermFacts& term = type != nullptr ? drafts_.terms[*type] : drafts_.terms.unset;
    if (term.kind != TermKind::kValueType) {
      drafts_.refuse("not-a-value-type", "a cast needs a value type where it has {}",
                     text_of(drafts_, types[i]));
    }
    narrowing_.meet({node, i}, term.leaf_types, {TypeCause::Kind::kCast});
  }
  return node;
}

DraftNode* DraftParser::make_operator(const TermFacts& term, std::size_t operand_count) {
  switch (term.kind) {
    case TermKind::kFragment:
    case TermKind::kSet:
      break;
    case TermKind::kSdNode:
      if (side_ == Side::kSource || term.may_be_in_result) break;
      drafts_.refuse("source-in-result", "the result needs an instruction in place of '{}'",
                     term.intrinsic != nullptr ? term.intrinsic->name.record->name() : term.name);
    case TermKind::kInstruction:
    case TermKind::kTransform:
      if (side_ == Side::kResult) break;
      drafts_.refuse("result-in-source", "'{}' cannot be matched; it belongs in a result",
                     term.name);
    default:
      if (term.complex != nullptr) break;
      drafts_.refuse(
          "bad-pattern-operator",
          "'{}' cannot be an operator; it is no SDNode, fragment, intrinsic or instruction",
          term.name);
  }
  return drafts_.make(term, true, operand_count, term.value_count);
}

void DraftParser::bind_operands(const DraftNode& complex) {
  for (std::size_t i = 0; i < complex.operand_count; ++i) {
    const std::string_view name = complex.operands()[i]->name;
    if (name.empty()) {
      drafts_.refuse("complex-pattern-operand", "operand {} of '{}' needs a name", i,
                     complex.term->name);
    }
    const auto known = std::ranges::find(bindings_, name, &Binding::name);
    if (known == bindings_.end()) {
      if (bindings_.size() == limits::kPatternNames) drafts_.refuse_size("names", bindings_.size());
      bindings_.push_back({name, complex.term, i});
    } else if (known->complex != complex.term || known->position != i) {
      drafts_.refuse("complex-pattern-operand",
                     "'${}' cannot be both operand {} of '{}' and operand {} of '{}'", name,
                     known->position, known->complex->name, i, complex.term->name);
    }
  }
}

}  // namespace tablewright
