#include "cli/common/job.h"

#include <cstdlib>
#include <filesystem>
#include <new>

#include "cli/common/actions.h"
#include "cli/common/depfile.h"
#include "cli/common/inputs.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

bool goes_to_stream(const CommandLine& line) {
  return line.output == kStandardStream || is_shared_stream(line.output);
}

/// In others, the root is left to the build's own rule where it can be.
constexpr Releases kDepfileListsRoot = after(kLlvm22);

std::string depfile_text(const CommandLine& line, const RecordSet& records) {
  std::vector<std::string> inputs = further_inputs(records, line.load);
  const bool lists_root = kDepfileListsRoot.has(records.release()) || !can_start_rule(inputs);
  if (lists_root && line.load.path != kStandardStream) {
    inputs.push_back(line.load.path);
  }
  return dependency_rule({&line.output, 1}, std::move(inputs));
}

void require_in_release(std::string_view option, Releases releases, const RecordSet& records) {
  if (releases.has(records.release())) return;
  fail(records.start(), "not-in-release", "this description is for LLVM {}, and -{} is only in {}",
       release_number(records.release()), option, releases.to_string());
}

void add_outputs(const CommandLine& line, const Output& output, const Console& console,
                 Delivery& delivery) {
  if (goes_to_stream(line)) {
    delivery.add(line.output, output.text, console);
    for (const Output::Extra& extra : output.extras) delivery.add(line.output, extra.text, console);
    return;
  }
  const auto add = [&](const std::string& path, std::string_view text) {
    if (!line.write_if_changed || !file_holds(path, text)) delivery.add(path, text, console);
  };
  for (const Output::Extra& extra : output.extras) {
    add(extra_path(line.output, extra.suffix), extra.text);
  }
  // Last, so that a build never takes a killed run for a finished one.
  add(line.output, output.text);
}

}  // namespace

std::string extra_path(const std::string& main, std::string_view suffix) {
  return std::filesystem::path(main).replace_extension().string().append(suffix);
}

void enter_files(const CommandLine& line, FileLedger& ledger, Location job,
                 std::optional<Release> release) {
  ledger.reads(line.load.path == kStandardStream ? kStandardInputFile : line.load.path, job);
  // Even a flag that this action ignores shows that its file is not meant to be lost.
  for (const Action* action : all_actions())
    ledger.reads(side_files(action->flags, line.flags), job);
  ledger.writes(line.output, job);
  if (!line.depfile.empty()) ledger.writes(line.depfile, job);
  if (!release) release = line.load.release;
  if (goes_to_stream(line) || (release && !line.action->extras_in.has(*release))) return;
  for (const char* suffix : line.action->extra_suffixes) {
    ledger.writes(extra_path(line.output, suffix), job);
  }
}

std::optional<std::string> image_folder(const CommandLine& line) {
  const char* setting = std::getenv("TABLEWRIGHT_NO_IMAGES");
  const std::string_view is_off = setting != nullptr ? setting : "";
  if (!line.allows_images || (!is_off.empty() && is_off != "0")) return std::nullopt;
  // LLVM's build gives this flag under Ninja and Make, and people do not.
  if (!line.write_if_changed || goes_to_stream(line) || line.load.path == kStandardStream) {
    return std::nullopt;
  }
  namespace fs = std::filesystem;
  std::error_code ignored;
  // LLVM reads some roots from two folders of its build.
  for (fs::path folder = fs::absolute(line.output, ignored).lexically_normal().parent_path();
       folder.has_relative_path(); folder = folder.parent_path()) {
    fs::path own = folder / "CMakeFiles";
    if (fs::exists(folder / "CMakeCache.txt", ignored) && fs::is_directory(own, ignored))
      return own;
  }
  return fs::path(line.output).parent_path();
}

Output run_action(const CommandLine& line, const Target& target, Diagnostics& diagnostics,
                  const Console& console) try {
  require_in_release(line.action->name, line.action->releases, target.records());
  for (const Flag* flag : line.action->flags) {
    if (line.flags.has(*flag)) require_in_release(flag->name, flag->releases, target.records());
  }
  const std::string stem = std::filesystem::path(line.output).stem();
  Output output = line.action->run(
      {target.records(), target, line.flags, stem, diagnostics, line.is_for_check});
  console.write_error(output.remarks);
  return output;
} catch (const std::bad_alloc&) {
  fail(target.records().start(), "out-of-memory", "memory ran out in -{} on this description",
       line.action->name);
}

Delivery delivery_of(const CommandLine& line, const Output& output, const RecordSet& records,
                     const Console& console) {
  Delivery delivery;
  // Even beside an unchanged output: Ninja consumes the depfile, and wants it anew each time.
  if (!line.depfile.empty()) {
    delivery.add(line.depfile, depfile_text(line, records), console);
  }
  add_outputs(line, output, console, delivery);
  return delivery;
}

}  // namespace tablewright
