#include "latency/snippets/partners.h"

#include <algorithm>

#include "latency/target_table.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"

namespace tablewright {
namespace {

using enum InstructionFlag;

/// How many paths of a group, and of an answer, are kept. Ten are offered, and a few may not suit.
constexpr std::size_t kMostKept = 32;

unsigned clutter_of(const Path& path) {
  const Profile& profile = *path.profile;
  unsigned clutter = 0;
  for (unsigned i = 0; i < profile.cells.size(); ++i) {
    const Cell& cell = profile.cells[i];
    // A tie is a second chain, which can hide the first.
    if (cell.tied_to) clutter += 4;
    if (i != path.input && i != path.output) clutter += cell.pool != nullptr ? 2 : 1;
  }
  // A move takes one cycle or none, and the measurement cannot tell which.
  if (profile.flags.has(kIsMoveReg)) clutter += 2;
  if (profile.flags.has(kIsCodeGenOnly)) clutter += 1;
  if (profile.flags.has(kHasSideEffects)) clutter += 8;
  return clutter;
}

/// A load no wider than the store can take its data straight from it.
unsigned misfit(unsigned stored_bits, unsigned loaded_bits) {
  if (stored_bits == loaded_bits) return 0;
  if (stored_bits == 0 || loaded_bits == 0) return 2;
  return loaded_bits < stored_bits ? 1 : 3;
}

bool can_share_address(const Profile& store, const Profile& load) {
  return std::ranges::equal(store.address_registers, load.address_registers,
                            [&](unsigned a, unsigned b) {
                              return store.cells[a].pool->shares_a_member(*load.cells[b].pool);
                            });
}

/// How many letters two names share at their starts and ends. Few descriptions give the width of an
/// access, but all name a store much as they name its load: STH and LDH.
int likeness(std::string_view a, std::string_view b) {
  const auto start = std::ranges::mismatch(a, b).in1 - a.begin();
  const auto end = std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
  return static_cast<int>(start + end);
}

/// The first few paths by their keys, which must all differ, and only one for each instruction.
template <typename Key>
std::vector<Path> best_of(std::vector<std::pair<Key, Path>> ranked) {
  const auto kept = ranked.begin() + std::min<std::ptrdiff_t>(std::ssize(ranked), kMostKept);
  std::ranges::partial_sort(ranked, kept, {}, &std::pair<Key, Path>::first);
  std::vector<Path> paths;
  for (const auto& [key, path] : std::span(ranked.begin(), kept)) {
    if (std::ranges::count(paths, path.profile, &Path::profile) == 0) paths.push_back(path);
  }
  return paths;
}

}  // namespace

/// A total order. Of two names, the shorter is mostly the older and the plainer instruction's.
auto Partners::Offer::simplicity() const {
  const Instruction& instruction = *path.profile->instruction;
  return std::tuple(clutter, instruction.name.size(), instruction.opcode, path.input, path.output);
}

Partners::Partners(const Target& target, const TargetTable& table, Profiles& profiles)
    : table_(table) {
  for (const Instruction& instruction : target.part<InstructionSet>().real()) {
    add(profiles.of(instruction));
  }
  for (auto& [ends, offers] : groups_) {
    if (std::get<0>(ends) == nullptr || offers.size() <= kMostKept) continue;
    std::ranges::nth_element(offers, offers.begin() + kMostKept, {}, [](const Offer& it) {
      return std::tuple(it.address_rank, it.rank, it.simplicity());
    });
    offers.resize(kMostKept, offers.front());
  }
}

void Partners::add(const Profile& profile) {
  const bool is_plain_load =
      profile.access == Access::kLoad && profile.inputs.empty() &&
      std::ranges::none_of(profile.cells, [](const Cell& it) { return it.tied_to.has_value(); });
  if (profile.refusal || profile.flags.has(kUsesCustomInserter)) return;
  if (profile.access != Access::kNone && !is_plain_load) return;
  const std::string_view name = profile.instruction->name;
  if (table_.barred_partners.contains(name)) return;

  const std::size_t family = family_of(profile);
  const std::size_t address_rank = table_.address_partners.find(name);
  const std::size_t rank = table_.preferred_partners.find(name);
  for (const unsigned input : is_plain_load ? std::vector{kMemoryCell} : profile.inputs) {
    for (const unsigned output : profile.outputs) {
      const Path path{&profile, input, output};
      const Ends ends{is_plain_load ? nullptr : &path.input_pool(), &path.output_pool(), family};
      groups_[ends].push_back({path, address_rank, rank, clutter_of(path)});
    }
  }
}

std::size_t Partners::family_of(const Profile& profile) const {
  const auto has_it = [&](const NameList& it) { return it.contains(profile.instruction->name); };
  return std::ranges::find_if(table_.families, has_it) - table_.families.begin();
}

Partners::Question Partners::question_for(const Path& path) const {
  return {{&path.output_pool(), &path.input_pool(), family_of(*path.profile)},
          path.profile->cells[path.input].is_in_address()};
}

std::span<const Path> Partners::answer(const Question& question) {
  const auto [known, is_new] = answers_.try_emplace(question);
  if (is_new) known->second = rank(question.first, question.second);
  return known->second;
}

std::span<const Path> Partners::through_registers(const Path& path) {
  return answer(question_for(path));
}

std::span<const std::array<Path, 2>> Partners::through_two(const Path& path) {
  const Question question = question_for(path);
  const auto [known, is_new] = answers_of_two_.try_emplace(question);
  if (is_new) known->second = rank_twos(question.first, question.second);
  return known->second;
}

std::vector<std::array<Path, 2>> Partners::rank_twos(const Ends& wanted, bool feeds_address) {
  constexpr std::size_t kFewBest = 4;
  const auto& [from, to, family] = wanted;
  const auto best = [&](const Question& question) {
    const std::span<const Path> all = answer(question);
    return all.first(std::min(all.size(), kFewBest));
  };
  const auto key_of = [&](const Path& a, const Path& b) {
    const std::string_view first = a.profile->instruction->name;
    const std::string_view second = b.profile->instruction->name;
    return std::tuple(
        (family_of(*a.profile) != family) + (family_of(*b.profile) != family),
        feeds_address ? table_.address_partners.find(second) : 0,
        table_.preferred_partners.find(first) + table_.preferred_partners.find(second),
        clutter_of(a) + clutter_of(b), first, second, a.input, a.output, b.input, b.output);
  };
  std::map<std::invoke_result_t<decltype(key_of), Path, Path>, std::array<Path, 2>> ranked;
  for (const auto& [ends, offers] : groups_) {
    const auto& [input, middle, own_family] = ends;
    if (input == nullptr || !input->meets(*from)) continue;
    for (const Path& first : best({{from, middle, family}, false})) {
      for (const Path& second : best({{&first.output_pool(), to, family}, feeds_address})) {
        ranked.try_emplace(key_of(first, second), std::array{first, second});
      }
    }
  }
  std::vector<std::array<Path, 2>> twos;
  for (const auto& [key, two] : ranked) {
    if (twos.size() < kMostKept) twos.push_back(two);
  }
  return twos;
}

std::vector<Path> Partners::rank(const Ends& wanted, bool feeds_address) const {
  const auto& [from, to, family] = wanted;
  const auto key_of = [&](const Offer& offer, bool is_foreign, int partial_ends) {
    return std::tuple(is_foreign, feeds_address ? offer.address_rank : 0, offer.rank, partial_ends,
                      offer.simplicity());
  };
  std::vector<std::pair<std::invoke_result_t<decltype(key_of), Offer, bool, int>, Path>> ranked;
  for (const auto& [ends, offers] : groups_) {
    const auto& [input, output, own_family] = ends;
    if (input == nullptr || !input->meets(*from) || !output->meets(*to)) continue;
    const int partial_ends = !input->shares_a_member(*from) + !output->shares_a_member(*to);
    for (const Offer& offer : offers) {
      ranked.emplace_back(key_of(offer, own_family != family, partial_ends), offer.path);
    }
  }
  return best_of(std::move(ranked));
}

std::vector<Path> Partners::through_memory(const Path& path) const {
  const Profile& store = *path.profile;
  const std::size_t family = family_of(store);
  const auto key_of = [&](const Offer& offer, bool is_foreign) {
    const Profile& load = *offer.path.profile;
    return std::tuple(is_foreign, misfit(store.memory_bits, load.memory_bits), offer.rank,
                      !offer.path.output_pool().shares_a_member(path.input_pool()),
                      -likeness(store.instruction->name, load.instruction->name),
                      offer.simplicity());
  };
  std::vector<std::pair<std::invoke_result_t<decltype(key_of), Offer, bool>, Path>> ranked;
  for (const auto& [ends, offers] : groups_) {
    const auto& [input, output, own_family] = ends;
    if (input != nullptr || !output->meets(path.input_pool())) continue;
    for (const Offer& offer : offers) {
      if (!can_share_address(store, *offer.path.profile)) continue;
      ranked.emplace_back(key_of(offer, own_family != family), offer.path);
    }
  }
  return best_of(std::move(ranked));
}

}  // namespace tablewright
