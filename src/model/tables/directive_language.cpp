#include "model/tables/directive_language.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "model/record_queries.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright::directives {
namespace {

/// The association of a directive that takes that of its leaves.
constexpr std::string_view kFromLeaves = "AS_FromLeaves";
constexpr std::size_t kMaskBits = 64;

std::string with_underscores(std::string_view words) {
  std::string name(words);
  std::ranges::replace(name, ' ', '_');
  return name;
}

std::string enumerator_for(const Record& record) {
  return with_underscores(record.get_string("name"));
}

Versions versions_of(const Record& record, const FieldWidth& width) {
  return {width.read(record, "minVersion"), width.read(record, "maxVersion")};
}

Keyword read_keyword(const Record& record, std::string_view prefix, const FieldWidth& width) {
  std::vector<Spelling> spellings;
  if (record.find("spellings").exists()) {
    for (const Record* spelling : record.get_records("spellings")) {
      spellings.push_back({spelling->get_string("spelling"), versions_of(*spelling, width)});
    }
  } else {
    spellings.push_back({record.get_string("name"), {}});
  }
  if (spellings.empty()) fail(record.error("no-spelling", "'{}' has no spelling", record.name()));
  const std::string_view text =
      std::ranges::min(spellings, {}, [](const Spelling& it) { return it.versions.first; }).text;
  const std::string identifier =
      with_underscores(record.get_optional_string("name").value_or(text));
  return {&record,
          std::move(spellings),
          text,
          identifier,
          std::string(prefix) + identifier,
          bit_if_declared(record, "isDefault"),
          bit_if_declared(record, "isImplicit"),
          record.get_optional_string("alternativeName").value_or("")};
}

Clause read_clause(const Record& record, std::string_view prefix, const FieldWidth& width) {
  Clause clause{read_keyword(record, prefix, width), record.get_string("enumClauseValue")};
  for (const Record* value : record.get_records("allowedClauseValues")) {
    clause.values.push_back({value->name(), enumerator_for(*value), width.read(*value, "value"),
                             value->get_bit("isDefault")});
  }
  if (!clause.values.empty() && clause.value_type.empty()) {
    fail(record.error("unnamed-clause-values",
                      "'{}' has values, so 'enumClauseValue' must name their enumeration",
                      record.name()));
  }
  clause.clang_class = record.get_string("clangClass");
  clause.clang_enumerator = record.get_optional_string("clangAccSpelling").value_or("");
  clause.argument = {record.get_string("flangClass"), record.get_bit("isValueOptional"),
                     record.get_bit("isValueList"),   record.get_string("defaultValue"),
                     record.get_string("prefix"),     record.get_bit("isPrefixOptional")};
  clause.has_own_unparser = bit_if_declared(record, "skipFlangUnparser");
  if (record.find("aliases").exists()) clause.aliases = record.get_strings("aliases");
  return clause;
}

/// The records of one class, and the position of each among them.
class Positions {
 public:
  Positions(std::vector<const Record*> members, std::string_view class_name)
      : class_name_(class_name), members_(std::move(members)) {
    for (const Record* member : members_) positions_.emplace(member, positions_.size());
  }

  std::span<const Record* const> members() const { return members_; }

  unsigned of(const Record& member, const Record& user) const {
    if (const auto found = positions_.find(&member); found != positions_.end())
      return found->second;
    fail(user.error("wrong-class", "'{}' names '{}', which is not of class '{}'", user.name(),
                    member.name(), class_name_));
  }

