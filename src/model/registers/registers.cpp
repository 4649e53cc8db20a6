#include "model/registers/registers.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <tuple>

#include "model/record_sets.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// Compares bytewise as register names are ordered: by how many runs of digits and of other
/// characters they have, then by the other characters, then by the numbers. So R9 comes before R10,
/// and SP before both.
std::string name_key(std::string_view name) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const auto length = [](std::size_t n) {
    return static_cast<char>(std::min<std::size_t>(n, 255));
  };
  std::string words;
  std::string numbers;
  std::size_t runs = 0;
  for (std::size_t start = 0, end = 0; start < name.size(); start = end, ++runs) {
    while (end < name.size() && is_digit(name[end]) == is_digit(name[start])) ++end;
    const std::string_view run = name.substr(start, end - start);
    if (runs % 2 == 0) {
      words.append(run) += '\0';
    } else {
      (numbers += length(run.size())) += run;
    }
  }
  return length(runs) + words + numbers;
}

template <typename Map, typename Key>
const Register* look_up(const Registers& registers, const Map& numbers, Key key) {
  const auto found = numbers.find(key);
  return found != numbers.end() ? &registers[found->second] : nullptr;
}

void add_list_expanders(SetAlgebra& algebra) {
  algebra.add_field_expander("RegisterClass", "MemberList");
  algebra.add_field_expander("CalleeSavedRegs", "SaveList");
}

[[noreturn]] void reject_non_register(const Record& record, const Record& user) {
  fail(record.error("not-a-register", "'{}' is not a register", record.name())
           .note(user.where, "'{}' uses it as one", user.name()));
}

}  // namespace

/// Drafts every register, numbers the drafts, and then turns their references into numbers.
class Registers::Reader {
 public:
  Reader(Registers& result, const RecordSet& records)
      : result_(result), records_(records), algebra_(records) {
    add_list_expanders(algebra_);
    algebra_.add_expander("RegisterTuples", [this](SetAlgebra&, const Record& tuples,
                                                   OrderedSet& set) { zip(tuples, set); });
  }

  void read() {
    std::vector<const Record*> written = records_.derived_from("Register");
    for (const Record* record : written) draft_written(*record);
    const std::vector<const Record*> all_tuples =
        records_.derived_from(records_.find_class("RegisterTuples"));
    // Each set of tuples follows the written registers, except on X86, which sorts all together
    // (registers/x86_order.td).
    if (!written.empty() && written.front()->is_a(records_.find_class("X86Reg"))) {
      for (const Record* tuples : all_tuples) {
        std::ranges::copy(*algebra_.expand(*tuples), std::back_inserter(written));
      }
      number(written);
    } else {
      number(written);
      for (const Record* tuples : all_tuples) number(*algebra_.expand(*tuples));
    }
    result_.registers_.reserve(numbered_.size());
    result_.by_record_.reserve(numbered_.size());
    result_.by_name_.reserve(numbered_.size());
    for (Draft* draft : numbered_) finish(*draft);
  }

 private:
  struct Draft {
    Register value;
    /// What stands for it in a set.
    const Record* element;
    std::int64_t position;
    std::vector<const Record*> indices;
    std::vector<const Record*> parts;
    std::vector<const Record*> aliases;
  };

  void draft_written(const Record& record) {
    Draft& draft = add_draft(record);
    draft.position = record.get_int("PositionOrder");
    draft.indices = record.get_records("SubRegIndices");
    draft.parts = record.get_records("SubRegs");
    draft.aliases = record.get_records("Aliases");
    if (draft.indices.size() != draft.parts.size()) {
      fail(record.error("sub-register-count",
                        "'{}' needs one index for each sub-register, but has {} for {}",
                        record.name(), draft.indices.size(), draft.parts.size()));
    }
    draft.value = {.name = std::string(record.name()),
                   .assembly_name = record.get_string("AsmName"),
                   .record = &record,
                   .encoding = record.get_bits("HWEncoding").ones_word(0),
                   .costs_per_use = record.get_ints("CostPerUse"),
                   .covered_by_parts = record.get_bit("CoveredBySubRegs"),
                   .constant = record.get_bit("isConstant"),
                   .artificial = record.get_bit("isArtificial"),
                   .id = record.id};
  }

