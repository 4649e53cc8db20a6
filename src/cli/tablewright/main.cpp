// `tablewright`: loads a description, and hands it to a command.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <system_error>

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/system/files.h"
#include "base/system/memory.h"
#include "cli/common/actions.h"
#include "cli/common/console.h"
#include "cli/common/depfile.h"
#include "cli/common/inputs.h"
#include "cli/common/outputs.h"
#include "cli/project/roots.h"
#include "cli/project/trial_build.h"
#include "cli/tablewright/gen/gen.h"
#include "cli/tablewright/subcommand_line.h"
#include "model/target.h"

namespace tablewright {
namespace {

struct Destination {
  /// Null for the answer's text.
  const Flag* flag;
  std::string path;
};

std::vector<Destination> destinations(const SubcommandLine& line) {
  if (line.command->writes_folder) return {};
  std::vector<Destination> found{{nullptr, line.output}};
  for (const Flag* flag : line.command->side_output_flags) {
    if (!line.flags.has(*flag)) continue;
    const std::string& path = found.emplace_back(flag, std::string(line.flags.text(*flag))).path;
    if (path.empty() || path == kStandardStream) {
      fail(Location::kNowhere, "usage", "--{} needs the name of a file, not '{}'", flag->name,
           path);
    }
  }
  return found;
}

std::optional<std::string> input_of(const SubcommandLine& line) {
  const Flag* const input = line.command->input_flag;
  if (input == nullptr || !line.flags.has(*input)) return std::nullopt;
  return std::string(line.flags.text(*input));
}

/// One run of `tablewright`. Like `Tblgen`, it owns what the run builds.
class Explorer {
 public:
  explicit Explorer(Console console) : console_(std::move(console)) {}

  /// Takes the words after the program's name, and gives the exit status.
  int run(std::span<const std::string> arguments) {
    SubcommandLine line;
    run_guarded(diagnostics_, [&] { obey(line = parse_subcommand_line(arguments)); });
    // Not on the large stack, which on some hosts is a second thread's.
    if (line.verify) answer_is_negative_ = !run_verify(*line.verify, console_);
    print_diagnostics(diagnostics_, records_.get(), kExplorerName, console_);
    return diagnostics_.has_errors() || answer_is_negative_ ? EXIT_FAILURE : EXIT_SUCCESS;
  }

 private:
  void obey(SubcommandLine& line) {
    console_.shows_colour = line.colour.value_or(console_.shows_colour);
    console_.shows_colour_in_output = line.colour.value_or(console_.shows_colour_in_output);
    if (line.gen) {
      answer_is_negative_ = !run_gen(*line.gen, console_);
    } else if (line.command != nullptr) {
      answer(line);
    } else if (!line.verify) {
      print_output(line.message, console_);
    }
  }

  void answer(SubcommandLine& line) {
    const bool colour =
        line.colour.value_or(console_.shows_colour_in_output && line.output == kStandardStream);

    const std::string named_file = line.load.path;
    if (line.command->finds_root) {
      line.load = options_for_root(line.load);
    } else {
      std::ranges::move(usual_include_folders(named_file),
                        std::back_inserter(line.load.include_folders));
    }
    line.load.warn_on_unused_template_arguments = line.command->is_for_authors;
    line.load.indexes_names = line.command->is_for_authors;
    records_ = load_for_job(line.load, diagnostics_);
    if (diagnostics_.has_errors()) return;

    const std::vector<Destination> outputs = destinations(line);
    FileLedger ledger;
    ledger.reads(line.load.path);
    ledger.reads(named_file);
    ledger.reads(further_inputs(*records_, line.load));
    const std::optional<std::string> input_path = input_of(line);
    const auto reads = [&](const std::string& path) {
      ledger.reads(path == kStandardStream ? kStandardInputFile : path);
    };
    if (input_path) reads(*input_path);
    std::ranges::for_each(line.leading_files, reads);
    for (const Destination& it : outputs) ledger.writes(it.path);
    ledger.refuse_clashes();
    for (const Destination& it : outputs) require_writable(it.path);

    const std::string input = input_path ? read_bytes(*input_path) : "";
    std::vector<NamedText> leading_files;
    for (const std::string& path : line.leading_files)
      leading_files.emplace_back(path, read_bytes(path));
    target_ = std::make_unique<Target>(*records_);
    const auto progress = [&](std::string_view text) { show_progress(console_, text); };
    const auto reload = [&](std::map<std::string, std::string> texts, Diagnostics& diagnostics) {
      LoadOptions options = line.load;
      options.other_texts = std::move(texts);
      return load_for_job(std::move(options), diagnostics);
    };
    const auto build = [&] { return try_build(*target_, line.load, default_thread_count()); };
    const Answer result = line.command->run({*records_, *target_, line.flags, line.arguments,
                                             diagnostics_, all_actions(), colour, progress, input,
                                             leading_files, reload, build, named_file});
    if (diagnostics_.has_errors()) return;
    answer_is_negative_ = result.is_negative;
    if (line.command->writes_folder) return deliver_files(line, result, ledger);
    // Measurements take minutes, so a place that has gone bad since must not cost the others their
    // copies.
    for (const Destination& it : outputs) {
      if (it.flag != nullptr && !result.side_outputs.contains(it.flag)) continue;
      diagnostics_.attempt([&] {
        Delivery delivery;
        delivery.add(it.path, it.flag == nullptr ? result.text : result.side_outputs.at(it.flag),
                     console_);
        delivery.complete(ledger);
      });
    }
    console_.write_error(result.remarks);
    for (const Diagnostic& it : result.late_errors) diagnostics_.report(it);
  }

  void deliver_files(const SubcommandLine& line, const Answer& result, FileLedger& ledger) const {
    std::vector<std::string> paths;
    for (const auto& file : result.files) {
      const std::filesystem::path folder = line.out_folder != "." ? line.out_folder : "";
      ledger.writes(paths.emplace_back(folder / file.first));
    }
    if (!line.depfile.empty()) ledger.writes(line.depfile);
    ledger.refuse_clashes();
    OutputFolder folder;
    folder.make(line.out_folder);
    Delivery delivery;
    if (!line.depfile.empty()) {
      std::vector<std::string> inputs = further_inputs(*records_, line.load);
      inputs.insert(inputs.begin(), line.load.path);
      delivery.add(line.depfile, dependency_rule(paths, std::move(inputs)), console_);
    }
    for (std::size_t i = 0; i < paths.size(); ++i) {
      const std::string& text = result.files[i].second;
      if (!line.write_if_changed || !file_holds(paths[i], text)) {
        delivery.add(paths[i], text, console_);
      }
    }
    delivery.complete(ledger);
  }

  std::string read_bytes(const std::string& path) const {
    try {
      return path == kStandardStream ? console_.read_input() : read_file(path, limits::kFileBytes);
    } catch (const std::system_error& cause) {
      fail(Location::kNowhere, "unreadable-file", "cannot read '{}': {}", path,
           cause.code().message());
    }
  }

  Console console_;
  Diagnostics diagnostics_;
  std::unique_ptr<const RecordSet> records_;
  std::unique_ptr<const Target> target_;
  bool answer_is_negative_ = false;
};

}  // namespace

}  // namespace tablewright

int main(int argc, char** argv) {
  tablewright::start_heap_with_huge_pages();
  tablewright::handle_signals();
  tablewright::Explorer explorer(tablewright::standard_console());
  // Unlike a return, this destroys no local, and so leaves the records to the kernel.
  std::exit(explorer.run(std::vector<std::string>(argv + 1, argv + argc)));
}
