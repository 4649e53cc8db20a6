#include "cli/project/build_jobs.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <system_error>

#include "base/system/files.h"
#include "cli/cmake/tree_jobs.h"
#include "model/instructions/instruction_records.h"
#include "model/target.h"
#include "syntax/find_release.h"

namespace tablewright {
namespace {

using Words = std::vector<std::string>;

/// Gives the flags of each job that a generator has on a target.
using JobFlags = std::vector<Words> (*)(const RecordSet&, const Record& target);

std::vector<Words> for_each_of(const Record& target, std::string_view list, std::string_view flag,
                               std::string_view unless_only = "") {
  const std::vector<ValueRef> items = target.find(list).as_list().value_or(std::vector<ValueRef>());
  std::vector<Words> jobs;
  if (items.size() == 1 && items.front().to_string() == unless_only) return jobs;
  for (std::size_t i = 0; i < items.size(); ++i) jobs.push_back({fmt::format("-{}={}", flag, i)});
  return jobs;
}

std::vector<Words> for_each_writer(const RecordSet& /*records*/, const Record& target) {
  return for_each_of(target, "AssemblyWriters", "asmwriternum");
}

/// A target without an assembler keeps the default.
std::vector<Words> for_each_parser(const RecordSet& /*records*/, const Record& target) {
  return for_each_of(target, "AssemblyParsers", "asmparsernum", "DefaultAsmParser");
}

std::vector<Words> if_encoded(const RecordSet& records, const Record& /*target*/) {
  const InstructionRecords instructions(records);
  const auto has_bits = [&](const Record* it) {
    return instructions.is_instruction(*it) && instructions.is_encoded(*it) &&
           !x86::opcode_names_of(*it);
  };
  return std::vector<Words>(std::ranges::any_of(records.records(), has_bits) ? 1 : 0);
}

std::vector<Words> for_each_combiner(const RecordSet& records, const Record& /*target*/) {
  std::vector<Words> jobs;
  for (const Record* it : records.derived_from("GICombiner")) {
    jobs.push_back({fmt::format("-combiners={}", it->name())});
  }
  return jobs;
}

struct Generator {
  std::string_view action;
  /// It applies only if there is a record of one of these classes.
  std::initializer_list<std::string_view> classes;
  std::string_view family = {};
  JobFlags flags = nullptr;
};

/// In a family, the one whose errors explain best comes first.
const Generator kOfTargets[]{
    {"gen-register-info", {"RegisterClass"}},
    {"gen-emitter", {"Instruction"}, "encodings", if_encoded},
    {"gen-disassembler", {"Instruction"}, "encodings", if_encoded},
    {"gen-asm-writer", {"RegisterClass"}, "assembly", for_each_writer},
    {"gen-asm-matcher", {"RegisterClass"}, "assembly", for_each_parser},
    {"gen-dag-isel", {"RegisterClass"}, "patterns"},
    {"gen-global-isel", {"RegisterBank"}, "patterns"},
    {"gen-fast-isel", {}, "patterns"},
    {"gen-instr-info", {"Processor"}, "patterns"},
    {"gen-subtarget", {"Processor"}},
    {"gen-callingconv", {"CallingConv"}},
    {"gen-compress-inst-emitter", {"CompressPat"}},
    {"gen-exegesis", {"PfmCountersBinding"}},
    {"gen-global-isel-combiner", {"GICombiner"}, "", for_each_combiner},
    {"gen-macro-fusion-pred", {"Fusion"}},
    {"gen-pseudo-lowering", {"PseudoInstExpansion", "PseudoInstExpansions"}},
    {"gen-register-bank", {"RegisterBank"}},
    {"gen-riscv-target-def", {"RISCVExtension"}},
};

/// These need no target. Their classes count only if they are LLVM's, for MLIR has an `Option` too.
const Generator kOfAnyDescription[]{
    {"gen-automata", {"GenericAutomaton"}},
    {"gen-directive-impl", {"DirectiveLanguage"}},
    {"gen-opt-parser-defs", {"Option"}},
    {"gen-searchable-tables", {"GenericTable", "GenericEnum", "SearchableTable"}},
};

const Generator* rank_of(const BuildJob& job) {
  return std::ranges::find(kOfTargets, job.line.action->name, &Generator::action);
}

class JobLister {
 public:
  JobLister(const RecordSet& records, const LoadOptions& options)
      : records_(records), options_(options), target_(find_target(records)) {}

  std::vector<BuildJob> list() && {
    add_from_cmake();
    if (jobs_.empty()) infer();
    std::ranges::stable_sort(jobs_, {}, rank_of);
    return std::move(jobs_);
  }