  /// The n-th tuple is made of the n-th register of each column.
  void zip(const Record& tuples, OrderedSet& result) {
    const std::vector<const Record*> indices = tuples.get_records("SubRegIndices");
    const std::vector<OrderedSet> columns = read_columns(tuples, indices.size());
    const std::vector<std::string_view> assembly_names = tuples.get_strings("RegAsmNames");
    std::size_t count = SIZE_MAX;
    for (const OrderedSet& column : columns) count = std::min(count, column.elements().size());

    for (std::size_t n = 0; n < count; ++n) {
      std::vector<const Record*> parts;
      parts.reserve(columns.size());
      for (const OrderedSet& column : columns) parts.push_back(column.elements()[n]);
      Draft& draft = draft_tuple(tuples, std::move(parts));
      draft.indices = indices;
      const std::string& name = draft.value.name;
      if (!assembly_names.empty() && n >= assembly_names.size()) {
        fail(tuples.error("tuple-name-missing", "'RegAsmNames' ends before the tuple '{}'", name));
      }
      draft.value.assembly_name = assembly_names.empty() ? "" : assembly_names[n];
      if (!tuple_names_.insert(name).second) {
        fail(tuples.error("repeated-tuple", "the tuple '{}' is made a second time", name));
      }
      result.add(*draft.element);
      result_.stand_ins_by_tuples_[&tuples].push_back(draft.element);
    }
  }

  std::vector<OrderedSet> read_columns(const Record& tuples, std::size_t index_count) {
    const std::vector<ValueRef> sets = tuples.get_list("SubRegs");
    if (sets.size() != index_count) {
      fail(tuples.error("sub-register-count",
                        "'{}' needs one index for each set of sub-registers, but has {} for {}",
                        tuples.name(), index_count, sets.size()));
    }
    if (sets.size() < 2) {
      fail(tuples.error("tuple-too-short",
                        "a tuple has at least two parts, but those of '{}' have {}", tuples.name(),
                        sets.size()));
    }
    std::vector<OrderedSet> columns(sets.size());
    for (std::size_t i = 0; i < sets.size(); ++i) algebra_.evaluate(sets[i], tuples, columns[i]);
    return columns;
  }

  Draft& draft_tuple(const Record& tuples, std::vector<const Record*> parts) {
    const Draft& first = draft_of(*parts.front(), tuples);
    Draft& draft = add_draft(result_.stand_ins_.emplace_back(*first.value.record));
    draft.position = first.position;
    draft.value = first.value;
    draft.value.tuples = &tuples;
    draft.value.covered_by_parts = true;
    draft.value.id = records_.id_count + result_.stand_ins_.size();
    for (const Record* part : std::span(parts).subspan(1)) {
      (draft.value.name += '_') += draft_of(*part, tuples).value.name;
    }
    draft.parts = std::move(parts);
    return draft;
  }

  /// Gives the next numbers to a group of registers.
  void number(std::span<const Record* const> group) {
    std::vector<std::tuple<std::int64_t, std::string, std::size_t>> keys;
    for (const Record* element : group) {
      const Draft& draft = *drafts_by_element_.at(element);
      keys.emplace_back(draft.position, name_key(draft.value.name), keys.size());
    }
    std::ranges::sort(keys);
    for (const auto& [position, key, i] : keys) {
      numbered_.push_back(drafts_by_element_.at(group[i]));
      numbered_.back()->value.number = numbered_.size();
    }
  }

