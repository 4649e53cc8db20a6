#include "latency/snippets/generator.h"

#include <absl/strings/str_split.h>

#include <algorithm>

#include "command/lookup.h"
#include "latency/snippets/partners.h"
#include "model/instructions/instruction_set.h"
#include "model/predicates/subtarget_predicates.h"
#include "model/registers/registers.h"
#include "model/target.h"

namespace tablewright {
namespace {

constexpr std::size_t kMostPartners = 10;
/// How often the dice are thrown for one chain. A throw fails only where registers are scarce.
constexpr int kAttempts = 4;

/// What kind of path it is, the plainest first.
enum class Route : std::uint8_t { kMemoryOnly, kImplicit, kTied, kRegisters, kAddress, kStore };

Route route_of(const Path& path) {
  if (path.input == kMemoryCell) return Route::kMemoryOnly;
  if (path.output == kMemoryCell) return Route::kStore;
  const Profile& profile = *path.profile;
  const Cell& input = profile.cells[path.input];
  if (input.tied_to == path.output) return Route::kTied;
  if (input.is_in_address()) return Route::kAddress;
  const bool is_fixed = profile.is_implicit(path.input) && profile.is_implicit(path.output);
  return is_fixed && path.input_pool().meets(path.output_pool()) ? Route::kImplicit
                                                                 : Route::kRegisters;
}

Strategy strategy_of(const Path& path, std::size_t partners) {
  const Route route = route_of(path);
  if (route == Route::kMemoryOnly) return Strategy::kReadModifyWrite;
  if (route == Route::kAddress) return Strategy::kLoadToAddress;
  if (route == Route::kStore) return Strategy::kStoreThenLoad;
  if (path.profile->access != Access::kNone) return Strategy::kRegistersBesideMemory;
  if (partners > 0) return partners == 1 ? Strategy::kPair : Strategy::kTriple;
  if (route == Route::kRegisters) return Strategy::kSameRegister;
  return route == Route::kTied ? Strategy::kTied : Strategy::kImplicit;
}

/// Whether an end of a path is a mask or the flags, although `ends` or memory offer data too.
bool is_side(const Profile& profile, unsigned end, std::span<const unsigned> ends,
             bool has_memory) {
  const auto is_data = [&](unsigned it) {
    return it == kMemoryCell || (!profile.cells[it].is_mask && !profile.cells[it].is_flags);
  };
  return !is_data(end) && (has_memory || std::ranges::any_of(ends, is_data));
}

using Chain = std::vector<Path>;

bool keeps_stack_level(const Chain& chain) {
  int growth = 0;
  for (const Path& path : chain) growth += path.profile->stack_growth;
  return growth == 0;
}

/// Every path through the instruction, the plainest first.
std::vector<Path> paths_of(const Profile& profile) {
  const bool modifies = profile.access == Access::kReadModifyWrite;
  const bool loads = modifies || profile.access == Access::kLoad;
  bool stays_in_place = true;
  std::vector<Path> paths;
  const auto add = [&](unsigned input, unsigned output) {
    paths.push_back({&profile, input, output});
  };
  for (const unsigned output : profile.outputs) {
    // A write-back waits for the address alone, and moves it away from what was stored.
    if (profile.is_write_back(output)) {
      stays_in_place = false;
      for (const unsigned input : profile.address_inputs) {
        if (profile.cells[input].tied_to == output) add(input, output);
      }
      continue;
    }
    for (const unsigned input : profile.inputs) add(input, output);
    if (!loads) continue;
    for (const unsigned input : profile.address_inputs) add(input, output);
  }
  if (modifies && stays_in_place) add(kMemoryCell, kMemoryCell);
  if (profile.stores() && stays_in_place) {
    for (const unsigned input : profile.inputs) add(input, kMemoryCell);
  }
  std::ranges::stable_sort(paths, {}, [&](const Path& it) {
    return std::pair(it.input != kMemoryCell && profile.cells[it.input].is_mask, route_of(it));
  });
  return paths;
}

/// Whether the instruction's own output could be its input, if there were registers enough.
bool can_close_alone(const Path& path) {
  if (path.output == kMemoryCell) return path.input == kMemoryCell;
  const Profile& profile = *path.profile;
  if (profile.cells[path.input].tied_to) return profile.cells[path.input].tied_to == path.output;
  const bool must_differ = profile.cells[path.output].is_early_clobber ||
                           (profile.needs_distinct_registers && !profile.is_implicit(path.input));
  return !must_differ && path.input_pool().meets(path.output_pool());
}

/// Those of each scheduling model that has any.
std::vector<Idioms> idioms_of(const Target& target) {
  std::vector<const Record*> models;
  std::vector<Idioms> idioms;
  for (const SubtargetPredicate& question : target.part<SubtargetPredicates>().all()) {
    for (const SubtargetRule& rule : question.rules) {
      if (std::ranges::count(models, rule.model) != 0) continue;
      models.push_back(rule.model);
      idioms.emplace_back(target, *rule.model);
    }
  }
  return idioms;
}

const Register& find_register(const Registers& registers, std::string_view name) {
  if (const Register* found = registers.find(name)) return *found;
  if (const Register* found = registers.find_by_assembly_name(name)) return *found;
  std::vector<std::string_view> names;
  for (const Register& it : registers.all()) names.push_back(it.name);
  fail(Location::kNowhere, "unknown-register", "--forbid names '{}', which is no register{}", name,
       suggestions(name, names));
}

}  // namespace

class SnippetGenerator::Search {
 public:
  Search(const Target& target, const TargetTable& table, const SnippetOptions& options)
      : target_(target),
        table_(table),
        options_(options),
        pools_(target, table, options.forbidden),
        profiles_(target, table, pools_),
        idioms_(idioms_of(target)) {}

