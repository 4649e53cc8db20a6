#include "emit/assembly/matcher/match_classes.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "emit/assembly/matcher/register_sets.h"
#include "emit/assembly/matcher/spellings.h"
#include "model/assembly/aliases.h"
#include "model/instructions/operand_types.h"
#include "model/registers/register_classes.h"
#include "model/target.h"

namespace tablewright::matcher {
namespace {

using enum MatchClass::Kind;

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

MatchClasses::MatchClasses(const Target& target, const Spellings& spellings,
                           const FieldWidths& widths)
    : operand_classes_(target.part<OperandClasses>()) {
  add_tokens(target, spellings);
  add_registers(target, spellings.named_registers);
  add_registers_by_mode(target);
  add_operands();
  widths.matcher_class.fit(static_cast<std::int64_t>(kFirstClassValue + classes_.size()),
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
    const auto* named = std::ranges::find(kNames, character, [](auto& name) { return name.first; });
    if (absl::ascii_isalnum(character)) {
      mangled += character;
    } else if (named != std::end(kNames)) {
      mangled += fmt::format("_{}_", named->second);
    } else {
      mangled += fmt::format("_{}_", static_cast<unsigned char>(character));
    }
  }
  return mangled;
}

}  // namespace tablewright::matcher
