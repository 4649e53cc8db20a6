#include "cli/cmake/variables.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/diagnostics.h"
#include "syntax/lexer.h"

namespace tablewright {
namespace {

constexpr std::size_t kMostValueBytes = std::size_t{1} << 20;
constexpr std::string_view kUnderCondition = "it is set here, but only under a condition";

/// Commands that start so take the names of targets and files, and write to no variable.
constexpr auto kHarmlessPrefixes =
    std::to_array<std::string_view>({"add_", "target_", "set_", "install", "mark_as_", "message"});

void append_to(CMakeValue& whole, const CMakeValue& part) {
  whole.text += part.text;
  if (!whole.doubt) whole.doubt = part.doubt;
}

/// What a backslash and this character stand for. A semicolon keeps its backslash until its list is
/// split.
std::string unescaped(char letter) {
  if (letter == ';') return "\\;";
  if (letter == '\n') return "";
  return {letter == 'n' ? '\n' : letter == 't' ? '\t' : letter == 'r' ? '\r' : letter};
}

}  // namespace

CMakeValue cmake_list(std::span<const CMakeValue> words) {
  CMakeValue list;
  for (const CMakeValue& word : words) {
    if (!list.text.empty() && !word.text.empty()) list.text += ';';
    append_to(list, word);
  }
  return list;
}

std::vector<CMakeValue> elements_of(const CMakeValue& list) {
  const CMakeValue blank{"", list.where, list.doubt};
  std::vector<CMakeValue> elements{blank};
  for (const char letter : list.text) {
    std::string& last = elements.back().text;
    if (letter != ';') {
      last += letter;
    } else if (last.ends_with('\\')) {
      last.back() = letter;
    } else if (!last.empty()) {
      elements.push_back(blank);
    }
  }
  if (elements.back().text.empty() && !list.doubt) elements.pop_back();
  return elements;
}

const CMakeValue* CMakeVariables::pinned(std::string_view name) const {
  const auto found = pinned_.find(name);
  return found != pinned_.end() ? &found->second : nullptr;
}

const CMakeValue* CMakeVariables::find(std::string_view name) const {
  if (const CMakeValue* value = pinned(name)) return value;
  for (const Layer& layer : layers_ | std::views::reverse) {
    if (const auto found = layer.values.find(name); found != layer.values.end()) {
      return &found->second;
    }
  }
  return nullptr;
}

CMakeValue CMakeVariables::value_of(std::string_view name, Location use) const {
  if (const CMakeValue* value = find(name)) return *value;
  return {"", use, {{std::string(name), use, "nothing that was read sets it before this use"}}};
}

CMakeValue CMakeVariables::evaluate(const CMakeArgument& argument) const {
  if (argument.form == CMakeArgument::Form::kBracketed) {
    return {std::string(argument.text), argument.where};
  }
  // The argument, and then the name in each `${` that is still open.
  std::vector<CMakeValue> open{{"", argument.where}};
  for (std::string_view rest = argument.text; !rest.empty(); rest.remove_prefix(1)) {
    if (rest.front() == '\\' && rest.size() > 1) {
      rest.remove_prefix(1);
      open.back().text += unescaped(rest.front());
    } else if (rest.starts_with("${") || rest.starts_with("$ENV{") || rest.starts_with("$CACHE{")) {
      open.push_back({rest.starts_with("$ENV{") ? "ENV{" : ""});
      rest.remove_prefix(rest.find('{'));
    } else if (rest.front() == '}' && open.size() > 1) {
      CMakeValue name = std::move(open.back());
      open.pop_back();
      if (name.text.starts_with("ENV{")) name.text += '}';
      append_to(open.back(), name.doubt ? name : value_of(name.text, argument.where));
      if (open.back().text.size() > kMostValueBytes) {
        fail(argument.where, "cmake-limit", "this value is longer than {} bytes", kMostValueBytes);
      }
    } else {
      open.back().text += rest.front();
    }
  }
  if (open.size() > 1) fail(argument.where, "cmake-syntax", "a '${{' in this word is not closed");
  return std::move(open.front());
}

std::vector<CMakeValue> CMakeVariables::expand(std::span<const CMakeArgument> arguments) const {
  std::vector<CMakeValue> words;
  for (const CMakeArgument& argument : arguments) {
    CMakeValue value = evaluate(argument);
    if (argument.form == CMakeArgument::Form::kUnquoted) {
      for (CMakeValue& element : elements_of(value)) words.push_back(std::move(element));
    } else {
      words.push_back(std::move(value));
    }
  }
  return words;
}

void CMakeVariables::apply(const CMakeCommand& command) {
  if (command.name == "set" || command.name == "unset") {
    return apply_set(expand(command.arguments), command.where);
  }
  if (command.name == "list" && apply_list(expand(command.arguments), command.where)) return;
  const auto starts_name = [&](std::string_view prefix) {
    return command.name.starts_with(prefix);
  };
  if (std::ranges::any_of(kHarmlessPrefixes, starts_name)) return;
  for (const CMakeArgument& argument : command.arguments) {
    if (!is_identifier(argument.text)) continue;
    const std::string name(argument.text);
    CMakeValue value = value_of(name, argument.where);
    value.doubt = {name, argument.where, "this command may set it, and is not followed"};
    set(name, std::move(value));
  }
}

void CMakeVariables::apply_set(std::span<const CMakeValue> words, Location where) {
  if (words.empty() || words.front().doubt) return;
  const std::string& name = words.front().text;
  const auto is_keyword = [](const CMakeValue& word) {
    return word.text == "CACHE" || word.text == "PARENT_SCOPE";
  };
  const auto keyword = std::find_if(words.begin() + 1, words.end(), is_keyword);
  CMakeValue value = cmake_list({words.begin() + 1, keyword});
  value.where = where;
  if (keyword == words.end()) return set(name, std::move(value));
  if (keyword->text == "CACHE") {
    if (find(name) == nullptr || words.back().text == "FORCE") set(name, std::move(value));
    return;
  }
  set_in_parent(name, std::move(value));
}

void CMakeVariables::set_in_parent(const std::string& name, CMakeValue value) {
  if (layers_.back().is_branch) value.doubt = {name, value.where, kUnderCondition};
  const auto scope = std::ranges::find(layers_.rbegin(), layers_.rend(), false, &Layer::is_branch);
  if (scope + 1 != layers_.rend()) scope[1].values[name] = std::move(value);
}

/// False for any use of `list` but adding at either end.
bool CMakeVariables::apply_list(std::span<const CMakeValue> words, Location where) {
  if (words.size() < 2 || words[1].doubt) return false;
  const bool inserts = words[0].text == "INSERT" && words.size() > 2 && words[2].text == "0";
  const bool appends = words[0].text == "APPEND";
  if (!inserts && !appends && words[0].text != "PREPEND") return false;
  std::vector<CMakeValue> parts(words.begin() + (inserts ? 3 : 2), words.end());
  if (const CMakeValue* old = find(words[1].text)) {
    parts.insert(appends ? parts.begin() : parts.end(), *old);
  }
  CMakeValue list = cmake_list(parts);
  list.where = where;
  set(words[1].text, std::move(list));
  return true;
}

void CMakeVariables::in_scope(const std::function<void()>& work) {
  layers_.emplace_back();
  work();
  layers_.pop_back();
}

void CMakeVariables::in_branch(Values& changes, const std::function<void()>& work) {
  layers_.push_back({.is_branch = true});
  work();
  Values own = std::move(layers_.back().values);
  layers_.pop_back();
  for (auto& [name, value] : own) {
    const CMakeValue* old = find(name);
    if (old == nullptr || value.doubt || old->text != value.text) changes[name] = std::move(value);
  }
}

void CMakeVariables::merge(const Values& changes) {
  for (const auto& [name, value] : changes) {
    set(name, {value.text, value.where, {{name, value.where, kUnderCondition}}});
  }
}

}  // namespace tablewright
