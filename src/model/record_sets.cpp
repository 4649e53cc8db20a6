#include "model/record_sets.h"

#include "base/limits.h"
#include "base/names.h"
#include "model/set_operators.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

/// Counts a level of nesting for as long as it lives.
class Level {
 public:
  Level(std::size_t& depth, const Record& owner) : depth_(depth) {
    if (depth_ == limits::kEvaluationDepth) {
      fail(owner.error("set-too-deep", "sets are nested more than {} deep", depth_));
    }
    ++depth_;
  }
  Level(const Level&) = delete;
  Level& operator=(const Level&) = delete;
  ~Level() { --depth_; }

 private:
  std::size_t& depth_;
};

}  // namespace

void OrderedSet::add(const Record& record) {
  if (members_.insert(&record).second) order_.push_back(&record);
}

void OrderedSet::add(std::span<const Record* const> records) {
  for (const Record* record : records) add(*record);
}

OrderedSet SetExpression::operands(std::size_t first, std::size_t count) const {
  OrderedSet set;
  for (std::size_t i = 0; i < count; ++i) algebra.evaluate(dag.argument(first + i), owner, set);
  return set;
}

void SetExpression::reject(std::string_view code, std::string_view problem) const {
  fail(owner.error(code, "in {}: {}", brief_text(*owner.store, dag.value().handle()), problem));
}

SetAlgebra::SetAlgebra(const RecordSet& records) : records_(records) {
  add_standard_operators(*this);
}

void SetAlgebra::add_operator(std::string_view name, Operator apply) {
  operators_[std::string(name)] = std::move(apply);
}

void SetAlgebra::add_expander(std::string_view class_name, Expander expander) {
  if (const Class* base = records_.find_class(class_name)) expanders_[base] = std::move(expander);
}

void SetAlgebra::add_field_expander(std::string_view class_name, std::string_view field) {
  add_expander(class_name, [name = std::string(field)](SetAlgebra& algebra, const Record& record,
                                                       OrderedSet& result) {
    algebra.evaluate(record.get(name), record, result);
  });
}

void SetAlgebra::evaluate(ValueRef expression, const Record& owner, OrderedSet& result) {
  const Level level(depth_, owner);
  if (const Record* record = expression.as_record()) {
    evaluate(*record, result);
  } else if (const std::optional<Dag> dag = expression.as_dag()) {
    apply({*this, *dag, owner}, result);
  } else if (const auto list = expression.as_list()) {
    for (const ValueRef element : *list) evaluate(element, owner, result);
  } else {
    fail(owner.error("bad-set-element", "a set is made of records, lists and dags, but '{}' has {}",
                     owner.name(), brief_text(records_.store, expression.handle())));
  }
}

void SetAlgebra::evaluate(const Record& record, OrderedSet& result) {
  if (const std::vector<const Record*>* elements = expand(record)) {
    result.add(*elements);
  } else {
    result.add(record);
  }
}

const std::vector<const Record*>* SetAlgebra::expand(const Record& record) {
  const Expander* expander = expander_for(record);
  if (expander == nullptr) return nullptr;
  const auto [entry, is_new] = expansions_.try_emplace(&record);
  std::vector<const Record*>& elements = entry->second;
  if (is_new) {
    OrderedSet result;
    (*expander)(*this, record, result);
    elements.assign(result.elements().begin(), result.elements().end());
  }
  return &elements;
}

void SetAlgebra::apply(const SetExpression& expression, OrderedSet& result) {
  const Record* op = expression.dag.op().as_record();
  const std::string_view name = op != nullptr ? op->name() : "";
  if (const auto found = operators_.find(name); found != operators_.end()) {
    return found->second(expression, result);
  }
  std::vector<std::string_view> names;
  names.reserve(operators_.size());
  for (const auto& [known, unused] : operators_) names.emplace_back(known);
  expression.reject("unknown-set-operator",
                    fmt::format("'{}' is no operator on sets{}", expression.dag.op().to_string(),
                                suggestion(name, names)));
}

const SetAlgebra::Expander* SetAlgebra::expander_for(const Record& record) const {
  for (const Class* parent : record.parents()) {
    if (const Expander* inherited = expander_for(*parent)) return inherited;
    if (const auto own = expanders_.find(parent); own != expanders_.end()) return &own->second;
  }
  return nullptr;
}

}  // namespace tablewright
