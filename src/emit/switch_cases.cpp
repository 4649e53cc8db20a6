#include "emit/switch_cases.h"

#include <algorithm>
#include <iterator>

namespace tablewright {

void SwitchCases::add(Body body, std::vector<Label> labels) {
  Case& shared = cases_[std::move(body.text)];
  shared.closing = std::move(body.closing);
  std::ranges::move(labels, std::back_inserter(shared.labels));
}

void SwitchCases::write(CodeWriter& out) const {
  for (const auto& [text, shared] : cases_) {
    std::vector<const Label*> labels;
    labels.reserve(shared.labels.size());
    for (const Label& label : shared.labels) labels.push_back(&label);
    std::ranges::sort(labels, {}, &Label::rank);
    for (const Label* label : labels) {
      if (label == labels.back()) {
        out.open("case {}:", label->text);
      } else {
        out.line("case {}:", label->text);
      }
    }
    out.lines(text);
    out.lines(shared.closing);
    out.line("break;");
    out.close();
  }
}

}  // namespace tablewright
