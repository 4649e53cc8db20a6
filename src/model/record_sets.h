// Ordered sets of records, written as dags: `(sub (sequence "R%u", 0, 15), SP)`.
#pragma once

#include <absl/container/flat_hash_set.h>

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "records/record_set.h"

namespace tablewright {

/// Records without repeats, in the order in which they were first added.
class OrderedSet {
 public:
  void add(const Record& record);
  void add(std::span<const Record* const> records);
  /// Quicker, for a span without repeats.
  void add_distinct(std::span<const Record* const> records);
  bool contains(const Record& record);
  std::span<const Record* const> elements() const { return order_; }

 private:
  void index_all();

  std::vector<const Record*> order_;
  /// Empty, or all of `order_`. Most sets are a slice of another, and are never searched.
  absl::flat_hash_set<const Record*> members_;
};

class SetAlgebra;

/// One use of an operator.
struct SetExpression {
  SetAlgebra& algebra;
  Dag dag;
  /// The record in which it is written, where errors are reported.
  const Record& owner;

  /// The union of `count` arguments, from `first` on.
  OrderedSet operands(std::size_t first, std::size_t count = 1) const;
  /// Throws a `Failure` that states the problem and quotes the expression.
  [[noreturn]] void reject(std::string_view code, std::string_view problem) const;
};

/// Evaluates set expressions, and throws a `Failure` for a wrong one. It starts with the operators
/// add, sub, and, shl, trunc, rotl, rotr, decimate, interleave and sequence.
///
/// A record stands for itself, unless one of its classes has an expander. Expansions are
/// remembered, so threads cannot share an algebra.
class SetAlgebra {
 public:
  /// Each adds its elements to the set that it is given.
  using Operator = std::function<void(const SetExpression&, OrderedSet&)>;
  using Expander = std::function<void(SetAlgebra&, const Record&, OrderedSet&)>;

  explicit SetAlgebra(const RecordSet& records);

  void add_operator(std::string_view name, Operator apply);
  /// Of several classes with expanders, a record uses the first among its `superclasses()`.
  void add_expander(std::string_view class_name, Expander expander);
  /// Makes each record of the class stand for the set that one of its fields holds.
  void add_field_expander(std::string_view class_name, std::string_view field);

  /// Adds the elements of a record, a list or a dag that is written in `owner`.
  void evaluate(ValueRef expression, const Record& owner, OrderedSet& result);
  /// Adds the record's expansion, or the record itself if it has none.
  void evaluate(const Record& record, OrderedSet& result);
  /// Null if no expander applies. A set that refers to itself finds itself empty.
  const std::vector<const Record*>* expand(const Record& record);

  const RecordSet& records() const { return records_; }

 private:
  void apply(const SetExpression& expression, OrderedSet& result);
  const Expander* expander_for(const Record& record) const;

  const RecordSet& records_;
  std::map<std::string, Operator, std::less<>> operators_;
  std::unordered_map<const Class*, Expander> expanders_;
  std::unordered_map<const Record*, std::vector<const Record*>> expansions_;
  std::size_t depth_ = 0;
};

}  // namespace tablewright
