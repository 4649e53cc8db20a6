#include "cli/tablewright/gen/job_list.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <system_error>

#include "base/names.h"
#include "base/text.h"
#include "cli/common/actions.h"
#include "cli/common/inputs.h"
#include "cli/common/job.h"
#include "cli/common/response_files.h"

namespace tablewright {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr std::string_view kBlanks = " \t";

/// Adds what the quote at `open` encloses, and gives the place of the one that closes it.
std::size_t add_quoted(std::string_view line, std::size_t open, Location start, std::string& word) {
  constexpr std::string_view kEscapable = "$`\"\\";
  for (std::size_t at = open + 1; at < line.size(); ++at) {
    if (line[at] == line[open]) return at;
    const bool escapes =
        line[open] == '"' && line[at] == '\\' && line.find_first_of(kEscapable, at + 1) == at + 1;
    word += line[escapes ? ++at : at];
  }
  fail(start + open, "open-quote", "this quote is not closed on its line");
}

/// Where LLVM's name for an output is not that of the action.
constexpr auto kIrregularNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"callingconv", "CallingConv"},
    {"dag-isel", "DAGISel"},
    {"dfa-packetizer", "DFAPacketizer"},
    {"disassembler", "DisassemblerTables"},
    {"emitter", "MCCodeEmitter"},
    {"fast-isel", "FastISel"},
    {"global-isel", "GlobalISel"},
    {"global-isel-combiner", "GICombiner"},
    {"macro-fusion-pred", "MacroFusion"},
    {"pseudo-lowering", "MCPseudoLowering"},
    {"sd-node-info", "SDNodeInfo"},
    {"subtarget", "SubtargetInfo"},
    {"x86-fold-tables", "FoldTables"},
    {"x86-instr-mapping", "InstrMapping"},
    {"x86-mnemonic-tables", "MnemonicTables"},
});

/// "ARMGenInstrInfo.inc"
std::string usual_file_name(const std::string& root, std::string_view action) {
  std::string name = fs::path(root).stem().string() + "Gen";
  for (const auto& [irregular, spelling] : kIrregularNames) {
    if (irregular == action) return name.append(spelling) + ".inc";
  }
  return name + camel_case(action, "-") + ".inc";
}

void require_generator(std::string_view action) {
  constexpr std::string_view kPrefix = "gen-";
  std::vector<std::string_view> names;
  for (const Action* known : all_actions()) {
    if (known->name.starts_with(kPrefix)) names.push_back(known->name.substr(kPrefix.size()));
  }
  if (std::ranges::count(names, action) != 0) return;
  if (action.starts_with('-')) action.remove_prefix(1);
  const std::string hint =
      action.starts_with(kPrefix) ? "; leave out the 'gen-'" : suggestion(action, names).advice;
  fail(Location::kNowhere, "usage", "--emit knows no generator '{}'{}", action, hint);
}

/// A word that is wrong for any job is said to be so once, and blamed on none.
void check_common_words(const Words& words, FileLedger& ledger) {
  try {
    parse_command_line(expand_response_files(words, ledger));
  } catch (const Failure& failure) {
    // Any other fault may be only that these words are not yet a whole line.
    const std::string_view code = failure.diagnostic.code;
    if (code == "unknown-option" || code == "bad-option-value") throw;
  }
}

class JobList {
 public:
  JobList(const GenRequest& request, FileLedger& ledger, Diagnostics& diagnostics)
      : request_(request), ledger_(ledger), diagnostics_(diagnostics) {}

  void add_lines(const SourceFile& file) {
    for (std::size_t at = 0, end = 0; at < file.text.size(); at = end + 1) {
      end = std::min(file.text.find('\n', at), file.text.size());
      const Location where = file.start + at;
      diagnostics_.attempt([&] {
        const Words words = shell_words(file.text.substr(at, end - at), where);
        if (!words.empty()) add(where, words);
      });
    }
  }

  void add_short_form() {
    Words shared = reading_words(usual_include_folders(request_.root));
    shared.insert(shared.end(), {"--", request_.root});
    for (const std::string& action : request_.actions) {
      diagnostics_.attempt([&] {
        require_generator(action);
        const fs::path output =
            request_.out_folder / fs::path(usual_file_name(request_.root, action));
        Words words{fmt::format("-gen-{}", action), "-o", output.lexically_normal()};
        words.insert(words.end(), shared.begin(), shared.end());
        add(Location::kNowhere, words);
      });
    }
  }

