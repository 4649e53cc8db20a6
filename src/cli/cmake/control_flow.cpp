// Which commands the reader of a tree runs, and how surely: conditions, loops and their exits.
#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "base/text.h"
#include "cli/cmake/tree_reader.h"

namespace tablewright {
namespace {

/// Far more than a whole tree of LLVM takes.
constexpr std::size_t kMostCommands = 2'000'000;

std::optional<bool> truth_of_constant(std::string_view word) {
  constexpr std::array kTrue{"1", "on", "yes", "true", "y"};
  constexpr std::array kFalse{"0", "off", "no", "false", "n", ""};
  const std::string lower = lower_case(word);
  if (std::ranges::count(kTrue, lower) != 0) return true;
  if (std::ranges::count(kFalse, lower) != 0) return false;
  return std::nullopt;
}

}  // namespace

void TreeReader::run(Block commands) {
  auto next = commands.begin();
  while (next != commands.end() && exits_ == kGoesOn && steps_ <= kMostCommands) {
    const auto command = next++;
    while (next != commands.end() && (next->name == "elseif" || next->name == "else")) ++next;
    diagnostics_.attempt([&] {
      if (++steps_ > kMostCommands) {
        fail(command->where, "cmake-limit", "stopping after {} commands of CMake", kMostCommands);
      }
      if (command->name == "if") return run_conditional({command, next});
      run_command(*command);
    });
  }
  const Block rest(next, commands.end());
  if (exits_ == kGoesOn || rest.empty()) return;
  if ((exits_ & kGoesOn) == 0) return skip(rest);
  const Exits taken = std::exchange(exits_, kGoesOn) & ~kGoesOn;
  run_perhaps([&] { run(rest); });
  exits_ |= taken;
}

/// A root is not unused just because its jobs are turned off.
void TreeReader::skip(Block commands) {
  std::set<std::string_view> seen;
  if (unused_root_ && bears_on_job(commands, seen)) unused_root_.reset();
}

void TreeReader::run_branch(CMakeVariables::Values& changes, const std::function<void()>& work) {
  std::vector<std::string> outer = folders_.back().include_folders;
  variables_.in_branch(changes, work);
  folders_.back().include_folders = std::move(outer);
}

void TreeReader::run_perhaps(const std::function<void()>& work) {
  CMakeVariables::Values changes;
  run_branch(changes, work);
  variables_.merge(changes);
}

/// It always runs. What it sets is in doubt afterwards, since its scope is not followed.
void TreeReader::run_block(const CMakeCommand& block) {
  CMakeVariables::Values changes;
  variables_.in_branch(changes, [&] { run(block.body); });
  variables_.merge(changes);
}

void TreeReader::run_exit(const CMakeCommand& command) {
  // Only `return(PROPAGATE ...)` has arguments.
  const std::vector<CMakeValue> words = variables_.expand(command.arguments);
  for (const CMakeValue& name : words | std::views::drop(1)) {
    variables_.set_in_parent(name.text, variables_.value_of(name.text, name.where));
  }
  exits_ = command.name == "return" ? kReturns : command.name == "break" ? kBreaks : kContinues;
}

/// Only a constant or a pinned variable decides, with or without `NOT`.
std::optional<bool> TreeReader::decide(const CMakeCommand& branch) const {
  if (branch.name == "else") return true;
  const std::vector<CMakeArgument>& words = branch.arguments;
  const bool is_negated = words.size() == 2 && words.front().text == "NOT";
  if (words.size() != 1 && !is_negated) return std::nullopt;
  const CMakeValue* pinned = variables_.pinned(words.back().text);
  const std::optional<bool> truth = pinned != nullptr
                                        ? truth_of_constant(pinned->text).value_or(true)
                                        : truth_of_constant(words.back().text);
  return truth ? std::optional(*truth != is_negated) : std::nullopt;
}

void TreeReader::run_conditional(Block branches) {
  CMakeVariables::Values changes;
  Exits exits = 0;
  bool is_decided = true;
  bool is_exhausted = false;
  for (const CMakeCommand& branch : branches) {
    const std::optional<bool> is_taken = decide(branch);
    if (is_exhausted || is_taken == false) {
      skip(branch.body);
      continue;
    }
    is_exhausted = is_taken.has_value();
    is_decided = is_decided && is_exhausted;
    if (is_decided) {
      run(branch.body);
    } else {
      run_branch(changes, [&] { run(branch.body); });
    }
    exits |= std::exchange(exits_, kGoesOn);
  }
  exits_ = is_exhausted ? exits : exits | kGoesOn;
  variables_.merge(changes);
}

/// Nothing if they are not known.
std::optional<std::vector<CMakeValue>> TreeReader::items_of(const CMakeCommand& loop) const {
  const std::vector<CMakeValue> words = variables_.expand(loop.arguments);
  if (loop.name == "while" || words.empty()) return std::nullopt;
  const bool has_keywords = words.size() > 1 && words[1].text == "IN";
  std::vector<CMakeValue> items;
  bool names_lists = false;
  for (const CMakeValue& word : words | std::views::drop(has_keywords ? 2 : 1)) {
    if (word.doubt || word.text == "RANGE" || word.text == "ZIP_LISTS") return std::nullopt;
    if (has_keywords && (word.text == "LISTS" || word.text == "ITEMS")) {
      names_lists = word.text == "LISTS";
    } else if (names_lists) {
      const CMakeValue list = variables_.value_of(word.text, word.where);
      if (list.doubt) return std::nullopt;
      for (CMakeValue& element : elements_of(list)) items.push_back(std::move(element));
    } else {
      items.push_back(word);
    }
  }
  return items;
}

void TreeReader::run_loop(const CMakeCommand& loop) {
  if (loop.arguments.empty()) return;
  const std::string name(loop.arguments.front().text);
  if (const std::optional<std::vector<CMakeValue>> items = items_of(loop)) {
    const CMakeValue outer = variables_.value_of(name, loop.where);
    run_rounds(name, *items, loop.body);
    return variables_.set(name, outer);
  }
  open_ended_loops_.push_back(loop.where);
  run_perhaps([&] {
    variables_.set(name,
                   {"", loop.where, {{name, loop.where, "this loop's rounds are not known"}}});
    run(loop.body);
  });
  open_ended_loops_.pop_back();
  exits_ = (exits_ & kReturns) | kGoesOn;
}

void TreeReader::run_rounds(const std::string& name, std::span<const CMakeValue> items,
                            Block body) {
  Exits left = 0;
  bool goes_round = true;
  for (const CMakeValue& item : items) {
    const auto run_round = [&] {
      variables_.set(name, item);
      run(body);
    };
    if (left == 0) {
      run_round();
    } else {
      run_perhaps(run_round);
    }
    left |= exits_ & (kBreaks | kReturns);
    goes_round = (std::exchange(exits_, kGoesOn) & (kGoesOn | kContinues)) != 0;
    if (!goes_round) break;
  }
  exits_ = left & kReturns;
  if (goes_round || (left & kBreaks) != 0) exits_ |= kGoesOn;
}

}  // namespace tablewright
