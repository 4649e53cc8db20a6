#include "emit/global_isel/combiner/bindings.h"

#include "base/names.h"
#include "model/combines/complaints.h"

namespace tablewright::combines {

const std::string* Scope::find(std::string_view name) const {
  const auto found = bindings_.find(name);
  return found != bindings_.end() ? &found->second : nullptr;
}

std::string Scope::expand(const Snippet& snippet, const Record& rule) const {
  std::string code;
  for (const auto& [text, variable] : snippet.pieces) {
    code += text;
    if (variable.empty()) continue;
    const std::string* binding = find(variable);
    if (binding == nullptr) {
      std::vector<std::string_view> known;
      known.reserve(bindings_.size());
      for (const auto& entry : bindings_) known.emplace_back(entry.first);
      refuse(rule, "unknown-variable", "C++ code uses '${{{}}}', which names nothing there{}",
             variable, suggestion(variable, known));
    }
    code += *binding;
  }
  return code;
}

}  // namespace tablewright::combines
