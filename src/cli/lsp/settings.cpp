#include "cli/lsp/settings.h"

#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <system_error>

#include "base/limits.h"
#include "base/names.h"
#include "base/system/files.h"
#include "cli/common/command_line.h"

namespace tablewright::lsp {
namespace {

struct Option {
  std::string_view name;
  /// For `--help`. Empty for a switch.
  std::string_view value;
  std::string_view help;
  void (*obey)(Settings&, const std::string& value);
};

std::size_t choice_of(std::string_view option, std::string_view value,
                      std::initializer_list<std::string_view> choices) {
  const auto* found = std::ranges::find(choices, value);
  if (found != choices.end()) return found - choices.begin();
  fail(Location::kNowhere, "usage", "--{} must be one of {}, not '{}'", option,
       fmt::join(choices, ", "), value);
}

std::string help();

constexpr auto kOptions = std::to_array<Option>({
    {"tablegen-compilation-database", "FILE",
     "A build's tablegen_compile_commands.yml. May be repeated",
     [](Settings& it, const std::string& path) { it.databases.push_back(path); }},
    {"tablegen-extra-dir", "FOLDER", "Look for included files here first. May be repeated",
     [](Settings& it, const std::string& path) {
       it.load.include_folders.push_back(real_path(path));
     }},
    {"llvm-release", "N", kReleaseHelp,
     [](Settings& it, const std::string& number) {
       it.load.release = requested_release(std::stoul(decimal_of("llvm-release", number)));
     }},
    {"log", "LEVEL", "What goes to standard error: error, info or verbose",
     [](Settings& it, const std::string& level) {
       it.log = static_cast<LogLevel>(choice_of("log", level, {"error", "info", "verbose"}));
     }},
    {"pretty", "", "Indent the messages",
     [](Settings& it, const std::string&) { it.is_pretty = true; }},
    {"input-style", "STYLE", "standard, or delimited for messages between '// -----' lines",
     [](Settings& it, const std::string& style) {
       it.is_delimited = choice_of("input-style", style, {"standard", "delimited"}) == 1;
     }},
    {"lit-test", "", "Short for --input-style=delimited --pretty --log=verbose",
     [](Settings& it, const std::string&) {
       it.is_delimited = it.is_pretty = true;
       it.log = LogLevel::kVerbose;
     }},
    {"stdio", "", "Serve on the standard streams, as it always does",
     [](Settings&, const std::string&) {}},
    {"help", "", "Print this", [](Settings& it, const std::string&) { it.answer = help(); }},
    {"version", "", "Print the version",
     [](Settings& it, const std::string&) {
       it.answer = fmt::format("{} {}\n", kServerName, TABLEWRIGHT_VERSION);
     }},
});

std::string help() {
  std::string text = fmt::format(
      "A language server for TableGen, which an editor starts.\nUsage: {} [OPTIONS]\n\nOptions:\n",
      kServerName);
  for (const Option& it : kOptions) {
    text +=
        fmt::format("  --{:<36}  {}\n",
                    fmt::format("{}{}{}", it.name, it.value.empty() ? "" : "=", it.value), it.help);
  }
  return text;
}

/// As in LLVM's tools, it has one dash or two. Leaves in `word` what follows its name.
const Option& take_option(std::string_view& word) {
  const std::string_view whole = word;
  word.remove_prefix(word.starts_with("--") ? 2 : word.starts_with('-') ? 1 : word.size());
  const std::string_view name = word.substr(0, word.find('='));
  std::vector<std::string_view> names;
  for (const Option& it : kOptions) {
    // This one may touch its value, as -I does.
    if (it.name == name || (it.name == "tablegen-extra-dir" && name.starts_with(it.name))) {
      word.remove_prefix(it.name.size());
      return it;
    }
    names.push_back(it.name);
  }
  fail(Location::kNowhere, "usage", "there is no option '{}'{}", whole, suggestion(name, names));
}

}  // namespace

Settings read_settings(std::span<const std::string> words) {
  Settings settings;
  settings.load.indexes_names = true;
  // An editor starts the server in any folder.
  settings.load.searches_working_folder = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string_view value = words[i];
    const Option& option = take_option(value);
    if (value.starts_with('=')) {
      value.remove_prefix(1);
    } else if (value.empty() && !option.value.empty()) {
      if (++i == words.size()) fail(Location::kNowhere, "usage", "--{} needs a value", option.name);
      value = words[i];
    }
    const bool is_off = option.value.empty() && !value.empty() &&
                        choice_of(option.name, value, {"false", "0", "true", "1"}) < 2;
    if (!is_off) option.obey(settings, std::string(value));
  }
  return settings;
}

void read_database(const std::string& path, ListedRoots& roots) {
  const auto refuse = [&](std::string_view cause) {
    fail(Location::kNowhere, "unreadable-file", "cannot read the database '{}': {}", path, cause);
  };
  const std::filesystem::path home = std::filesystem::path(real_path(path)).parent_path();
  try {
    for (const YAML::Node& entry : YAML::LoadAll(read_file(path, limits::kFileBytes))) {
      if (entry.IsNull()) continue;
      if (!entry.IsMap() || !entry["filepath"] || !entry["includes"]) {
        refuse(fmt::format("the entry at line {} needs 'filepath' and 'includes'",
                           entry.Mark().line + 1));
      }
      std::vector<std::string> folders =
          absl::StrSplit(entry["includes"].as<std::string>(), ';', absl::SkipEmpty());
      for (std::string& it : folders) it = home / it;
      roots.emplace(real_path((home / entry["filepath"].as<std::string>()).native()),
                    std::move(folders));
    }
  } catch (const std::system_error& cause) {
    refuse(cause.code().message());
  } catch (const YAML::Exception& cause) {
    refuse(fmt::format("line {}: {}", cause.mark.line + 1, cause.msg));
  }
}

}  // namespace tablewright::lsp
