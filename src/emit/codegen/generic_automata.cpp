// The tables of an `llvm::Automaton` for each `GenericAutomaton`.
#include <fmt/format.h>

#include "base/code_writer.h"
#include "command/action.h"
#include "emit/codegen/automaton.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/tables/distinct.h"
#include "model/tables/automata.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace generic_automata {
namespace {

struct Plan {
  std::string_view name;
  /// In C++.
  std::string symbol_type;
  std::vector<std::string> symbols;
  Automaton automaton;
};

/// One field's share of a symbol, in C++.
struct SymbolPart {
  std::string type;
  std::string value;
};

SymbolPart read_part(const Record& transition, std::string_view field) {
  const ValueRef value = transition.get(field);
  if (const auto number = value.as_int()) {
    return {"unsigned", std::to_string(*number)};
  }
  if (const auto text = value.as_string()) return {"std::string", string_literal(*text)};
  if (const Record* record = value.as_record()) {
    const std::uint32_t slot = transition.layout().find(transition.store().symbols.find(field));
    return {transition.fields()[slot].type->to_string(), std::string(record->name())};
  }
  fail(transition.error("symbol-type",
                        "the symbol '{}' of '{}' must be a record, an integer or a string, not {}",
                        field, transition.name(), value.to_string()));
}

struct Brackets {
  std::string_view open;
  char close;
};
constexpr ByRelease<Brackets> kAroundSymbol{{kLlvm19, {"std::tuple(", ')'}},
                                            {kNewestLlvm, {"{", '}'}}};

/// One part stands alone. Several go between the brackets.
std::string tuple_of(const std::vector<std::string>& parts, Brackets around) {
  return parts.size() == 1
             ? parts[0]
             : fmt::format("{}{}{}", around.open, fmt::join(parts, ", "), around.close);
}

std::string symbol_of(const GenericAutomaton& automaton, const Record& transition,
                      const Target& target) {
  const FieldWidth& width = target.widths().automaton_symbol;
  std::vector<std::string> values;
  for (const GenericAutomaton::SymbolField& field : automaton.symbol_fields) {
    const bool is_unsigned = field.type.empty() && transition.get(field.name).as_int();
    values.push_back(is_unsigned
                         ? std::to_string(static_cast<unsigned>(width.read(transition, field.name)))
                         : read_part(transition, field.name).value);
  }
  return tuple_of(values, kAroundSymbol[target.release()]);
}

std::string symbol_type(const GenericAutomaton& automaton) {
  const Record& example = *automaton.transitions.back().record;
  std::vector<std::string> types;
  for (const auto& [name, given] : automaton.symbol_fields) {
    types.push_back(given.empty() ? read_part(example, name).type : std::string(given));
  }
  return tuple_of(types, {"std::tuple<", '>'});
}

Plan make_plan(const GenericAutomaton& automaton, const Target& target) {
  Distinct<std::string> symbols;
  std::vector<Automaton::Move> from_start;
  from_start.reserve(automaton.transitions.size());
  for (const auto& [transition, resources] : automaton.transitions) {
    from_start.push_back({symbols.add(symbol_of(automaton, *transition, target)), resources});
  }
  const auto find_moves = [&](Automaton::Resources taken) {
    std::vector<Automaton::Move> moves;
    for (const auto [symbol, wanted] : from_start) {
      if ((taken & wanted) == 0) moves.push_back({symbol, taken | wanted});
    }
    return moves;
  };
  return {automaton.record.name(), symbol_type(automaton), symbols.values(),
          Automaton::determinise(find_moves, automaton.record)};
}

void print(const Plan& plan, Release release, CodeWriter& out) {
  const Section section(out, fmt::format("GET_{}_DECL", plan.name), Section::Undef::kNever);
  const std::string alias = fmt::format("{}Action", plan.name);
  out.line("using {} = {};\n", alias, plan.symbol_type);
  plan.automaton.print(out, plan.name, alias, plan.symbols, release);
}

Output generate(const Job& job) {
  CodeWriter out;
  write_banner(out, "Tables for llvm::Automaton.");
  for (const Record* record : automaton_records(job.records)) {
    job.diagnostics.attempt(
        [&] { print(make_plan({job.records, *record}, job.target), job.target.release(), out); });
  }
  return {out.take()};
}

}  // namespace
}  // namespace generic_automata

extern const Action kGenAutomata{.name = "gen-automata",
                                 .help = "Generate deterministic automata",
                                 .run = generic_automata::generate};

}  // namespace tablewright
