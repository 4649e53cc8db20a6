// The two things that a substitution can replace variables from.
#pragma once

#include <algorithm>

#include "eval/context.h"

namespace tablewright {

/// Values for the arguments of one template, and for any number of iterators.
class Bindings {
 public:
  explicit Bindings(Context& context) : context_(context), pass_id_(++context.last_pass_id) {}
  /// Every argument starts out as its default. `name` is for `NAME`, and may be no value.
  Bindings(Context& context, const Signature& signature, Value name);

  void set_argument(std::size_t parameter, Value value);
  void push_iterator(Value variable, Value value);
  void pop_iterator();

  /// Where the variable's value is kept, or null if it is none of ours.
  Value* find(const Node& variable) {
    const std::uint32_t owner = variable[1].payload();
    if (owner != 0) return owner == template_number_ ? &arguments_[variable[2].payload()] : nullptr;
    const auto innermost =
        std::ranges::find(iterators_.rbegin(), iterators_.rend(), variable[0], &Iterator::name);
    return innermost != iterators_.rend() ? &innermost->value : nullptr;
  }

  /// Whether one value could refer to another, as a default does to an earlier argument.
  bool has_several() const { return arguments_.size() + iterators_.size() > 1; }
  /// Whether it is plain from the triggers that every variable in a value has a constant here.
  bool settles(Triggers triggers) const;
  Triggers triggers() const { return triggers_; }
  /// Changes whenever a value does.
  std::uint32_t pass_id() const { return pass_id_; }

 private:
  struct Iterator {
    Value name;
    Value value;
  };

  Context& context_;
  std::uint32_t pass_id_;
  std::uint32_t template_number_ = 0;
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
