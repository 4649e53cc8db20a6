#include "emit/assembly/matcher/match_classes.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "emit/assembly/matcher/spellings.h"
#include "emit/cpp/literals.h"
#include "model/assembly/aliases.h"
#include "model/instructions/operand_types.h"
#include "model/registers/register_classes.h"
#include "model/target.h"

namespace tablewright::matcher {
namespace {

using enum MatchClass::Kind;

// An assembler gives each register one class, and then asks whether that is a sub-class of the one
// that it wants. For this to work, the class must be the intersection of all that hold the
// register, so such intersections are added to the target's classes.

/// Distinct sets of register numbers, numbered as they come.
class Pool {
 public:
  explicit Pool(unsigned register_limit) : holders_(register_limit) {}

  unsigned add(const BitSet& members) {
    const auto [entry, is_new] = numbers_.try_emplace(members, sets_.size());
    if (is_new) {
      for (const unsigned member : members) holders_[member].push_back(entry->second);
      sets_.push_back(members);
    }
    return entry->second;
  }

  /// Adds the intersection of the sets that hold each register, and gives it by register.
  std::vector<std::optional<unsigned>> add_intersections() {
    // Registers that are in the same sets share the work. What is added here need not be looked at
    // again, being an intersection of those.
    absl::flat_hash_map<std::vector<unsigned>, unsigned> known;
    const unsigned given = sets_.size();
    std::vector<unsigned> holders;
    std::vector<std::optional<unsigned>> smallest(holders_.size());
    for (std::size_t reg = 0; reg < holders_.size(); ++reg) {
      holders.assign(holders_[reg].begin(), std::ranges::lower_bound(holders_[reg], given));
      if (holders.empty()) continue;
      const auto [entry, is_new] = known.try_emplace(holders);
      if (is_new) {
        BitSet common = sets_[holders.front()];
        for (const unsigned set : holders) common &= sets_[set];
        entry->second = add(common);
      }
      smallest[reg] = entry->second;
    }
    return smallest;
  }

  /// Calls `visit` with each other set that includes this one.
  template <typename Visit>
  void for_supersets(unsigned set, Visit visit) const {
    const auto consider = [&](unsigned other) {
      if (other != set && sets_[other].includes(sets_[set])) visit(other);
    };
    if (sets_[set].empty()) {
      for (unsigned other = 0; other < sets_.size(); ++other) consider(other);
    } else {
      for (const unsigned other : holders_[sets_[set].front()]) consider(other);
    }
  }

  /// The final number of each set.
  std::vector<unsigned> rank(const Registers& registers) const {
    std::vector<const Register*> by_id;
    for (const Register& reg : registers.all()) by_id.push_back(&reg);
    std::ranges::sort(by_id, {}, &Register::id);
    std::vector<std::pair<std::vector<std::uint32_t>, unsigned>> keys(sets_.size());
    for (unsigned set = 0; set < keys.size(); ++set) keys[set].second = set;
    for (const Register* reg : by_id) {
      for (const unsigned set : holders_[reg->number]) keys[set].first.push_back(reg->id);
    }
    std::ranges::sort(keys);
    std::vector<unsigned> ranks(keys.size());
    for (unsigned rank = 0; rank < keys.size(); ++rank) ranks[keys[rank].second] = rank;
    return ranks;
  }

  const BitSet& operator[](unsigned set) const { return sets_[set]; }

 private:
  std::vector<BitSet> sets_;
  absl::flat_hash_map<BitSet, unsigned> numbers_;
  /// By register number: the sets that have it.
  std::vector<std::vector<unsigned>> holders_;
};

struct RegisterSets {
  struct Set {
    unsigned size;
    /// The other sets that include it.
    BitSet supersets = {};
  };

  /// Each of `named_registers` gets a set to itself.
  RegisterSets(const Target& target, const BitSet& named_registers) {
    const auto& registers = target.part<Registers>();
    Pool pool(registers.limit());
    for (const RegisterClass& each : target.part<RegisterClasses>().all()) {
      of_class.push_back(pool.add(each.members));
    }
    for (const unsigned reg : named_registers) pool.add(BitSet({&reg, 1}));
    of_register = pool.add_intersections();

    const std::vector<unsigned> ranks = pool.rank(registers);
    all.resize(ranks.size());
    for (unsigned set = 0; set < ranks.size(); ++set) {
      Set& ranked = all[ranks[set]];
      ranked.size = pool[set].size();
      pool.for_supersets(set, [&](unsigned other) { ranked.supersets.insert(ranks[other]); });
    }
    for (unsigned& set : of_class) set = ranks[set];
    for (std::optional<unsigned>& set : of_register) {
      if (set) set = ranks[*set];
    }
  }

  /// All differ. They are in lexicographic order of their members' `Register::id`s.
  std::vector<Set> all;
  /// By `ClassId`.
  std::vector<unsigned> of_class;
  /// By register number: the smallest set that has it.
  std::vector<std::optional<unsigned>> of_register;
};

/// Classes of one kind, numbered as they were found.
struct Family {
  std::vector<MatchClass> classes;
  /// The direct super-classes of each.
  std::vector<std::vector<unsigned>> parents;