 private:
  std::string_view class_name_;
  std::vector<const Record*> members_;
  std::unordered_map<const Record*, unsigned> positions_;
};

/// A clause is in one list, once. But a required clause may also be allowed once, or exclusively.
void check_repeats(const Directive& directive) {
  constexpr std::size_t kRequired = kClauseLists.size() - 1;
  std::unordered_map<const Clause*, std::size_t> latest_list;
  for (std::size_t list = 0; list < kClauseLists.size(); ++list) {
    for (const ClauseUse& use : directive.clauses[list]) {
      const auto [entry, is_new] = latest_list.try_emplace(use.clause, list);
      const std::size_t earlier = std::exchange(entry->second, list);
      if (is_new || (list == kRequired && earlier != 0 && earlier != kRequired)) continue;
      const Record& record = *directive.record;
      fail(
          record
              .error("repeated-clause", "'{}' has '{}' in '{}', and again in '{}'", record.name(),
                     use.clause->record->name(), kClauseLists[earlier], kClauseLists[list])
              .note(record.where_set(kClauseLists[list]), "'{}' was set here", kClauseLists[list]));
    }
  }
}

std::vector<std::string> enumerators_of(std::span<const Record* const> records) {
  std::vector<std::string> names;
  for (const Record* record : records) {
    if (record->name() != kFromLeaves) names.push_back(enumerator_for(*record));
  }
  return names;
}

/// Of a class that some releases lack.
std::vector<const Record*> any_records_of(const RecordSet& records, std::string_view class_name) {
  return records.derived_from(records.find_class(class_name));
}

/// Whether a compound directive with leaves of both associations has the second.
bool yields_to(const Record& weak, const Record& strong) {
  const bool is_loop =
      strong.name() == "AS_Loop" || strong.name() == "AS_LoopNest" || strong.name() == "AS_LoopSeq";
  return &weak == &strong || weak.name() == "AS_None" || (weak.name() == "AS_Block" && is_loop);
}

class Associations {
 public:
  explicit Associations(std::span<const Directive> directives)
      : directives_(directives), known_(directives.size()), is_open_(directives.size()) {}

  const Record& of(std::size_t position) {
    if (known_[position] != nullptr) return *known_[position];
    const Record& record = *directives_[position].record;
    const Record& given = record.get_record("association");
    if (given.name() != kFromLeaves) return given;
    if (is_open_[position]) {
      fail(record.error("circular-directive", "'{}' is among its own leaves", record.name()));
    }
    is_open_[position] = true;
    return *(known_[position] = &from_leaves(directives_[position]));
  }

 private:
  const Record& from_leaves(const Directive& directive) {
    const Record& record = *directive.record;
    if (directive.leaves.empty()) {
      fail(record.error("no-association", "'{}' has no leaves, so it must set 'association'",
                        record.name()));
    }
    const Record* result = &of(directive.leaves.front());
    for (const unsigned leaf : directive.leaves) {
      const Record& next = of(leaf);
      if (yields_to(next, *result)) continue;
      if (!yields_to(*result, next)) {
        fail(record
                 .error("mixed-associations", "the leaves of '{}' apply both to '{}' and to '{}'",
                        record.name(), result->name(), next.name())
                 .note(directives_[leaf].record->where, "this leaf has '{}'", next.name()));
      }
      result = &next;
    }
    return *result;
  }

  std::span<const Directive> directives_;
  std::vector<const Record*> known_;
  std::vector<bool> is_open_;
};

Traits read_traits(const Record& directive, const Record& association) {
  Traits traits{enumerator_for(association), enumerator_for(directive.get_record("category"))};
  if (!directive.find("languages").exists()) return traits;
  for (const Record* language : directive.get_records("languages")) {
    traits.source_languages.push_back(enumerator_for(*language));
  }
  if (traits.source_languages.empty()) {
    fail(directive.error("no-source-language", "'{}' has no 'languages'", directive.name()));
  }
  return traits;
}

template <typename Word>
void check_default(const std::vector<Word>& words, std::string_view kind, const Record& owner,
                   Diagnostics& faults) {
  if (std::ranges::any_of(words, &Word::is_default)) return;
  faults.report(owner.error("no-default",
                            "one {} of '{}' must set 'isDefault', to stand for unknown words", kind,
                            owner.name()));
}

}  // namespace

