#include "model/tables/automata.h"

#include "records/record_set.h"

namespace tablewright {
namespace {

/// A bit that is not set is not taken.
std::uint64_t resources_of(const Record& transition) {
  const BitsView bits = transition.get_bits("NewState");
  if (bits.width() > 64) {
    fail(transition.error("state-width", "the 'NewState' of '{}' has {} bits, and 64 is the most",
                          transition.name(), bits.width()));
  }
  return bits.width() > 0 ? bits.ones_word(0) : 0;
}

}  // namespace

GenericAutomaton::GenericAutomaton(const RecordSet& records, const Record& automaton)
    : record(automaton) {
  const std::string_view class_name = record.get_string("TransitionClass");
  for (const Record* it : records.derived_from(records.find_class(class_name))) {
    transitions.push_back({it, resources_of(*it)});
  }
  if (transitions.empty()) {
    fail(record.error("no-transitions", "'{}' has no transitions: no record is of class '{}'",
                      record.name(), class_name));
  }
  for (const std::string_view field : record.get_strings("SymbolFields")) {
    symbol_fields.push_back(
        {field, record.get_optional_string(fmt::format("TypeOf_{}", field)).value_or("")});
  }
}

std::vector<const Record*> automaton_records(const RecordSet& records) {
  return records.derived_from("GenericAutomaton");
}

}  // namespace tablewright
