// The only file that includes CLI11, which is slow to compile.
#include "cli/tablewright/subcommand_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <filesystem>
#include <utility>

#include "base/names.h"
#include "cli/common/command_line.h"
#include "cli/common/inputs.h"

namespace tablewright {
namespace {

using Words = std::vector<std::string>;

constexpr unsigned kMostThreads = 1024;

/// An option that takes one word each time, so that it cannot swallow the positional ones.
CLI::Option* add_repeatable(CLI::App& app, const std::string& name, std::string_view help,
                            const std::function<void(const std::string&)>& take) {
  const auto take_all = [take](const Words& words) { std::ranges::for_each(words, take); };
  return app.add_option_function<Words>(name, take_all, std::string(help))->allow_extra_args(false);
}

void add_flag(CLI::App& app, const Flag& flag, FlagValues& values) {
  const std::string name = fmt::format("--{}", flag.name);
  if (flag.kind == Flag::kSwitch) {
    const auto set = [&] { values.add(flag.name, "true"); };
    app.add_flag_callback(name, set, std::string(flag.help))->disable_flag_override();
    return;
  }
  CLI::Option* option = add_repeatable(app, name, flag.help, [&](const std::string& word) {
    values.add(flag.name, flag.kind == Flag::kNumber ? decimal_of(flag.name, word) : word);
  });
  option->default_str(std::string(flag.default_value));
  if (flag.kind == Flag::kNumber) option->type_name("N");
  if (flag.kind == Flag::kFile) option->type_name("FILE");
}

void add_colour(CLI::App& app, SubcommandLine& line) {
  app.add_flag("--color{always},--no-color{never}")
      ->description("Use colour always, never, or on a terminal (=auto)")
      ->check(CLI::IsMember({"always", "never", "auto"}))
      ->each([&](const std::string& when) {
        line.colour = when == "auto" ? std::nullopt : std::optional(when == "always");
      });
}

void add_release(CLI::App& app, const std::function<void(Release)>& take) {
  const auto read = [take](const std::string& word) {
    take(requested_release(std::stoul(decimal_of("llvm-release", word))));
  };
  add_repeatable(app, "--llvm-release", kReleaseHelp, read)->type_name("N");
}

void add_write_if_changed(CLI::App& app, const std::function<void()>& take) {
  app.add_flag_callback("--write-if-changed", take,
                        "Leave an output untouched if it already holds the result")
      ->disable_flag_override();
}

void add_command(CLI::App& program, const Command& command, SubcommandLine& line) {
  CLI::App& app = *program.add_subcommand(std::string(command.name), std::string(command.help));
  app.callback([&] { line.command = &command; });
  if (command.leading_files.most > 0) {
    app.add_option(
        "WORDS", line.arguments,
        fmt::format("{} FILE.td {}\n{}: {}\nFILE.td: The root .td file\n{}: {}",
                    command.leading_files.name, command.arguments.name, command.leading_files.name,
                    command.leading_files.help, command.arguments.name, command.arguments.help));
  } else {
    app.add_option("FILE", line.load.path,
                   command.finds_root ? "Any .td file of the description" : "The root .td file")
        ->required();
  }
  if (command.arguments.most > 0 && command.leading_files.most == 0) {
    app.add_option("ARGUMENTS", line.arguments,
                   fmt::format("{}: {}", command.arguments.name, command.arguments.help));
  }
  for (const Flag* flag : command.flags) add_flag(app, *flag, line.flags);
  add_repeatable(app, "-I", "A folder of included files",
                 [&](const std::string& folder) { line.load.include_folders.push_back(folder); });
  add_repeatable(app, "-D", "A macro for #ifdef",
                 [&](const std::string& macro) { line.load.macros.push_back(macro); });
  add_release(app, [&](Release release) { line.load.release = release; });
  if (command.writes_folder) {
    app.add_option("--out-dir", line.out_folder, "The folder to write to");
    app.add_option("-d,--depfile", line.depfile, "Write a Make rule for the outputs");
    add_write_if_changed(app, [&] { line.write_if_changed = true; });
  } else {
    app.add_option("-o,--output", line.output, "Write here and not to standard output");
  }
  // The answer of a check is not the file, and must never replace it.
  if (CLI::Option* check = app.get_option_no_throw("--check")) check->excludes("--output");
  add_colour(app, line);
}

void add_threads(CLI::App& app, unsigned& threads, std::string_view what) {
  app.add_option("-j", threads, fmt::format("{} (default: one for each processor)", what))
      ->check(CLI::Range(1U, kMostThreads));
}

void add_tree_options(CLI::App& app, TreeRequest& tree) {
  app.add_option("--target", tree.targets, "Take only the jobs of this folder of lib/Target")
      ->type_name("NAME")
      ->delimiter(',')
      ->allow_extra_args(false);
  add_repeatable(app, "--set", "The value of a variable of CMake", [&](const std::string& setting) {
    tree.settings.push_back(setting);
  })->type_name("NAME=VALUE");
}

/// A folder and a file take different options, and only the disk tells which `gen` was given.
void settle_form(const CLI::App& app, GenRequest& gen) {
  if (gen.jobs_file.empty() && gen.root.empty()) throw CLI::RequiredError("FILE or --jobs");
  std::error_code ignored;
  if (std::filesystem::is_directory(gen.root, ignored)) {
    // With a default, `gen .` would scatter its outputs over the sources.
    if (app.count("--out-dir") == 0) throw CLI::RequiresError("a folder", "--out-dir");
    gen.tree.folder = std::exchange(gen.root, "");
    return;
  }
  for (const char* option : {"--target", "--set"}) {
    if (app.count(option) != 0) throw CLI::RequiresError(option, "a folder");
  }
  if (gen.jobs_file.empty() && gen.actions.empty()) {
    throw CLI::RequiresError(fmt::format("'{}' is no folder, and a file", gen.root), "--emit");
  }
}

void add_gen(CLI::App& program, GenRequest& gen, SubcommandLine& line) {
  CLI::App& app =
      *program.add_subcommand("gen", "Run many generators, with one parse for each root");
  CLI::Option* jobs =
      app.add_option("--jobs", gen.jobs_file, "A file of llvm-tblgen command lines");
  const auto short_form = [&](CLI::Option* option) {
    return option->excludes(jobs)->allow_extra_args(false);
  };
  short_form(
      app.add_option("FILE", gen.root, "The root .td file, or an LLVM tree or a folder of one"));
  short_form(app.add_option("--emit", gen.actions, "Generators, as in emitter,instr-info"))
      ->delimiter(',');
  add_tree_options(app, gen.tree);
  short_form(app.add_option("--out-dir", gen.out_folder, "The folder to write to"));
  short_form(app.add_option("-I", gen.include_folders, "A folder of included files"));
  short_form(app.add_option("-D", gen.macros, "A macro for #ifdef"));
  short_form(
      app.add_option("-d,--depfile", gen.depfile, "Write one Make rule for all the outputs"));
  add_threads(app, gen.threads, "The number of threads");
  add_release(app, [&](Release release) {
    gen.common_words.push_back(fmt::format("--llvm-release={}", release_number(release)));
  });
  add_repeatable(app, "--flag", "A flag for every job, as in --flag=--omit-comments",
                 [&](const std::string& word) { gen.common_words.push_back(word); });
  add_write_if_changed(app, [&] { gen.common_words.emplace_back("--write-if-changed"); });
  add_colour(app, line);
  app.callback([&] {
    settle_form(app, gen);
    line.gen = gen;
  });
}

void add_verify(CLI::App& program, VerifyRequest& verify, SubcommandLine& line) {
  CLI::App& app =
      *program.add_subcommand("verify", "Compare the tables of an LLVM tree with llvm-tblgen's");
  app.add_option("LLVM_DIR", verify.tree.folder,
                 "The tree that holds lib/Target, or a folder of it")
      ->required();
  app.add_option("--reference", verify.reference, "The llvm-tblgen of that tree")
      ->type_name("PROGRAM")
      ->required();
  add_tree_options(app, verify.tree);
  add_repeatable(app, "--only", "Take only the outputs of this name, as in '*DAGISel.inc'",
                 [&](const std::string& pattern) { verify.only.push_back(pattern); })
      ->type_name("PATTERN");
  app.add_option("--keep", verify.keep_folder, "Save both outputs of each job that differs here")
      ->type_name("FOLDER");
  add_threads(app, verify.threads, "The number of jobs at a time");
  add_release(app, [&](Release release) { verify.release = release; });
  add_colour(app, line);
  app.callback([&] { line.verify = verify; });
}

void check_command_name(std::string_view word) {
  std::vector<std::string_view> names{"gen", "verify"};
  for (const Command* command : all_commands()) names.push_back(command->name);
  if (word.starts_with('-') || std::ranges::count(names, word) != 0) return;
  fail(Location::kNowhere, "usage", "there is no command '{}'{}", word, suggestion(word, names));
}

/// The root is the first word that ends in ".td", or else the last.
void take_leading_files(SubcommandLine& line) {
  const Command& command = *line.command;
  Words& words = line.arguments;
  auto root =
      std::ranges::find_if(words, [](const std::string& it) { return it.ends_with(".td"); });
  if (root == words.end() && !words.empty() && !words.back().ends_with(".json")) --root;
  if (root == words.end() || std::cmp_less(root - words.begin(), command.leading_files.least)) {
    fail(Location::kNowhere, "usage", "the order is: tablewright {} {} FILE.td [{}]", command.name,
         command.leading_files.name, command.arguments.name);
  }
  line.leading_files.assign(words.begin(), root);
  line.load.path = *root;
  words.erase(words.begin(), root + 1);
}

void check_argument_count(const Command& command, std::size_t count) {
  if (count >= command.arguments.least && count <= command.arguments.most) return;
  fail(Location::kNowhere, "usage", "too {} arguments; write: tablewright {} FILE.td {}",
       count < command.arguments.least ? "few" : "many", command.name, command.arguments.name);
}

}  // namespace

SubcommandLine parse_subcommand_line(std::span<const std::string> words) {
  SubcommandLine line;
  CLI::App program("Answers questions about a TableGen machine description.", "tablewright");
  program.set_version_flag("--version", fmt::format("tablewright {} (for LLVM {})",
                                                    TABLEWRIGHT_VERSION, Releases().to_string()));
  program.require_subcommand(1);
  for (const Command* command : all_commands()) add_command(program, *command, line);
  GenRequest gen;
  add_gen(program, gen, line);
  VerifyRequest verify;
  add_verify(program, verify, line);
  if (!words.empty()) check_command_name(words.front());
  try {
    program.parse(Words(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    return {.message = program.help()};
  } catch (const CLI::CallForVersion&) {
    return {.message = program.version() + '\n'};
  } catch (const CLI::ParseError& problem) {
    fail(Location::kNowhere, "usage", "{}; see --help", problem.what());
  }
  if (line.command == nullptr) return line;
  if (line.command->leading_files.most > 0) take_leading_files(line);
  check_argument_count(*line.command, line.arguments.size());
  line.load.side_files = side_files(line.command->flags, line.flags);
  if (line.command->reads_meanings) line.load.name_companion = meanings_file;
  return line;
}

}  // namespace tablewright