  void finish(Draft& draft) {
    Register& value = result_.registers_.emplace_back(std::move(draft.value));
    const auto number_of = [&](const Record* other) {
      return draft_of(*other, value.origin()).value.number;
    };
    value.enumerator = qualify(value.record->get_string("Namespace"), value.name);
    value.parts.reserve(draft.parts.size());
    for (std::size_t i = 0; i < draft.parts.size(); ++i) {
      value.parts.push_back({draft.indices[i], number_of(draft.parts[i])});
    }
    for (const Record* alias : draft.aliases) value.aliases.push_back(number_of(alias));
    result_.by_record_.emplace(draft.element, value.number);
    result_.by_name_.emplace(value.name, value.number);
    result_.by_assembly_name_.emplace(value.assembly_name, value.number);
  }

  Draft& add_draft(const Record& element) {
    Draft& draft = drafts_.emplace_back();
    draft.element = &element;
    drafts_by_element_[&element] = &draft;
    return draft;
  }

  const Draft& draft_of(const Record& element, const Record& user) const {
    const auto found = drafts_by_element_.find(&element);
    if (found == drafts_by_element_.end()) reject_non_register(element, user);
    return *found->second;
  }

  Registers& result_;
  const RecordSet& records_;
  SetAlgebra algebra_;
  std::deque<Draft> drafts_;
  std::vector<Draft*> numbered_;
  absl::flat_hash_map<const Record*, Draft*> drafts_by_element_;
  absl::flat_hash_set<std::string_view> tuple_names_;
};

std::string qualify(std::string_view scope, std::string_view name) {
  return std::string(scope).append(scope.empty() ? "" : "::").append(name);
}

Registers::Registers(const Target& target) { Reader(*this, target.records()).read(); }

std::string_view Registers::scope() const {
  return registers_.empty() ? "" : registers_.front().record->get_string("Namespace");
}

const Register* Registers::find(const Record& record) const {
  return look_up(*this, by_record_, &record);
}

const Register* Registers::find(std::string_view name) const {
  return look_up(*this, by_name_, name);
}

const Register* Registers::find_by_assembly_name(std::string_view name) const {
  return look_up(*this, by_assembly_name_, name);
}

const Register& Registers::get(const Record& record, const Record& user) const {
  const Register* found = find(record);
  if (found == nullptr) reject_non_register(record, user);
  return *found;
}

void Registers::walk(const Visitor& enter, const Visitor& leave) const {
  struct Visit {
    const Register* reg;
    std::size_t next_part;
  };
  std::vector<Visit> path;
  std::vector<bool> entered(limit());
  std::vector<bool> left(limit());
  const auto reach = [&](const Register& reg) {
    if (left[reg.number]) return;
    if (entered[reg.number]) {
      const Visit& visit = *std::ranges::find(path, &reg, &Visit::reg);
      const Register& inner = (*this)[reg.parts[visit.next_part - 1].number];
      fail(inner.origin().error("register-cycle", "'{}' is among its own sub-registers",
                                inner.name));
    }
    entered[reg.number] = true;
    enter(reg);
    path.push_back({&reg, 0});
  };
  for (const Register& root : registers_) {
    for (reach(root); !path.empty();) {
      Visit& visit = path.back();
      if (visit.next_part < visit.reg->parts.size()) {
        reach((*this)[visit.reg->parts[visit.next_part++].number]);
      } else {
        leave(*visit.reg);
        left[visit.reg->number] = true;
        path.pop_back();
      }
    }
  }
}

void Registers::add_expanders(SetAlgebra& algebra) const {
  add_list_expanders(algebra);
  algebra.add_expander("RegisterTuples",
                       [this](SetAlgebra&, const Record& tuples, OrderedSet& set) {
                         const auto found = stand_ins_by_tuples_.find(&tuples);
                         if (found != stand_ins_by_tuples_.end()) set.add_distinct(found->second);
                       });
}

std::vector<RegisterNumber> Registers::numbers_of(std::span<const Record* const> set,
                                                  const Record& user) const {
  std::vector<RegisterNumber> numbers;
  numbers.reserve(set.size());
  for (const Record* element : set) numbers.push_back(get(*element, user).number);
  return numbers;
}

std::vector<const Record*> alternative_name_indices(const RecordSet& records) {
  return records.derived_from(records.find_class("RegAltNameIndex"));
}

}  // namespace tablewright
