// The text of `MatcherTable`. Each arm of a branch starts with its size, so that the selector can
// skip it. One pass from the leaves up finds the sizes, and a second writes the text.
#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/code_writer.h"
#include "base/source_files.h"
#include "emit/dag_isel/encoding.h"
#include "emit/dag_isel/plan.h"
#include "emit/tables/text_buffer.h"
#include "model/patterns/patterns.h"
#include "records/record.h"

namespace tablewright::dag_isel {
namespace {

/// A switch's arm keeps its first step as a label, which its size does not count.
Path body_of(const Path& arm, const Branch& branch) {
  return branch.kind == Branch::Kind::kScope ? arm : Path{arm.steps.subspan(1), arm.branch};
}

class Sizes {
 public:
  explicit Sizes(const Plan& plan) : encoder_(plan, *this) { measure(plan.matcher.root); }

  std::size_t total() const { return total_; }
  /// In the order of the table.
  std::span<const std::uint32_t> of_arms() const { return arms_; }

  void bytes(unsigned count, const auto&... /*parts*/) { total_ += count; }
  void remark(const auto&... /*parts*/) {}

 private:
  void measure(const Path& path) {
    for (const Step& step : path.steps) encoder_.step(step);
    if (path.branch == nullptr) return;
    for (const Path& arm : path.branch->arms) {
      const std::size_t index = arms_.size();
      const std::size_t start = total_;
      arms_.push_back(0);
      measure(body_of(arm, *path.branch));
      arms_[index] = total_ - start;
      encoder_.varying(arms_[index]);
      if (path.branch->kind != Branch::Kind::kScope) encoder_.label(arm.steps.front());
    }
    // The opcode, and the zero at the end.
    total_ += 2;
  }

  Encoder<Sizes> encoder_;
  std::size_t total_ = 0;
  std::vector<std::uint32_t> arms_;
};

class TablePrinter {
 public:
  TablePrinter(const Plan& plan, std::span<const std::uint32_t> arm_sizes, TextBuffer& out)
      : matcher_(plan.matcher),
        sources_(plan.sources),
        encoder_(plan, *this),
        next_size_(arm_sizes.begin()),
        out_(out) {}

  /// `slots` counts the values that are recorded on the way to the path.
  void print(const Path& path, unsigned depth, std::size_t slots) {
    for (const Step& step : path.steps) {
      start_line(depth);
      encoder_.step(step);
      if (has_comments()) slots += explain(step, slots);
      out_.write('\n');
    }
    if (path.branch != nullptr) print_branch(*path.branch, depth, slots);
  }

  void bytes(unsigned count, const auto&... parts) {
    out_.write(' ', parts..., ',');
    offset_ += count;
  }

  void remark(std::int64_t value) {
    if (has_comments()) out_.write("/*", value, "*/");
  }
  void remark(std::string_view name) {
    if (has_comments() && name.find('*') == std::string_view::npos) out_.write("/*", name, "*/");
  }

 private:
  void print_branch(const Branch& branch, unsigned depth, std::size_t slots) {
    constexpr std::array kOpcodes{"OPC_Scope", "OPC_SwitchOpcode", "OPC_SwitchType"};
    start_line(depth);
    bytes(1, kOpcodes[static_cast<unsigned>(branch.kind)]);
    out_.write('\n');
    for (const Path& arm : branch.arms) {
      const std::uint32_t size = *next_size_++;
      start_line(depth);
      encoder_.varying(size);
      if (branch.kind != Branch::Kind::kScope) encoder_.label(arm.steps.front());
      if (has_comments()) out_.write(" // else ", offset_ + size);
      out_.write('\n');
      print(body_of(arm, branch), depth + 1, slots);
    }
    start_line(depth);
    bytes(1, '0');
    out_.write('\n');
  }

  /// The offset is the "index" that `llc -debug-only=isel` reports.
  void start_line(unsigned depth) {
    if (!has_comments()) return;
    constexpr unsigned kDeepestIndent = 40;
    out_.write("/*", offset_, "*/", TextBuffer::Spaces{std::min(depth, kDeepestIndent)});
  }