  OpcodeSnippets run(const Instruction& instruction) {
    const Profile& profile = profiles_.of(instruction);
    if (profile.refusal) return {&instruction, {}, profile.refusal};
    const std::vector<Path> paths = paths_of(profile);
    if (paths.empty()) {
      const bool has_output = !profile.outputs.empty() || profile.stores();
      return {&instruction, {}, has_output ? Refusal::kNoInput : Refusal::kNoOutput};
    }

    Findings findings;
    if (options_.all_paths) {
      for (const Path& path : paths) {
        if (try_alone(path, findings) || try_partners(path, 1, 1, findings)) continue;
        try_partners(path, 2, 1, findings);
      }
    } else {
      find_plainest(paths, findings);
    }
    if (findings.snippets.empty()) return {&instruction, {}, findings.obstacle};
    return {&instruction, std::move(findings.snippets), std::nullopt};
  }

  std::optional<Snippet> copies_of(const Instruction& instruction) {
    const Profile& profile = profiles_.of(instruction);
    if (profile.refusal || profile.stack_growth != 0) return std::nullopt;
    Dice dice(options_.seed, instruction.name);
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
      std::optional<Snippet> copies = allocate_copies(profile, pools_, dice);
      if (!copies) continue;
      copies->strategy = Strategy::kCopies;
      return copies;
    }
    return std::nullopt;
  }

  std::optional<Snippet> find(const Instruction& instruction, std::string_view wanted_path,
                              std::span<const std::string> partners) {
    const Profile& profile = profiles_.of(instruction);
    if (profile.refusal) return std::nullopt;
    const auto name_of = [](const Path& it) { return it.profile->instruction->name; };
    for (const Path& path : paths_of(profile)) {
      Findings findings;
      for (const Chain& chain : chains_through(path, partners.size())) {
        const bool is_meant =
            std::ranges::equal(std::span(chain).subspan(1), partners, {}, name_of);
        if (is_meant && try_chain(chain, findings)) break;
      }
      if (!findings.snippets.empty() && path_text(findings.snippets[0].links[0]) == wanted_path) {
        return std::move(findings.snippets[0]);
      }
    }
    return std::nullopt;
  }

 private:
  struct Findings {
    std::vector<Snippet> snippets;
    /// Why there would be none.
    Refusal obstacle = Refusal::kNoPartner;
  };

  void find_plainest(std::span<const Path> paths, Findings& findings) {
    const Access access = paths.front().profile->access;
    const auto alone = [&](const Path& path) { return try_alone(path, findings); };
    const auto found = std::ranges::find_if(paths, alone);
    if (found == paths.end()) {
      const std::size_t most = access == Access::kNone ? kMostPartners : 1;
      const auto in_pair = [&](const Path& it) { return try_partners(it, 1, most, findings); };
      const auto in_triple = [&](const Path& it) { return try_partners(it, 2, 1, findings); };
      if (std::ranges::none_of(paths, in_pair)) std::ranges::any_of(paths, in_triple);
    } else if (access == Access::kLoad && route_of(*found) != Route::kAddress) {
      // The path through its registers says nothing about the load.
      std::ranges::any_of(
          paths, [&](const Path& it) { return route_of(it) == Route::kAddress && alone(it); });
    }
  }

  bool try_alone(const Path& path, Findings& findings) {
    return try_partners(path, 0, 1, findings);
  }

  /// Adds at most `most` snippets that have so many partners.
  bool try_partners(const Path& path, std::size_t partners, std::size_t most, Findings& findings) {
    std::size_t count = 0;
    for (const Chain& chain : chains_through(path, partners)) {
      if (try_chain(chain, findings) && ++count == most) break;
    }
    return count > 0;
  }

