#include "eval/bindings.h"

namespace tablewright {

Bindings::Bindings(Context& context, const Signature& signature, Value name) : Bindings(context) {
  template_number_ = signature.number;
  parameters_ = signature.parameters.data();
  triggers_ |= trigger::of_template(signature.number);
  arguments_.reserve(signature.parameters.size() + 1);
  arguments_.push_back(name);
  for (const Parameter& parameter : signature.parameters)
    arguments_.push_back(parameter.default_value);
  open_ = context.store.triggers(name);
}

void Bindings::set_argument(std::size_t parameter, Value value) {
  arguments_[parameter + 1] = value;
  open_ |= context_.store.triggers(value);
}

void Bindings::push_iterator(Value variable, Value value) {
  const Node& node = context_.store.node(variable);
  iterators_.push_back({&node, value});
  triggers_ |= node.triggers;
  pass_id_ = ++context_.last_pass_id;
}

void Bindings::pop_iterator() {
  iterators_.pop_back();
  pass_id_ = ++context_.last_pass_id;
}

bool Bindings::is_default(const Node& variable) const {
  const std::uint32_t position = variable[2].payload();
  return variable[1].payload() != 0 && position > 0 &&
         arguments_[position] == parameters_[position - 1].default_value;
}

bool Bindings::settles(Triggers triggers) const {
  const Triggers own = template_number_ != 0 ? trigger::of_template(template_number_) : 0;
  return ((open_ | (triggers & ~own)) & trigger::kAnyVariable) == 0;
}

}  // namespace tablewright