Language::Language(const Target& target)
    : record(
          only_record(target.records(), "DirectiveLanguage", "no-language", "several-languages")),
      name(record.get_string("name")),
      name_space(record.get_string("cppNamespace")),
      clause_prefix(record.get_string("clausePrefix")),
      clause_set_class(record.get_string("clauseEnumSetClass")),
      clause_node_class(record.get_string("flangClauseBaseClass")),
      exports_enumerators(record.get_bit("makeEnumAvailableInNamespace")),
      has_mask_operators(record.get_bit("enableBitmaskEnumInNamespace")),
      associations(enumerators_of(target.records().derived_from("Association"))),
      categories(enumerators_of(target.records().derived_from("Category"))),
      source_languages(enumerators_of(any_records_of(target.records(), "SourceLanguage"))) {
  if (source_languages.size() > kMaskBits) {
    fail(record.error("too-many-source-languages", "a mask has room for {} source languages",
                      kMaskBits));
  }
  const FieldWidth& width = target.widths().directive_number;
  const Positions clause_records(target.records().derived_from("Clause"), "Clause");
  const Positions directive_records(target.records().derived_from("Directive"), "Directive");
  const Positions modifier_records(any_records_of(target.records(), "LoopModifier"),
                                   "LoopModifier");
  Diagnostics faults;
  for (const Record* clause : clause_records.members()) {
    faults.attempt([&] { clauses.push_back(read_clause(*clause, clause_prefix, width)); });
  }
  const std::string_view modifier_prefix =
      record.get_optional_string("loopModifierPrefix").value_or("");
  for (const Record* it : modifier_records.members()) {
    faults.attempt([&] { loop_modifiers.push_back(read_keyword(*it, modifier_prefix, width)); });
  }
  faults.fail_on_errors();

  const std::string_view prefix = record.get_string("directivePrefix");
  const auto add_directive = [&](const Record& source) {
    Directive directive{read_keyword(source, prefix, width)};
    for (std::size_t list = 0; list < kClauseLists.size(); ++list) {
      for (const Record* use : source.get_records(kClauseLists[list])) {
        directive.clauses[list].push_back(
            {&clauses[clause_records.of(use->get_record("clause"), source)],
             versions_of(*use, width)});
      }
    }
    for (const Record* leaf : source.get_records("leafConstructs")) {
      directive.leaves.push_back(directive_records.of(*leaf, source));
    }
    if (source.find("allowedLoopModifiers").exists()) {
      for (const Record* it : source.get_records("allowedLoopModifiers")) {
        const Keyword* modifier = &loop_modifiers[modifier_records.of(*it, source)];
        if (std::ranges::count(directive.loop_modifiers, modifier) > 0) continue;
        directive.loop_modifiers.push_back(modifier);
      }
    }
    check_repeats(directive);
    directives.push_back(std::move(directive));
  };
  for (const Record* it : directive_records.members()) faults.attempt([&] { add_directive(*it); });
  faults.fail_on_errors();
}

std::size_t Language::most_leaves() const {
  std::size_t most = 0;
  for (const Directive& directive : directives) most = std::max(most, directive.leaves.size());
  return most;
}

void Language::check_defaults() const {
  Diagnostics faults;
  check_default(directives, "directive", record, faults);
  check_default(clauses, "clause", record, faults);
  for (const Clause& clause : clauses) {
    if (!clause.values.empty()) check_default(clause.values, "value", *clause.record, faults);
  }
  faults.fail_on_errors();
}

/// The directives that an error leaves open would look circular, so the first ends the search.
DirectiveTraits::DirectiveTraits(const Target& target) {
  const auto& language = target.part<Language>();
  Associations associations(language.directives);
  for (std::size_t i = 0; i < language.directives.size(); ++i) {
    all.push_back(read_traits(*language.directives[i].record, associations.of(i)));
  }
}

}  // namespace tablewright::directives
