#include "model/record_sets.h"

#include <fmt/printf.h>

#include <algorithm>

#include "base/limits.h"
#include "base/names.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

constexpr std::int64_t kLargestSequenceNumber = (1 << 30) - 1;

void expect_arguments(const SetExpression& it, std::size_t least, std::size_t most,
                      std::string_view wanted) {
  if (it.dag.size() >= least && it.dag.size() <= most) return;
  it.reject("bad-set-arguments", fmt::format("'{}' takes {}", it.dag.op().to_string(), wanted));
}

std::int64_t integer_at(const SetExpression& it, std::size_t index, std::string_view role,
                        std::int64_t least = INT64_MIN, std::int64_t most = INT64_MAX) {
  const std::optional<std::int64_t> number = it.dag.argument(index).as_int();
  if (!number) it.reject("bad-set-arguments", fmt::format("the {} must be an integer", role));
  if (*number < least || *number > most) {
    it.reject("bad-set-arguments",
              fmt::format("the {} must be at {} {}", role, *number < least ? "least" : "most",
                          *number < least ? least : most));
  }
  return *number;
}

/// The arguments of `(op set, number)`.
struct SetAndNumber {
  SetAndNumber(const SetExpression& it, std::string_view role, std::int64_t least) {
    expect_arguments(it, 2, 2, fmt::format("a set and a {}", role));
    set = it.operands(0);
    number = integer_at(it, 1, role, least);
  }

  std::int64_t size() const { return std::ssize(set.elements()); }

  OrderedSet set;
  std::int64_t number;
};

void unite(const SetExpression& it, OrderedSet& result) {
  for (std::size_t i = 0; i < it.dag.size(); ++i) {
    it.algebra.evaluate(it.dag.argument(i), it.owner, result);
  }
}

/// Adds the elements of the first argument that are in the others, or those that are not.
void sift(const SetExpression& it, bool keep_shared, OrderedSet& result) {
  const OrderedSet first = it.operands(0);
  OrderedSet others = it.operands(1, it.dag.size() - 1);
  for (const Record* element : first.elements()) {
    if (others.contains(*element) == keep_shared) result.add(*element);
  }
}

void subtract(const SetExpression& it, OrderedSet& result) {
  expect_arguments(it, 2, SIZE_MAX, "a set and at least one more to take from it");
  sift(it, false, result);
}

void intersect(const SetExpression& it, OrderedSet& result) {
  expect_arguments(it, 2, 2, "two sets");
  sift(it, true, result);
}

void drop_first(const SetExpression& it, OrderedSet& result) {
  const SetAndNumber given(it, "count", 0);
  result.add_distinct(given.set.elements().subspan(std::min(given.number, given.size())));
}

void keep_first(const SetExpression& it, OrderedSet& result) {
  const SetAndNumber given(it, "count", 0);
  result.add_distinct(given.set.elements().first(std::min(given.number, given.size())));
}

template <int kLeftwards>
void rotate(const SetExpression& it, OrderedSet& result) {
  const SetAndNumber given(it, "distance", INT64_MIN);
  if (given.size() == 0) return;
  const std::int64_t first =
      (given.size() + kLeftwards * (given.number % given.size())) % given.size();
  result.add(given.set.elements().subspan(first));
  result.add(given.set.elements().first(first));
}

void decimate(const SetExpression& it, OrderedSet& result) {
  const SetAndNumber given(it, "stride", 1);
  std::vector<const Record*> kept;
  for (std::int64_t i = 0; i < given.size(); i += given.number) {
    kept.push_back(given.set.elements()[i]);
  }
  result.add_distinct(kept);
}

void interleave(const SetExpression& it, OrderedSet& result) {
  std::vector<OrderedSet> sets;
  std::size_t longest = 0;
  for (std::size_t i = 0; i < it.dag.size(); ++i) {
    longest = std::max(longest, sets.emplace_back(it.operands(i)).elements().size());
  }
  for (std::size_t rank = 0; rank < longest; ++rank) {
    for (const OrderedSet& set : sets) {
      if (rank < set.elements().size()) result.add(*set.elements()[rank]);
    }
  }
}

