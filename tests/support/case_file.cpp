#include "support/case_file.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <span>

#include "base/system/files.h"
#include "cli/common/response_files.h"
#include "cli/tablewright/compare/difference.h"
#include "support/places.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kArguments = "// ARGS:";
constexpr std::string_view kCommand = "// COMMAND:";
constexpr std::string_view kDiffers = "// DIFFERS: ";
constexpr std::string_view kOnlyReference = "// EXPECT: reference";
constexpr std::string_view kShow = "// SHOW: ";
constexpr std::string_view kExpected = "\n// EXPECTED\n";

fs::path cases_folder() { return project_root() + "/tests/cases"; }

std::string quoted(std::string_view stream, std::string_view text) {
  std::string comments;
  for (const std::string_view line : lines_of(text)) {
    comments += fmt::format("// {}:{}{}\n", stream, line.empty() ? "" : " ", line);
  }
  if (!text.empty() && !text.ends_with('\n')) comments += "// (no newline at the end)\n";
  return comments;
}

/// From each line that contains one of the keys, up to the next empty line.
std::string paragraphs_with(std::span<const std::string> keys, std::string_view text) {
  std::string kept;
  bool is_kept = false;
  for (const std::string_view line : lines_of(text)) {
    const auto is_in_line = [&](const std::string& key) {
      return line.find(key) != std::string_view::npos;
    };
    is_kept = !line.empty() && (is_kept || std::ranges::any_of(keys, is_in_line));
    if (is_kept) kept.append(line) += '\n';
  }
  return kept;
}

}  // namespace

CaseFile::CaseFile(std::string path) : path_(std::move(path)), input_(read_file(path_)) {
  if (const std::size_t at = input_.find(kExpected); at != std::string::npos) {
    expectations_ = input_.substr(at);
    input_.erase(at);
  }
  for (const std::string_view line : lines_of(input_)) {
    differs_ |= line.starts_with(kDiffers);
    if (!shown_ && (line == kOnlyReference || line.starts_with(kShow))) shown_.emplace();
    if (line.starts_with(kShow)) shown_->emplace_back(line.substr(kShow.size()));
    if (line.starts_with(kCommand)) commands_.emplace_back(line.substr(kCommand.size()));
    if (!line.starts_with(kArguments)) continue;
    for (const std::string& word : words_of(line.substr(kArguments.size())))
      arguments_.push_back(word);
  }
}

std::vector<std::string> CaseFile::words_of(std::string_view line) const {
  std::vector<std::string> words = split_words(line);
  const std::string file = fs::path(path_).filename();
  for (std::string& word : words)
    absl::StrReplaceAll({{"$ROOT", project_root()}, {"$FILE", file}}, &word);
  return words;
}

std::string CaseFile::name() const {
  return fs::path(path_).lexically_relative(cases_folder()).replace_extension();
}

Release CaseFile::release() const {
  for (const Release each : kReleases) {
    if (name().starts_with(fmt::format("llvm{}/", release_number(each)))) return each;
  }
  return kDefaultRelease;
}

bool CaseFile::must_fail() const {
  return fs::path(path_).filename().string().starts_with("fail_");
}

bool CaseFile::is_dump() const { return !asks_for_cpp(arguments_); }

std::vector<std::string> CaseFile::tblgen_arguments() const {
  std::vector<std::string> arguments = arguments_;
  arguments.push_back(fs::path(path_).filename());
  return arguments;
}

RunResult CaseFile::run(const std::string& program) const {
  return run_on_installed(program, tblgen_arguments());
}

RunResult CaseFile::run_on(const std::string& llvm_includes, const std::string& program) const {
  return run(llvm_includes, program, tblgen_arguments());
}

RunResult CaseFile::run_on_installed(const std::string& program,
                                     std::vector<std::string> arguments) const {
  if (installed_for(release()) != release()) {
    arguments.push_back(fmt::format("--llvm-release={}", release_number(release())));
  }
  return run(llvm_include_folder(release()), program, std::move(arguments));
}

RunResult CaseFile::run_commands() const {
  RunResult all{};
  for (const std::string& command : commands_) {
    const RunResult one = run_on_installed(tablewright_program(), words_of(command));
    if (commands_.size() > 1) all.out += fmt::format("${}\n", command);
    all = {std::max(all.status, one.status), all.out + one.out, all.err + one.err};
  }
  return all;
}

RunResult CaseFile::run(const std::string& llvm_includes, const std::string& program,
                        std::vector<std::string> arguments) const {
  const std::string home = fs::path(path_).parent_path();
  arguments.insert(arguments.end(), {"-I", home});
  // See run_cases in scripts/common.sh.
  if (const char* first = std::getenv("FIRST_INCLUDES")) {
    arguments.insert(arguments.end(), {"-I", first});
  }
  arguments.insert(arguments.end(), {"-I", llvm_includes});
  const TempFolder folder;
  const std::string file = fs::path(path_).filename();
  folder.write(file, input_);
  RunResult result = folder.run(program, arguments);
  for (const std::string& written : folder.names()) {
    if (written != file)
      result.out += fmt::format("\n==> {} <==\n{}", written, folder.read(written));
  }
  const std::string own = fs::path(tblgen_program()).parent_path().parent_path() / "include";
  for (std::string* text : {&result.out, &result.err}) {
    absl::StrReplaceAll({{own, "$OWN"}}, text);
    absl::StrReplaceAll({{home + '/', ""}, {llvm_includes + '/', ""}, {project_root() + '/', ""}},
                        text);
  }
  return result;
}

std::string CaseFile::expectations_for(const RunResult& result) const {
  const std::string out = shown_ ? paragraphs_with(*shown_, result.out) : result.out;
  return fmt::format("{}{}{}", kExpected, quoted("out", out), quoted("err", result.err));
}

void CaseFile::rewrite(const std::string& expectations) const {
  FileReplacement replacement;
  replacement.add(path_, input_ + expectations);
  replacement.commit();
}

std::vector<CaseFile> all_cases() {
  std::vector<std::string> paths;
  for (fs::recursive_directory_iterator entry(cases_folder()), end; entry != end; ++entry) {
    if (entry->path().filename() == "inputs") entry.disable_recursion_pending();
    if (entry->path().extension() == ".td") paths.push_back(entry->path());
  }
  std::ranges::sort(paths);
  return {paths.begin(), paths.end()};
}

}  // namespace tablewright::test