  /// Says what the step calls, and which slots it fills. Gives their number.
  std::size_t explain(const Step& step, std::size_t first_slot) {
    if (step.is_last()) {
      name_pattern(*matcher_.patterns[step.pattern()]);
      return 0;
    }
    const Callback* callback = callback_of(step);
    const std::size_t count = slots_filled(step);
    if (callback != nullptr || count > 0) out_.write(" //");
    if (callback != nullptr) out_.write(' ', callback->title);
    for (std::size_t i = 0; i < count; ++i) out_.write(" #", first_slot + i);
    return count;
  }

  const Callback* callback_of(const Step& step) const {
    switch (step.kind) {
      case StepKind::kCheckCondition:
        return &matcher_.conditions[step.operand];
      case StepKind::kCheckPredicate:
        return &matcher_.predicates[step.operand];
      case StepKind::kCheckComplex:
        return &matcher_.complex_patterns[step.operand];
      case StepKind::kTransform:
        return &matcher_.transforms[step.operand];
      default:
        return nullptr;
    }
  }

  std::size_t slots_filled(const Step& step) const {
    switch (step.kind) {
      case StepKind::kRecord:
      case StepKind::kRecordChild:
      case StepKind::kEmitInteger:
      case StepKind::kEmitRegister:
      case StepKind::kConvertToTarget:
      case StepKind::kTransform:
        return 1;
      case StepKind::kCheckComplex:
      case StepKind::kEmitNode:
        return step.detail;
      default:
        return 0;
    }
  }

  /// Where it was written and, if that is in a multiclass, the `defm` that started it all.
  void name_pattern(const Pattern& pattern) {
    out_.write(" // ", place(pattern.record->where));
    const auto* event = pattern.record->history();
    while (event != nullptr && event->kind != tablewright::Step::Kind::kDefm) {
      event = event->previous();
    }
    if (event != nullptr) out_.write(" from ", place(event->where));
    out_.write(", complexity ", pattern.complexity);
  }

  std::string_view place(Location where) {
    const auto [found, is_new] = places_.try_emplace(where);
    if (is_new) found->second = comment_text(sources_->file_and_line(where));
    return found->second;
  }

  bool has_comments() const { return sources_ != nullptr; }

  const Matcher& matcher_;
  const SourceFiles* sources_;
  Encoder<TablePrinter> encoder_;
  std::span<const std::uint32_t>::iterator next_size_;
  TextBuffer& out_;
  std::size_t offset_ = 0;
  absl::flat_hash_map<Location, std::string> places_;
};

/// Each list that a node takes, once, with seven bits of a slot in each byte. Fills in `sequences`.
std::vector<std::vector<std::uint8_t>> encode_operands(const Matcher& matcher,
                                                       std::vector<std::uint32_t>& sequences) {
  constexpr std::uint32_t kUnused = ~0U;
  sequences.assign(matcher.lists.size(), kUnused);
  std::vector<std::vector<std::uint8_t>> encoded;
  for_each_step(matcher.root, [&](const Step& step) {
    if (!step.builds_node()) return;
    const std::uint32_t list = matcher.nodes[step.operand].slots;
    if (sequences[list] != kUnused) return;
    sequences[list] = encoded.size();
    std::vector<std::uint8_t>& bytes = encoded.emplace_back();
    for (std::uint32_t slot : matcher.lists[list]) {
      for (; slot >= 128; slot >>= 7) bytes.push_back((slot & 127) | 128);
      bytes.push_back(slot);
    }
  });
  return encoded;
}

}  // namespace

OperandLists::OperandLists(const Matcher& matcher)
    : table(encode_operands(matcher, sequences), std::nullopt) {}

void append_table(std::string& text, const Plan& plan, std::size_t more) {
  const Sizes sizes(plan);
  // Above what any of LLVM's targets needs, so that the text is never moved. Pages that stay
  // untouched cost nothing.
  constexpr std::size_t kTextPerByte = 48;
  text.reserve(text.size() + sizes.total() * kTextPerByte + more);
  TextBuffer out(text);
  TablePrinter(plan, sizes.of_arms(), out).print(plan.matcher.root, 0, 0);
  out.flush();
}

}  // namespace tablewright::dag_isel