  void add_tree(SourceFiles& sources) {
    for (const std::string& action : request_.actions) require_generator(action);
    TreeJobs found = find_tree_jobs(request_.tree, sources, diagnostics_);
    ledger_.reads(found.cmake_files);
    listed_.cmake_files = std::move(found.cmake_files);
    for (const TreeJob& job : found.jobs) {
      const auto is_its_action = [&](const std::string& action) {
        return job.runs("gen-" + action);
      };
      if (!request_.actions.empty() && std::ranges::none_of(request_.actions, is_its_action))
        continue;
      Words words = reading_words(job.include_folders);
      words.insert(words.end(), job.flags.begin(), job.flags.end());
      words.insert(words.end(),
                   {job.root, "-o", (request_.out_folder / job.output).lexically_normal()});
      diagnostics_.attempt([&] {
        add(job.where, words);
        listed_.jobs.back().line.load.searches_working_folder = false;
      });
    }
    if (listed_.jobs.empty() && !diagnostics_.has_errors()) {
      fail(Location::kNowhere, "no-jobs", "no job there has an action that --emit names");
    }
  }

  ListedJobs take() { return std::move(listed_); }

 private:
  /// The request's -I and -D, and these folders after its own.
  Words reading_words(const Words& further_folders) const {
    Words words;
    for (const Words& folders : {request_.include_folders, further_folders}) {
      for (const std::string& folder : folders) {
        if (!folder.empty()) words.insert(words.end(), {"-I", folder});
      }
    }
    for (const std::string& macro : request_.macros) words.insert(words.end(), {"-D", macro});
    return words;
  }

  void add(Location where, Words words) {
    words.insert(words.begin(), request_.common_words.begin(), request_.common_words.end());
    ListedJob job{where, {}};
    try {
      job.line = parse_command_line(expand_response_files(words, ledger_));
    } catch (Failure& failure) {
      failure.diagnostic.where = where;
      throw;
    }
    if (job.line.request != CommandLine::Request::kRun || job.line.load.path == kStandardStream) {
      fail(where, "job-without-file", "a job must name the .td file that it reads");
    }
    enter_files(job.line, ledger_, where);
    listed_.jobs.push_back(std::move(job));
  }

  const GenRequest& request_;
  FileLedger& ledger_;
  Diagnostics& diagnostics_;
  ListedJobs listed_;
};

}  // namespace

std::vector<std::string> shell_words(std::string_view line, Location start) {
  std::vector<std::string> words;
  for (std::size_t at = line.find_first_not_of(kBlanks); at < line.size() && line[at] != '#';
       at = line.find_first_not_of(kBlanks, at)) {
    std::string& word = words.emplace_back();
    for (; at < line.size() && kBlanks.find(line[at]) == std::string_view::npos; ++at) {
      if (line[at] == '"' || line[at] == '\'') {
        at = add_quoted(line, at, start, word);
      } else if (line[at] != '\\') {
        word += line[at];
      } else if (at + 1 < line.size()) {
        word += line[++at];
      } else {
        fail(start + at, "continued-line", "a job cannot go on on the next line");
      }
    }
  }
  return words;
}

std::string ListedJob::name() const {
  return fmt::format("-{} {} -o {}", line.action->name,
                     fs::path(line.load.path).filename().string(), line.output);
}

ListedJobs list_jobs(const GenRequest& request, SourceFiles& sources, FileLedger& ledger,
                     Diagnostics& diagnostics) {
  check_common_words(request.common_words, ledger);
  JobList list(request, ledger, diagnostics);
  if (!request.depfile.empty()) ledger.writes(request.depfile);
  if (!request.tree.folder.empty()) {
    list.add_tree(sources);
    return list.take();
  }
  if (request.jobs_file.empty()) {
    list.add_short_form();
    return list.take();
  }
  ledger.reads(request.jobs_file);
  try {
    list.add_lines(sources.open(request.jobs_file));
  } catch (const std::system_error& cause) {
    fail(Location::kNowhere, "unreadable-file", "cannot read '{}': {}", request.jobs_file,
         cause.code().message());
  }
  return list.take();
}

}  // namespace tablewright
