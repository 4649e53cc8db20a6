// The two things that a substitution can replace variables from.
#pragma once

#include <algorithm>

#include "eval/context.h"

namespace tablewright {

/// Values for the arguments of one template, and for any number of iterators.
class Bindings {
 public:
  explicit Bindings(Context& context) : context_(context), pass_id_(++context.last_pass_id) {}
  /// Every argument starts out as its default. `name` is for `NAME`.
  Bindings(Context& context, const Signature& signature, Value name);

  void set_argument(std::size_t parameter, Value value);
  void push_iterator(Value variable, Value value);
  void pop_iterator();

  /// No value if the variable is none of ours.
  Value find(const Node& variable) const {
    const std::uint32_t owner = variable[1].payload();
    if (owner != 0) return owner == template_number_ ? arguments_[variable[2].payload()] : Value();
    const auto found = std::ranges::find(iterators_, &variable, &Iterator::variable);
    return found != iterators_.end() ? found->value : Value();
  }
  /// Whether one of our variables has its default, which may use the arguments before it. Any other
  /// value comes from outside, and the variables in it are not ours to replace.
  bool is_default(const Node& variable) const;

  bool has_several() const { return arguments_.size() + iterators_.size() > 1; }
  /// Whether it is plain from the triggers that every variable in a value has a constant here.
  bool settles(Triggers triggers) const;
  Triggers triggers() const { return triggers_; }
  /// Changes whenever a value does.
  std::uint32_t pass_id() const { return pass_id_; }

 private:
  struct Iterator {
    const Node* variable;
    Value value;
  };

  Context& context_;
  std::uint32_t pass_id_;
  std::uint32_t template_number_ = 0;
  const Parameter* parameters_ = nullptr;
  Triggers triggers_ = trigger::kAlways;
  /// The variables in the values, apart from the template's own in its defaults.
  Triggers open_ = 0;
  ValueBuffer arguments_;
  absl::InlinedVector<Iterator, 2> iterators_;
};

/// A record's own fields, for its last pass.
struct FieldBindings {
  /// No value if there is no such field. A pending one if it has yet to be worked out.
  Value latest_value(Symbol field) const {
    const std::uint32_t slot = layout.find(field);
    if (slot >= layout.size) return {};
    return !results.empty() && results[slot] ? results[slot] : row[slot];
  }

  Layout layout;
  /// Updated as the pass goes.
  Values row;
  /// An anonymous name that was taken, and the one that replaces it.
  Value old_name = {};
  Value new_name = {};
  /// By slot: what a reference to the field came to, once there has been one.
  absl::InlinedVector<Value, 192> results = {};
};

}  // namespace tablewright
