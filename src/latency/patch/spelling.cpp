#include "latency/patch/spelling.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// LLVM's models do not keep to its 80.
constexpr std::size_t kLineWidth = 100;
constexpr std::size_t kPatternWidth = 72;

/// Where "VPADDDYrr" passes from what the instruction does to its width and its operands.
std::size_t end_of_mnemonic(std::string_view name) {
  const auto length = std::ranges::find_if(name, absl::ascii_islower) - name.begin();
  const std::string_view capitals = name.substr(0, length);
  for (const std::string_view width : {"Z128", "Z256", "Y", "Z"}) {
    if (capitals.ends_with(width)) return capitals.size() - width.size();
  }
  return capitals.size();
}

/// "VP(ADD|SUB)D". No branch is empty, which POSIX leaves undefined.
std::string one_of(std::span<const std::string_view> sorted) {
  const std::string_view first = sorted.front();
  if (sorted.size() == 1) return std::string(first);
  const std::size_t shared = std::ranges::mismatch(first, sorted.back()).in1 - first.begin();
  std::vector<std::string_view> rests;
  for (const std::string_view it : sorted) {
    if (it.size() > shared) rests.push_back(it.substr(shared));
  }
  return fmt::format("{}({}){}", first.substr(0, shared), fmt::join(rests, "|"),
                     rests.size() < sorted.size() ? "?" : "");
}

}  // namespace

std::string resources_text(const WriteFigures& write) {
  std::vector<std::string_view> names;
  for (const auto& [resource, cycles] : write.resources) {
    names.push_back(resource->kind != nullptr ? resource->kind->name() : resource->name);
  }
  return fmt::format("[{}]", fmt::join(names, ", "));
}

std::string cycles_text(const WriteFigures& write) {
  std::vector<std::int64_t> numbers;
  for (const ResourceCycles& it : write.resources) numbers.push_back(it.cycles);
  return fmt::format("[{}]", fmt::join(numbers, ", "));
}

std::string latency_text(std::int64_t latency, std::int64_t load_cycles,
                         const ProcessorModel& model) {
  for (const char* field : {"LoadLatency", "VecLoadLatency"}) {
    const ValueRef value = model.record->find(field);
    if (!value.exists() || value.as_number() != load_cycles || latency < load_cycles) continue;
    const std::string load = fmt::format("{}.{}", model.record->name(), field);
    return latency == load_cycles ? load : fmt::format("!add({}, {})", load, latency - load_cycles);
  }
  return std::to_string(latency);
}

std::string with_write_body(const std::string& head, const WriteFigures& write,
                            std::string_view latency, std::size_t column) {
  std::vector<std::string> lets;
  const auto let = [&](std::string_view field, const auto& value) {
    lets.push_back(fmt::format("let {} = {};", field, value));
  };
  if (write.latency != 1) let("Latency", latency);
  if (std::ranges::any_of(write.resources, [](auto& it) { return it.cycles != 1; })) {
    let("ReleaseAtCycles", cycles_text(write));
  }
  if (write.micro_ops != 1) let("NumMicroOps", write.micro_ops);
  if (lets.empty()) return head + ';';
  std::string line = fmt::format("{} {{ {} }}", head, fmt::join(lets, " "));
  if (column + line.size() <= kLineWidth) return line;
  const std::string line_start = '\n' + std::string(column, ' ');
  return fmt::format("{0} {{{1}  {2}{1}}}", head, line_start, fmt::join(lets, line_start + "  "));
}

std::string filled_lines(std::span<const std::string> items, std::size_t column) {
  std::string text;
  std::size_t width = column;
  for (const std::string& item : items) {
    if (!text.empty()) {
      const bool fits = width + item.size() + 5 <= kLineWidth;
      text += fits ? ", " : ",\n" + std::string(column, ' ');
      width = fits ? width + 2 : column;
    }
    text += item;
    width += item.size();
  }
  return text;
}

std::vector<std::string> patterns_for(std::span<const std::string_view> names) {
  using Parts = std::vector<std::string_view>;
  std::map<std::string_view, Parts> endings_by_mnemonic;
  for (const std::string_view name : names) {
    const std::size_t end = end_of_mnemonic(name);
    endings_by_mnemonic[name.substr(0, end)].push_back(name.substr(end));
  }
  std::map<Parts, Parts> mnemonics_by_endings;
  for (auto& [mnemonic, endings] : endings_by_mnemonic) {
    std::ranges::sort(endings);
    for (std::span rest(endings); !rest.empty();) {
      std::size_t count = 1;
      while (count < rest.size() && one_of(rest.first(count + 1)).size() <= kPatternWidth / 2)
        ++count;
      mnemonics_by_endings[Parts(rest.begin(), rest.begin() + count)].push_back(mnemonic);
      rest = rest.subspan(count);
    }
  }
  std::vector<std::string> patterns;
  for (const auto& [endings, mnemonics] : mnemonics_by_endings) {
    for (std::span rest(mnemonics); !rest.empty();) {
      const auto pattern = [&](std::size_t count) {
        return fmt::format("\"{}{}$\"", one_of(rest.first(count)), one_of(endings));
      };

      std::size_t count = 1;
      while (count < rest.size() && pattern(count + 1).size() <= kPatternWidth) ++count;
      patterns.push_back(pattern(count));
      rest = rest.subspan(count);
    }
  }
  std::ranges::sort(patterns);
  return patterns;
}

std::string rule_text(std::span<const std::string> reads_and_writes,
                      std::span<const std::string_view> instructions) {
  constexpr std::string_view kStart = "def : InstRW<";
  const std::string head =
      fmt::format("{}[{}],", kStart, filled_lines(reads_and_writes, kStart.size() + 1));
  const auto with_set = [&](std::string_view set, const std::vector<std::string>& items) {
    std::string line = fmt::format("{} {}{})>;\n", head, set, fmt::join(items, ", "));
    if (line.size() - (line.rfind('\n', head.size()) + 1) <= kLineWidth) return line;
    return fmt::format("{}\n{:{}}{}{})>;\n", head, "", kStart.size(), set,
                       filled_lines(items, kStart.size() + set.size()));
  };
  const std::string by_name = with_set("(instrs ", {instructions.begin(), instructions.end()});
  const std::string by_pattern = with_set("(instregex ", patterns_for(instructions));
  return std::ranges::count(by_pattern, '\n') < std::ranges::count(by_name, '\n') ? by_pattern
                                                                                  : by_name;
}

}  // namespace tablewright