/// How many integers a printf format converts. Nothing if it asks for anything else, or for a
/// width that no name could have.
std::optional<unsigned> count_conversions(std::string_view format) {
  const auto skip = [&](std::string_view characters, std::size_t most) {
    const std::size_t count = std::min({format.find_first_not_of(characters), format.size(), most});
    format.remove_prefix(count);
    return count > 0;
  };
  unsigned conversions = 0;
  for (std::size_t at = 0; (at = format.find('%')) != std::string_view::npos;) {
    format.remove_prefix(at + 1);
    if (skip("%", 1)) continue;
    skip("-+ #0", SIZE_MAX);
    skip("0123456789", 2);
    if (skip(".", 1)) skip("0123456789", 2);
    skip("l", 2);
    if (!skip("cdiouxX", 1)) return std::nullopt;
    ++conversions;
  }
  return conversions;
}

void sequence(const SetExpression& it, OrderedSet& result) {
  expect_arguments(it, 3, 4, "a format, a first and a last number, and perhaps a stride");
  const std::optional<std::string_view> format = it.dag.argument(0).as_string();
  const std::optional<unsigned> conversions = format ? count_conversions(*format) : std::nullopt;
  if (!format || !conversions || *conversions > 1) {
    it.reject("bad-sequence-format",
              "the format must be a string with one place for a number, such as \"R%u\"");
  }
  const std::int64_t first = integer_at(it, 1, "first number", 0, kLargestSequenceNumber);
  const std::int64_t last = integer_at(it, 2, "last number", 0, kLargestSequenceNumber);
  const std::int64_t stride = it.dag.size() == 4 ? integer_at(it, 3, "stride") : 1;
  if (stride == 0) it.reject("bad-set-arguments", "the stride must not be 0");
  // The ends give the direction, so a negative stride leads away from the last number at once.
  if (stride < 0 && first != last) return;

  const std::int64_t steps = *conversions == 0 ? 0 : std::abs(last - first) / stride;
  for (std::int64_t step = 0; step <= steps; ++step) {
    const std::int64_t number = first + (first <= last ? step : -step) * stride;
    const std::string name = fmt::sprintf(*format, static_cast<int>(number));
    const Record* element = it.algebra.records().find_record(name);
    if (element == nullptr) {
      it.reject("unknown-set-element", fmt::format("there is no record named '{}'", name));
    }
    it.algebra.evaluate(*element, result);
  }
}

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
  index_all();
  if (members_.insert(&record).second) order_.push_back(&record);
}

void OrderedSet::add(std::span<const Record* const> records) {
  for (const Record* record : records) add(*record);
}

void OrderedSet::add_distinct(std::span<const Record* const> records) {
  if (!order_.empty()) return add(records);
  order_.assign(records.begin(), records.end());
}

bool OrderedSet::contains(const Record& record) {
  index_all();
  return members_.contains(&record);
}

void OrderedSet::index_all() {
  if (members_.size() == order_.size()) return;
  members_.reserve(order_.size());
  members_.insert(order_.begin(), order_.end());
}

OrderedSet SetExpression::operands(std::size_t first, std::size_t count) const {
  OrderedSet set;
  for (std::size_t i = 0; i < count; ++i) algebra.evaluate(dag.argument(first + i), owner, set);
  return set;
}

void SetExpression::reject(std::string_view code, std::string_view problem) const {
  fail(owner.error(code, "in {}: {}", brief_text(owner.store(), dag.value().handle()), problem));
}

SetAlgebra::SetAlgebra(const RecordSet& records) : records_(records) {
  add_operator("add", unite);
  add_operator("sub", subtract);
  add_operator("and", intersect);
  add_operator("shl", drop_first);
  add_operator("trunc", keep_first);
  add_operator("rotl", rotate<1>);
  add_operator("rotr", rotate<-1>);
  add_operator("decimate", decimate);
  add_operator("interleave", interleave);
  add_operator("sequence", sequence);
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
    result.add_distinct(*elements);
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