  unsigned add(MatchClass added) {
    classes.push_back(std::move(added));
    parents.emplace_back();
    return classes.size() - 1;
  }

  /// Where first parents lead, and in how many steps.
  struct Root {
    unsigned index;
    int distance;
  };
  Root root_of(unsigned member) const {
    Root root{member, 0};
    for (; !parents[root.index].empty(); root.index = parents[root.index].front()) {
      if (std::cmp_less(++root.distance, classes.size())) continue;
      const MatchClass& looped = classes[root.index];
      fail(looped.origin->error("match-class-cycle", "'{}' is among its own {}", looped.text,
                                looped.kind == kToken ? "aliases" : "super-classes"));
    }
    return root;
  }

  void find_supers() {
    for (unsigned member = 0; member < classes.size(); ++member) {
      BitSet& supers = classes[member].supers;
      for (std::vector<unsigned> open = parents[member]; !open.empty();) {
        const unsigned next = open.back();
        open.pop_back();
        if (next == member || supers.contains(next)) continue;
        supers.insert(next);
        open.insert(open.end(), parents[next].begin(), parents[next].end());
      }
    }
  }
};

/// Appends `found` to `classes` by ascending key, and gives the place of each.
template <typename KeyOf>
std::vector<ClassIndex> append_sorted(std::vector<MatchClass>& classes,
                                      std::vector<MatchClass>& found, KeyOf key_of) {
  std::vector<decltype(key_of(0))> keys;
  keys.reserve(found.size());
  for (unsigned i = 0; i < found.size(); ++i) keys.push_back(key_of(i));
  std::vector<unsigned> order(found.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](unsigned a, unsigned b) { return keys[a] < keys[b]; });

  std::vector<ClassIndex> places(found.size());
  for (unsigned i = 0; i < order.size(); ++i) places[order[i]] = classes.size() + i;
  for (const unsigned i : order) {
    BitSet supers;
    for (const unsigned super : found[i].supers) supers.insert(places[super]);
    classes.emplace_back(std::move(found[i])).supers = std::move(supers);
  }
  return places;
}

/// The first of the records that share a set of registers gives the class its name.
void name_after(MatchClass& set, std::string_view name, const Record& origin) {
  if (set.origin == nullptr) {
    set.name = name;
    set.origin = &origin;
  } else {
    set.text += ',';
  }
  set.text += name;
}

std::string describe(const MatchClass& described) {
  if (described.origin == nullptr) return "an intersection of register classes";
  return fmt::format("{}'{}'", described.kind == kToken ? "the token " : "", described.text);
}

}  // namespace

MatchClasses::MatchClasses(const Target& target, const Spellings& spellings)
    : operand_classes_(target.part<OperandClasses>()) {
  add_tokens(target, spellings);
  add_registers(target, spellings.named_registers);
  add_registers_by_mode(target);
  add_operands();
  target.widths().matcher_class.fit(static_cast<std::int64_t>(kFirstClassValue + classes_.size()),
                                    target.part<TargetDefinition>().record,
                                    "number of classes of tokens and operands");
  check_names();
}

/// Those furthest from the end of a chain of aliases come first, and then it goes by text.
void MatchClasses::add_tokens(const Target& target, const Spellings& spellings) {
  Family tokens;
  const auto add = [&](std::string_view text, const Record* origin) {
    const auto [entry, is_new] = by_token_.try_emplace(text, tokens.classes.size());
    if (is_new) tokens.add({kToken, mangle(text), std::string(text), origin});
    return entry->second;
  };
  for (const TokenAlias& alias : read_token_aliases(target)) {
    const unsigned from = add(alias.from, alias.record);
    const unsigned to = add(alias.to, alias.record);
    tokens.parents[from].push_back(to);
  }
  for (const Spelling& spelling : spellings.all) {
    for (const Spelling::Word& word : spelling.words) {
      if (word.is_literal()) add(word.token.text, spelling.record);
    }
  }
  tokens.find_supers();
  const std::vector<ClassIndex> places = append_sorted(classes_, tokens.classes, [&](unsigned i) {
    return std::tuple(-tokens.root_of(i).distance, std::string_view(tokens.classes[i].text));
  });
  for (auto& [text, index] : by_token_) index = places[index];
}

