// A record of class `GenericAutomaton`. Each of its transitions takes some resources, if they are
// free, on the symbol that some of its fields spell.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tablewright {

class RecordSet;
struct Record;

struct GenericAutomaton {
  struct SymbolField {
    /// Of a field of each transition.
    std::string_view name;
    /// Its type in C++, if a `TypeOf_` field gives one.
    std::string_view type;
  };
  struct Transition {
    const Record* record;
    /// A bit for each that it takes.
    std::uint64_t resources;
  };

  /// Throws a `Failure`.
  GenericAutomaton(const RecordSet& records, const Record& automaton);

  const Record& record;
  std::vector<SymbolField> symbol_fields;
  /// Never empty.
  std::vector<Transition> transitions;
};

std::vector<const Record*> automaton_records(const RecordSet& records);

}  // namespace tablewright
