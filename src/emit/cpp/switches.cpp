#include "emit/cpp/switches.h"

#include <algorithm>
#include <iterator>
#include <span>

#include "emit/cpp/literals.h"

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
    std::string line;
    for (const Label* label : labels) {
      if (label == labels.back()) {
        out.open("case {}:", label->text);
      } else {
        out.line(line.assign("case ").append(label->text) += ':');
      }
    }
    out.lines(text);
    out.lines(shared.closing);
    out.line("break;");
    out.close();
  }
}

namespace {

using Cases = std::span<const StringCase>;

/// Sorted keys that agree in something are neighbours, so each branch is a span of the cases.
class SwitchWriter {
 public:
  SwitchWriter(CodeWriter& out, std::string_view variable) : out_(out), variable_(variable) {}

  void write(Cases cases) {
    out_.open("switch ({}.size())", variable_);
    write_branches(
        cases, 0, [](const StringCase& each) { return each.key.size(); },
        [](std::size_t length) { return length; });
  }

 private:
  /// The rest of a `switch` on some trait of the keys. Once in a branch, `known` characters are.
  template <typename Trait, typename Label>
  void write_branches(Cases cases, std::size_t known, Trait trait, Label label) {
    out_.line("default: break;");
    while (!cases.empty()) {
      const auto shared = trait(cases.front());
      const auto end = std::ranges::find_if(
          cases, [&](const StringCase& other) { return trait(other) != shared; });
      out_.line("case {}:", label(shared));
      out_.indent();
      write_tails({cases.begin(), end}, known);
      out_.outdent();
      cases = {end, cases.end()};
    }
    out_.close();
  }

  /// For keys of one length, of which `known` characters have been checked.
  void write_tails(Cases cases, std::size_t known) {
    const std::string_view first = cases.front().key;
    const std::size_t fork = std::ranges::mismatch(first, cases.back().key).in1 - first.begin();
    write_comparison(known, first.substr(known, fork - known));
    if (fork == first.size()) return out_.lines(cases.front().code);
    out_.open("switch ({}[{}])", variable_, fork);
    write_branches(
        cases, fork + 1, [&](const StringCase& each) { return each.key[fork]; }, character_literal);
    out_.line("break;");
  }

  void write_comparison(std::size_t offset, std::string_view text) {
    if (text.size() == 1) {
      out_.line("if ({}[{}] != {}) break;", variable_, offset, character_literal(text[0]));
    } else if (!text.empty()) {
      out_.line("if (memcmp({}.data() + {}, {}, {}) != 0) break;", variable_, offset,
                string_literal(text), text.size());
    }
  }

  CodeWriter& out_;
  std::string_view variable_;
};

}  // namespace

void write_string_switch(CodeWriter& out, std::string_view variable,
                         std::vector<StringCase> cases) {
  if (cases.empty()) return;
  std::ranges::stable_sort(cases, [](const StringCase& a, const StringCase& b) {
    return a.key.size() != b.key.size() ? a.key.size() < b.key.size() : a.key < b.key;
  });
  SwitchWriter(out, variable).write(cases);
}

}  // namespace tablewright