/// By size and then by names. Intersections have none, and come by descending number.
void MatchClasses::add_registers(const Target& target, const BitSet& named_registers) {
  const RegisterSets sets(target, named_registers);
  std::vector<MatchClass> found;
  found.reserve(sets.all.size());
  for (const RegisterSets::Set& set : sets.all) {
    found.push_back(
        {.kind = kRegisters, .name = fmt::format("Reg{}", found.size()), .supers = set.supersets});
  }
  const std::span<const RegisterClass> register_classes = target.part<RegisterClasses>().all();
  for (const RegisterClass& each : register_classes) {
    if (each.record == nullptr) continue;
    MatchClass& set = found[sets.of_class[each.id]];
    name_after(set, each.name, *each.record);
    set.mismatch.read(*each.record, each.name);
  }
  const auto& registers = target.part<Registers>();
  for (const unsigned number : named_registers) {
    if (const std::optional<unsigned> set = sets.of_register[number]) {
      name_after(found[*set], registers[number].name, registers[number].origin());
    }
  }

  const std::vector<ClassIndex> places = append_sorted(classes_, found, [&](unsigned i) {
    return std::tuple(sets.all[i].size, std::string_view(found[i].text), found.size() - i);
  });
  for (const RegisterClass& each : register_classes) {
    if (each.record != nullptr) by_record_[each.record] = places[sets.of_class[each.id]];
  }
  for (const std::optional<unsigned> set : sets.of_register) {
    by_register_.push_back(set ? std::optional(places[*set]) : std::nullopt);
  }
}

void MatchClasses::add_registers_by_mode(const Target& target) {
  for (const auto& [record, choices] : target.part<OperandTypes>().classes_by_mode()) {
    by_mode_.resize(choices.size());
    for (std::size_t mode = 0; mode < choices.size(); ++mode) {
      std::optional<ClassIndex>& chosen = by_mode_[mode].emplace_back();
      if (choices[mode] == nullptr) continue;
      if (target.part<RegisterClasses>().find(*choices[mode]) == nullptr) {
        fail(record->error("not-a-register-class", "'{}' chooses '{}', which is no register class",
                           record->name(), choices[mode]->name()));
      }
      chosen = by_record_.at(choices[mode]);
    }
    by_record_.try_emplace(record, classes_.size());
    classes_.push_back({kRegistersByMode, fmt::format("RegByHwMode_{}", record->name()),
                        std::string(record->name()), record});
  }
}

/// Tree by tree, the deepest first. Ties go by the names of the records.
void MatchClasses::add_operands() {
  const std::span<const OperandClass> written = operand_classes_.all();
  Family operands;
  absl::flat_hash_map<const Record*, unsigned> numbers;
  for (const OperandClass& each : written) {
    numbers[each.record] =
        operands.add({kOperand, std::string(each.name), std::string(each.record->name()),
                      each.record, &each, each.mismatch});
  }
  for (unsigned i = 0; i < written.size(); ++i) {
    for (const Record* super : written[i].supers) {
      const auto found = numbers.find(super);
      if (found == numbers.end()) {
        fail(written[i].record->error("not-an-operand-class", "'{}' is no AsmOperandClass",
                                      super->name()));
      }
      operands.parents[i].push_back(found->second);
    }
  }
  operands.find_supers();
  const std::vector<ClassIndex> places = append_sorted(classes_, operands.classes, [&](unsigned i) {
    const Family::Root root = operands.root_of(i);
    return std::tuple(written[root.index].record->name(), -root.distance,
                      written[i].record->name());
  });
  for (unsigned i = 0; i < written.size(); ++i) by_record_[written[i].record] = places[i];
}

void MatchClasses::check_names() const {
  absl::flat_hash_map<std::string_view, const MatchClass*> by_name;
  for (const MatchClass& each : classes_) {
    const auto [entry, is_new] = by_name.try_emplace(each.name, &each);
    if (is_new) continue;
    // Intersections differ from each other in name, so one of the two has an origin.
    const MatchClass& blamed = each.origin != nullptr ? each : *entry->second;
    const MatchClass& other = each.origin != nullptr ? *entry->second : each;
    Diagnostic clash =
        blamed.origin->error("repeated-match-class", "'MCK_{}' would name both {} and {}",
                             each.name, describe(blamed), describe(other));
    if (other.origin != nullptr) clash.note(other.origin->where, "the other comes from here");
    fail(std::move(clash));
  }
}

ClassIndex MatchClasses::of_type(const Record& type) const {
  const Record* recogniser = operand_classes_.recogniser_of(type);
  const auto found = by_record_.find(recogniser);
  if (found == by_record_.end()) {
    fail(type.error("unparsable-operand",
                    "an assembler cannot read '{}': '{}' is no AsmOperandClass or register class",
                    type.name(), recogniser->name()));
  }
  return found->second;
}

std::string mangle(std::string_view text) {
  static constexpr std::pair<char, std::string_view> kNames[] = {
      {'*', "STAR"}, {'%', "PCT"}, {':', "COLON"}, {'!', "EXCLAIM"}, {'.', "DOT"},
      {'<', "LT"},   {'>', "GT"},  {'-', "MINUS"}, {'#', "HASH"}};
  std::string mangled;
  for (const char character : text) {
    if (absl::ascii_isalnum(character)) {
      mangled += character;
      continue;
    }
    const auto* named = std::ranges::find(kNames, character, [](auto& name) { return name.first; });
    mangled += '_';
    if (named != std::end(kNames)) {
      mangled += named->second;
    } else {
      append_number(mangled, static_cast<unsigned char>(character));
    }
    mangled += '_';
  }
  return mangled;
}

}  // namespace tablewright::matcher