 private:
  /// A job that this program cannot run, such as a fork's own generator, is left out.
  BuildJob* add(const Words& words) {
    BuildJob job;
    if (!Diagnostics().attempt([&] { job.line = parse_command_line(words); })) return nullptr;
    if (!job.line.action->releases.has(records_.release())) return nullptr;
    job.line.is_for_check = true;
    job.family = rank_of(job) != std::end(kOfTargets) ? rank_of(job)->family : "";
    return &jobs_.emplace_back(std::move(job));
  }

  /// None unless all can be followed.
  static std::vector<TreeJob> cmake_jobs_in(const std::filesystem::path& folder) try {
    // The reader enters every folder below, which in any other project may be thousands.
    if (read_file(folder / "CMakeLists.txt").find("LLVM_TARGET_DEFINITIONS") == std::string::npos)
      return {};
    SourceFiles sources;
    Diagnostics faults;
    TreeJobs found;
    faults.attempt([&] { found = find_tree_jobs({folder}, sources, faults); });
    return faults.has_errors() ? std::vector<TreeJob>() : found.jobs;
  } catch (const std::system_error&) {
    return {};
  }

  void add_from_cmake() {
    const std::string root = real_path(options_.path);
    const std::filesystem::path home =
        target_ != nullptr ? real_path(records_.sources.file_of(target_->where).path) : root;
    std::vector<TreeJob> found = cmake_jobs_in(home.parent_path());
    if (found.empty()) return;
    if (const auto checkout = enclosing_checkout(home); checkout && target_ != nullptr) {
      for (TreeJob& job : cmake_jobs_in(*checkout / "include/llvm/TargetParser")) {
        if (real_path(job.root) == home) found.push_back(std::move(job));
      }
    }
    for (TreeJob& job : found) job.root = real_path(job.root);
    const bool is_built = std::ranges::count(found, root, &TreeJob::root) > 0;
    std::set<std::string> included;
    for (const std::string_view path : records_.sources.included_paths())
      included.insert(real_path(path));

    for (const TreeJob& job : found) {
      // A target answers for all its roots. A file that only wraps a root takes that one's jobs.
      const bool is_ours = is_built ? job.root == root : included.contains(job.root);
      if (is_ours || (is_built && target_ != nullptr)) add_from_cmake(job, is_ours);
    }
  }

  void add_from_cmake(const TreeJob& listed, bool is_ours) {
    BuildJob* job = add(listed.words());
    if (job == nullptr) return;
    const LoadOptions own = std::exchange(job->line.load, options_);
    job->needs_own_load = !is_ours || !own.macros.empty() || !own.side_files.empty();
    LoadOptions& load = job->line.load;
    if (!is_ours) load.path = own.path;
    load.side_files = own.side_files;
    load.macros.insert(load.macros.end(), own.macros.begin(), own.macros.end());
    load.include_folders.insert(load.include_folders.end(), own.include_folders.begin(),
                                own.include_folders.end());
  }

  void infer() {
    const auto has_records = [&](std::string_view name) {
      const Class* found = records_.find_class(name);
      return found != nullptr && !records_.records_of(*found).empty();
    };
    const auto has_records_of_llvm = [&](std::string_view name) {
      return has_records(name) && records_.sources.file_of(records_.find_class(name)->where)
                                      .included_as.starts_with("llvm/");
    };
    // A target starts with its registers, and all other generators refuse one without instructions.
    const auto is_own = [](const Record* it) {
      return it->find("Namespace").as_string() != "TargetOpcode";
    };
    const bool has_instructions =
        std::ranges::any_of(records_.derived_from(records_.find_class("Instruction")), is_own);
    for (const Generator& it :
         std::span(kOfTargets).first(has_instructions ? std::size(kOfTargets) : 1)) {
      if (target_ != nullptr && std::ranges::any_of(it.classes, has_records)) add_inferred(it);
    }
    for (const Generator& it : kOfAnyDescription) {
      if (std::ranges::any_of(it.classes, has_records_of_llvm)) add_inferred(it);
    }
  }

  void add_inferred(const Generator& generator) {
    for (Words& words :
         generator.flags != nullptr ? generator.flags(records_, *target_) : std::vector<Words>(1)) {
      words.push_back(fmt::format("-{}", generator.action));
      if (BuildJob* job = add(words)) job->line.load = options_;
    }
  }

  const RecordSet& records_;
  const LoadOptions& options_;
  /// May be null.
  const Record* target_;
  std::vector<BuildJob> jobs_;
};

}  // namespace

std::vector<BuildJob> jobs_of_build(const RecordSet& records, const LoadOptions& options) {
  return JobLister(records, options).list();
}

}  // namespace tablewright
