#include "model/ir/libcall_conditions.h"

#include <string_view>

#include "base/text.h"
#include "model/record_queries.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// Whether `code` has an operator outside parentheses that binds less tightly than `outer`.
bool binds_looser(std::string_view code, std::string_view outer) {
  int depth = 0;
  for (std::size_t i = 0; i < code.size() && !outer.empty(); ++i) {
    if (code[i] == '(') ++depth;
    if (code[i] == ')') --depth;
    if (depth > 0) continue;
    if (code[i] == '?' || (outer == "&&" && code.substr(i).starts_with("||"))) return true;
  }
  return false;
}

std::string leaf_text(ValueRef leaf, std::string_view outer, const Record& owner) {
  const Record* test = leaf.as_record();
  if (test == nullptr || !is_of_class(*test, "LibcallPredicate")) {
    fail(owner.error("bad-libcall-condition", "'{}' tests '{}', which is no LibcallPredicate",
                     owner.name(), leaf.to_string()));
  }
  const std::string code(test->get_string("Cond"));
  if (trimmed(code).empty()) return "true";
  return binds_looser(code, outer) ? '(' + code + ')' : code;
}

/// `outer` is the operator of which it is an operand, or empty.
std::string condition_text(ValueRef value, std::string_view outer, const Record& owner) {
  const std::optional<Dag> dag = value.as_dag();
  if (!dag) return leaf_text(value, outer, owner);
  if (dag->has_op("not") && dag->size() == 1) {
    return "!(" + condition_text(dag->argument(0), "", owner) + ')';
  }
  if ((!dag->has_op("all_of") && !dag->has_op("any_of")) || dag->size() == 0) {
    fail(owner.error("bad-libcall-condition",
                     "'{}' has '{}', but a condition is 'not' of one operand, or 'all_of' or "
                     "'any_of' of one or more",
                     owner.name(), value.to_string()));
  }
  if (dag->size() == 1) return condition_text(dag->argument(0), outer, owner);
  const std::string_view joint = dag->has_op("all_of") ? "&&" : "||";
  std::string text = condition_text(dag->argument(0), joint, owner);
  for (std::size_t i = 1; i < dag->size(); ++i) {
    text += fmt::format(" {} {}", joint, condition_text(dag->argument(i), joint, owner));
  }
  return outer.empty() ? text : '(' + text + ')';
}

}  // namespace

std::optional<std::string> composed_condition(const Record& predicate) {
  const ValueRef condition = predicate.find("CondDag");
  if (!condition.exists() || condition.is_unset()) return std::nullopt;
  return condition_text(condition, "", predicate);
}

}  // namespace tablewright