  /// The simplest first.
  std::vector<Chain> chains_through(const Path& path, std::size_t partners) {
    std::vector<Chain> chains;
    const auto offer = [&](Chain chain) {
      const bool is_own_partner = std::ranges::count(chain, path.profile, &Path::profile) > 1;
      if (!is_own_partner && keeps_stack_level(chain)) chains.push_back(std::move(chain));
    };
    if (partners == 0 && can_close_alone(path)) offer({path});
    if (partners == 0 || path.input == kMemoryCell) return chains;
    if (!partners_) partners_.emplace(target_, table_, profiles_);
    if (path.output == kMemoryCell) {
      if (partners > 1) return chains;
      for (const Path& load : partners_->through_memory(path)) offer({path, load});
    } else if (partners == 1) {
      for (const Path& partner : partners_->through_registers(path)) offer({path, partner});
    } else {
      for (const auto& [first, second] : partners_->through_two(path)) offer({path, first, second});
    }
    return chains;
  }

  bool try_chain(const Chain& chain, Findings& findings) {
    const auto breaks = [&](const Link& link) { return breaks_dependency(link); };
    Dice dice(options_.seed, chain.front().profile->instruction->name);
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
      std::optional<Snippet> snippet = allocate(chain, pools_, dice);
      if (!snippet) {
        findings.obstacle = std::min(findings.obstacle, Refusal::kNoRegisters);
      } else if (breaks(snippet->links.front())) {
        findings.obstacle = Refusal::kBreaksDependency;
      } else if (std::ranges::none_of(std::span(snippet->links).subspan(1), breaks)) {
        describe(*snippet, chain.front());
        findings.snippets.push_back(std::move(*snippet));
        return true;
      }
    }
    return false;
  }

  void describe(Snippet& snippet, const Path& path) const {
    const Profile& profile = *path.profile;
    snippet.strategy = strategy_of(path, snippet.links.size() - 1);
    snippet.may_be_eliminated = std::ranges::any_of(
        snippet.links, [&](const Link& link) { return may_be_eliminated(link); });
    snippet.enters_by_side =
        is_side(profile, path.input, profile.inputs, profile.access == Access::kLoad);
    snippet.leaves_by_side = is_side(profile, path.output, profile.outputs, profile.stores());
  }

  /// On any processor: a snippet is not made for one.
  bool breaks_dependency(const Link& link) const {
    return std::ranges::any_of(idioms_, [&](const Idioms& it) {
      return it.is_zero_idiom(link.instruction).verdict.is_true() ||
             it.is_dependency_breaking(link.instruction).verdict.is_true();
    });
  }

  bool may_be_eliminated(const Link& link) const {
    return link.instruction.instruction->has(InstructionFlag::kIsMoveReg) ||
           std::ranges::any_of(idioms_, [&](const Idioms& it) {
             return !it.is_optimizable_move(link.instruction).verdict.is_false();
           });
  }

  const Target& target_;
  const TargetTable& table_;
  SnippetOptions options_;
  RegisterPools pools_;
  Profiles profiles_;
  std::vector<Idioms> idioms_;
  /// Made on first use, because it reads every instruction.
  std::optional<Partners> partners_;
};

SnippetGenerator::SnippetGenerator(const Target& target, const TargetTable& table,
                                   const SnippetOptions& options)
    : search_(std::make_unique<Search>(target, table, options)) {}

SnippetGenerator::~SnippetGenerator() = default;

OpcodeSnippets SnippetGenerator::generate(const Instruction& instruction) {
  return search_->run(instruction);
}

std::optional<Snippet> SnippetGenerator::generate_copies(const Instruction& instruction) {
  return search_->copies_of(instruction);
}

std::optional<Snippet> SnippetGenerator::find(const Instruction& instruction, std::string_view path,
                                              std::span<const std::string> partners) {
  return search_->find(instruction, path, partners);
}

std::vector<const Instruction*> choose_opcodes(const Target& target,
                                               std::span<const std::string> names) {
  const auto& instructions = target.part<InstructionSet>();
  std::vector<const Instruction*> chosen;
  for (const std::string& name : names) {
    const Record& record = find_instruction(target.records(), name);
    const Instruction* found = instructions.find(record);
    if (found == nullptr) fail(record.error("unknown-instruction", "'{}' has no opcode", name));
    chosen.push_back(found);
  }
  if (!names.empty()) return chosen;
  for (const Instruction& it : instructions.all().subspan(instructions.generic().size())) {
    chosen.push_back(&it);
  }
  return chosen;
}

SnippetOptions snippet_options(const Target& target, const FlagValues& flags) {
  SnippetOptions options{.seed = flags.number(kSeedFlag), .all_paths = flags.is_on(kAllPathsFlag)};
  for (const std::string& list : flags.all(kForbidFlag)) {
    const std::vector<std::string> names = absl::StrSplit(list, ',', absl::SkipEmpty());
    for (const std::string& name : names) {
      options.forbidden.push_back(&find_register(target.part<Registers>(), name));
    }
  }
  return options;
}

}  // namespace tablewright
