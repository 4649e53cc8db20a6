#include "model/patterns/types/type_set.h"

#include <absl/hash/hash.h>

#include <algorithm>

#include "model/registers/written_classes.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using Entry = TypeSet::Entry;

bool has_default(const TypeEntries& entries) {
  return !entries.empty() && entries.front().mode == kDefaultMode;
}

const MachineType& required(const Target& target, std::string_view name) {
  const MachineType* type = target.part<MachineTypes>().find(name);
  if (type == nullptr) {
    fail(target.records().start(), "missing-value-type",
         "patterns need the value type '{}'; include \"llvm/Target/Target.td\"", name);
  }
  return *type;
}

std::string list_of(const BitSet& set, const MachineTypes& types) {
  constexpr unsigned kMostShown = 12;
  if (set.empty()) return "nothing";
  if (set.size() == 1) return std::string(types[set.front()].name);
  std::string text;
  unsigned shown = 0;
  for (const unsigned number : set) {
    if (shown == kMostShown) return fmt::format("{} and {} more}}", text, set.size() - shown);
    text += shown++ == 0 ? "{" : ", ";
    text += types[number].name;
  }
  return text + "}";
}

}  // namespace

MachineTypes::MachineTypes(const Target& target) {
  const auto& value_types = target.part<ValueTypes>();
  for (const ValueType& type : value_types.all()) {
    types_.push_back({ValueTypeTraits(*type.record), type.number, nullptr});
  }
  for (MachineType& type : types_) {
    type.scalar = type.is_vector ? find(type.element->get_string("LLVMName")) : &type;
    if (type.scalar == nullptr) {
      fail(type.record->error("not-a-value-type", "the elements of '{}' need one value type",
                              type.record->name()));
    }
  }
}

const MachineType* MachineTypes::find(std::string_view name) const {
  const auto found = std::ranges::find(types_, name, &MachineType::name);
  return found != types_.end() ? &*found : nullptr;
}

const BitSet& types_in(const TypeEntries& entries, unsigned mode) {
  static const BitSet none;
  const auto own = std::ranges::find(entries, mode, &Entry::mode);
  if (own != entries.end()) return own->types;
  return has_default(entries) ? entries.front().types : none;
}

TypeEntries entries_of(std::span<const TypeByMode> types) {
  TypeEntries entries;
  for (const TypeByMode& type : types) {
    for (const auto& [mode, unused] : type.entries()) {
      const auto place = std::ranges::lower_bound(entries, mode, {}, &Entry::mode);
      if (place == entries.end() || place->mode != mode) entries.insert(place, {mode, {}});
    }
    for (Entry& entry : entries) {
      if (const auto* chosen = type.find(entry.mode)) entry.types.insert((*chosen)->number);
    }
  }
  return entries;
}

void sort_types(std::vector<TypeByMode>& types) {
  // Value types lie in one array by number, so their addresses sort as their numbers do.
  std::ranges::sort(types, [](const TypeByMode& a, const TypeByMode& b) {
    return std::ranges::lexicographical_compare(a.entries(), b.entries());
  });
  types.erase(std::unique(types.begin(), types.end()), types.end());
}

TypeSetTable::TypeSetTable(const Target& target)
    : types(target.part<MachineTypes>()),
      other(required(target, "Other")),
      i32(required(target, "i32")),
      any_pointer(required(target, "iPTR")),
      any_capability(types.find("cPTR")),
      modes_(target.part<HardwareModes>()),
      unknown_(intern({})),
      pointer_(only(any_pointer)) {
  find_legal_types(target);
}

void TypeSetTable::find_legal_types(const Target& target) {
  std::vector<TypeByMode> held;
  for (const ClassAsWritten& written : target.part<WrittenClasses>().all()) {
    held.insert(held.end(), written.traits.types.begin(), written.traits.types.end());
  }
  sort_types(held);
  const TypeEntries by_mode = entries_of(held);

  const auto pointers_among = [&](const BitSet& set) {
    BitSet found;
    found.insert(any_pointer.number);
    for (const unsigned number : set) {
      if (types[number].is_capability && any_capability) found.insert(any_capability->number);
    }
    return found;
  };
  TypeEntries pointers{{kDefaultMode, pointers_among(types_in(by_mode, kDefaultMode))}};
  for (const auto& [mode, set] : by_mode) {
    legal_ |= set;
    BitSet own = pointers_among(set);
    if (own != pointers.front().types) pointers.push_back({mode, std::move(own)});
  }
  pointers_ = intern(std::move(pointers));
}

const TypeSet* TypeSetTable::intern(TypeEntries entries,
                                    std::optional<unsigned> address_space) const {
  const std::scoped_lock lock(mutex_);
  return intern_locked(std::move(entries), address_space);
}

const TypeSet* TypeSetTable::only(const MachineType& type) const {
  return intern({{kDefaultMode, BitSet(std::span(&type.number, 1))}});
}

const TypeSet* TypeSetTable::intern_locked(TypeEntries entries,
                                           std::optional<unsigned> address_space) const {
  std::size_t hash = absl::HashOf(address_space);
  for (const Entry& entry : entries) hash = absl::HashOf(hash, entry.mode, entry.types);
  for (auto [it, end] = index_.equal_range(hash); it != end; ++it) {
    const TypeSet* known = it->second;
    if (known->address_space == address_space && known->entries == entries) return known;
  }

  TypeSet& set = sets_.emplace_back(TypeSet{.entries = entries, .address_space = address_space});
  index_.emplace(hash, &set);
  const bool has_first = !entries.empty() && !entries.front().types.empty();
  set.first = has_first ? &types[entries.front().types.front()] : &other;
  set.is_uniform = entries.size() == 1 && has_default(entries);
  for (const Entry& entry : entries) {
    set.is_possible |= !entry.types.empty();
    set.is_decided &= entry.types.size() <= 1;
    set.is_exact &= entry.types.size() == 1;
    for (const unsigned number : entry.types) set.names_family |= types[number].is_family();
  }
  const BitSet usual = types_in(entries, kDefaultMode);
  std::erase_if(entries,
                [&](const Entry& it) { return it.mode != kDefaultMode && it.types == usual; });
  set.text = set.is_unknown() ? "?" : text_of(entries);
  const bool is_plain = !address_space && entries.size() == set.entries.size();
  set.plain = is_plain ? &set : intern_locked(std::move(entries), std::nullopt);
  return &set;
}

std::string TypeSetTable::text_of(const TypeEntries& entries) const {
  std::string by_mode;
  for (const auto& [mode, set] : entries) {
    if (mode == kDefaultMode) continue;
    by_mode += fmt::format("{}: {}; ", modes_.all()[mode].name, list_of(set, types));
  }
  const std::string usual = list_of(types_in(entries, kDefaultMode), types);
  return by_mode.empty() ? usual : fmt::format("{{{}otherwise: {}}}", by_mode, usual);
}

}  // namespace tablewright
