#include "cli/common/outputs.h"

#include <filesystem>
#include <ranges>
#include <system_error>

namespace tablewright {
namespace {

[[noreturn]] void fail_to_write(const std::string& path, const std::system_error& cause) {
  fail(Location::kNowhere, "cannot-write", "cannot write '{}': {}", path, cause.code().message());
}

bool is_standard_output(std::string_view path) {
  return path == kStandardStream || path == kStandardOutputFile;
}

}  // namespace

void FileLedger::reads(const std::string& path, Location job) { enter({path, Use::kReads, job}); }

void FileLedger::reads(std::span<const std::string> paths, Location job) {
  for (const std::string& path : paths) reads(path, job);
}

void FileLedger::may_read_any_source(Location job) {
  for (const Entry& entry : replacements_) {
    std::error_code missing;
    if (std::filesystem::canonical(entry.path, missing).extension() != ".td") continue;
    clashes_.report(
        error(entry.job, "output-is-input", "'{}' is an output, and may be an input", entry.path)
            .note(job, "a job stopped before it had read all its files"));
  }
}

void FileLedger::writes(const std::string& path, Location job) {
  const std::string file = path == kStandardStream ? kStandardOutputFile : path;
  enter({file, is_shared_stream(file) ? Use::kAppends : Use::kReplaces, job});
}

void FileLedger::enter(const Entry& entry) {
  const std::optional<std::string> identity = file_identity(entry.path);
  if (!identity) return;
  const auto [found, is_new] = entries_.try_emplace(*identity, entry);
  if (is_new && entry.use == Use::kReplaces) replacements_.push_back(entry);
  const Entry& first = found->second;
  if (is_new || (first.use == entry.use && entry.use != Use::kReplaces)) return;

  const Entry& output = entry.use == Use::kReads ? first : entry;
  const Entry& other = entry.use == Use::kReads ? entry : first;
  Diagnostic clash =
      other.use == Use::kReads
          ? error(entry.job, "output-is-input", "'{}' is both an input and an output", output.path)
          : error(entry.job, "output-written-twice", "'{}' is written twice", output.path);
  if (other.path != output.path) {
    clash.note(Location::kNowhere, "it is the same file as '{}'", other.path);
  }
  if (first.job != entry.job && first.job != Location::kNowhere) {
    clash.note(first.job, "this job {} it", first.use == Use::kReads ? "reads" : "writes");
  }
  clashes_.report(std::move(clash));
}

void print_output(std::string_view text, const Console& console) {
  try {
    console.write_output(text);
  } catch (const std::system_error& cause) {
    fail(Location::kNowhere, "cannot-write", "cannot write to standard output: {}",
         cause.code().message());
  }
}

void require_writable(const std::string& path) {
  try {
    if (!is_standard_output(path)) check_replaceable(path);
  } catch (const std::system_error& cause) {
    fail_to_write(path, cause);
  }
}

OutputFolder::~OutputFolder() {
  std::error_code not_empty;
  for (const std::string& folder : made_ | std::views::reverse) {
    std::filesystem::remove(folder, not_empty);
  }
}

void OutputFolder::make(const std::string& path) {
  std::filesystem::path folder;
  for (const std::filesystem::path& part : std::filesystem::path(path)) {
    folder /= part;
    std::error_code cause;
    if (std::filesystem::create_directory(folder, cause)) made_.push_back(folder);
    if (!cause) continue;
    fail(Location::kNowhere, "cannot-write", "cannot make the folder '{}': {}", path,
         cause.message());
  }
}

void Delivery::add(const std::string& path, std::string_view text, const Console& console) {
  if (is_standard_output(path)) return print_output(text, console);
  try {
    files_.add(path, text);
  } catch (const std::system_error& cause) {
    fail_to_write(path, cause);
  }
}

void Delivery::complete(const FileLedger& ledger) {
  ledger.refuse_clashes();
  try {
    files_.commit();
  } catch (const std::filesystem::filesystem_error& cause) {
    fail_to_write(cause.path1(), cause);
  }
}

}  // namespace tablewright
