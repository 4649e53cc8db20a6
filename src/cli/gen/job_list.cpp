#include "cli/gen/job_list.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <system_error>

#include "base/names.h"
#include "base/text.h"
#include "cli/actions.h"
#include "cli/gen/shell_words.h"
#include "cli/include_folders.h"
#include "cli/outputs.h"

namespace tablewright {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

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
      action.starts_with(kPrefix) ? "; leave out the 'gen-'" : suggestion(action, names);
  fail(Location::kNowhere, "usage", "--emit knows no generator '{}'{}", action, hint);
}

/// A word that is wrong for any job is said to be so once, and blamed on none.
void check_common_words(const Words& words) {
  try {
    parse_command_line(words);
  } catch (const Failure& failure) {
    // Any other fault may be only that these words are not yet a whole line.
    const std::string_view code = failure.diagnostic.code;
    if (code == "unknown-option" || code == "bad-option-value") throw;
  }
}

std::vector<std::string> files_written_by(const CommandLine& line) {
  std::vector<std::string> paths{line.output, line.depfile};
  if (is_stream(line.output)) return paths;
  for (const char* suffix : line.action->extra_suffixes) {
    paths.push_back(extra_path(line.output, suffix));
  }
  return paths;
}

class JobList {
 public:
  JobList(const GenRequest& request, Diagnostics& diagnostics)
      : request_(request), diagnostics_(diagnostics) {}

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
    claim(request_.depfile, {Location::kNowhere, Use::kWrites});
    Words shared;
    for (const Words& folders : {request_.include_folders, usual_include_folders(request_.root)}) {
      for (const std::string& folder : folders) {
        if (!folder.empty()) shared.insert(shared.end(), {"-I", folder});
      }
    }
    for (const std::string& macro : request_.macros) shared.insert(shared.end(), {"-D", macro});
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

  std::vector<ListedJob> take() { return std::move(jobs_); }

 private:
  enum class Use : std::uint8_t { kReads, kWrites };
  struct Claim {
    Location where;
    Use use;
  };

  void add(Location where, Words words) {
    words.insert(words.begin(), request_.common_words.begin(), request_.common_words.end());
    ListedJob job{where, {}};
    try {
      job.line = parse_command_line(words);
    } catch (Failure& failure) {
      failure.diagnostic.where = where;
      throw;
    }
    if (job.line.request != CommandLine::Request::kRun || job.line.load.path == kStandardStream) {
      fail(where, "job-without-file", "a job must name the .td file that it reads");
    }
    claim(job.line.load.path, {where, Use::kReads});
    for (const std::string& path : job.line.load.side_files) claim(path, {where, Use::kReads});
    for (const std::string& path : files_written_by(job.line)) claim(path, {where, Use::kWrites});
    jobs_.push_back(std::move(job));
  }

  /// If a file with a writer had another user, the result would depend on which thread is faster.
  void claim(const std::string& path, Claim own) {
    if (path.empty() || is_stream(path)) return;
    std::error_code unknown;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, unknown), unknown);
    if (unknown) return;  // The job will say what is wrong with the path.
    const auto [found, is_new] = claims_.try_emplace(real, own);
    const Claim first = found->second;
    if (is_new || (first.use == Use::kReads && own.use == Use::kReads)) return;
    Diagnostic problem =
        first.use == own.use
            ? error(own.where, "output-written-twice", "'{}' is written twice", path)
            : error(own.where, "output-is-input", "'{}' is both an input and an output", path);
    if (first.where != own.where) {
      problem.note(first.where, "this job {} it", first.use == Use::kReads ? "reads" : "writes");
    }
    fail(std::move(problem));
  }

  const GenRequest& request_;
  Diagnostics& diagnostics_;
  std::vector<ListedJob> jobs_;
  std::map<std::string, Claim> claims_;
};

}  // namespace

std::string ListedJob::name() const {
  return fmt::format("-{} {} -o {}", line.action->name,
                     fs::path(line.load.path).filename().string(), line.output);
}

std::vector<ListedJob> list_jobs(const GenRequest& request, SourceFiles& sources,
                                 Diagnostics& diagnostics) {
  check_common_words(request.common_words);
  JobList list(request, diagnostics);
  if (request.jobs_file.empty()) {
    list.add_short_form();
    return list.take();
  }
  try {
    list.add_lines(sources.open(request.jobs_file));
  } catch (const std::system_error& cause) {
    fail(Location::kNowhere, "unreadable-file", "cannot read '{}': {}", request.jobs_file,
         cause.code().message());
  }
  return list.take();
}

}  // namespace tablewright
