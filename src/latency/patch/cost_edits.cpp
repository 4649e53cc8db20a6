#include "latency/patch/cost_edits.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include "latency/patch/spelling.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using Edits = std::vector<TextEdit>;

std::string_view text_of(Lexemes value) {
  return {value.front().text.begin(), value.back().text.end()};
}

bool is_number(Lexemes value, std::int64_t number) {
  return value.size() == 1 && value.front().text == std::to_string(number);
}

/// The one number among the operands of an `!add`, or null.
const Lexeme* addend_of(Lexemes value) {
  if (value.front().text != "!add") return nullptr;
  for (const Lexemes operand : items_within(value, TokenKind::kOpenParen)) {
    if (operand.size() == 1 && operand.front().kind == TokenKind::kInteger) return operand.data();
  }
  return nullptr;
}

/// A sum such as `!add(Model.LoadLatency, 3)` stays a sum, if it can.
TextEdit renumbering(Lexemes value, std::int64_t before, std::int64_t after) {
  const Lexeme* addend = addend_of(value);
  if (value.back().text.ends_with("LoadLatency") && after > before) {
    return replacing(value, fmt::format("!add({}, {})", text_of(value), after - before));
  }
  std::int64_t number = 0;
  if (addend != nullptr) std::from_chars(addend->text.begin(), addend->text.end(), number);
  if (number == 0 || number + after - before < 0) return replacing(value, std::to_string(after));
  if (number + after - before > 0)
    return replacing({addend, 1}, std::to_string(number + after - before));
  const std::vector<Lexemes> operands = items_within(value, TokenKind::kOpenParen);
  if (operands.size() != 2) return replacing({addend, 1}, "0");
  return replacing(value, std::string(text_of(operands[operands[0].data() == addend ? 1 : 0])));
}

/// The value of the last `let` of this field in a body. Empty if there is none.
Lexemes value_in_body(Lexemes statement, std::string_view field) {
  Lexemes value;
  for (std::size_t i = 0; i + 3 < statement.size(); ++i) {
    if (statement[i].kind != TokenKind::kLet || statement[i + 1].text != field) continue;
    const Lexemes rest = statement.subspan(i + 3);
    value = {rest.begin(), std::ranges::find(rest, TokenKind::kSemicolon, &Lexeme::kind)};
  }
  return value;
}

bool is_list_of_numbers(Lexemes value) {
  return value.front().kind == TokenKind::kOpenBracket &&
         std::ranges::count(value, TokenKind::kIdentifier, &Lexeme::kind) == 0;
}

/// In the first list among the arguments, if that has them all.
void rename_resources(std::span<const Lexemes> arguments, const WriteFigures& present,
                      const WriteFigures& wanted, Edits& edits) {
  const auto list = std::ranges::find(arguments, TokenKind::kOpenBracket,
                                      [](Lexemes it) { return it.front().kind; });
  if (list == arguments.end()) return;
  const std::vector<Lexemes> names = items_within(*list, TokenKind::kOpenBracket);
  for (std::size_t i = 0; names.size() == present.resources.size() && i < names.size(); ++i) {
    const Resource* resource = wanted.resources[i].resource;
    if (resource != present.resources[i].resource)
      edits.push_back(replacing(names[i], std::string(resource->name)));
  }
}

/// A statement, and the ways to change it that have not failed yet, the best last.
struct Candidate {
  WrittenDefinition definition;
  std::vector<Edits> ways;
};

class CostEditor {
 public:
  CostEditor(const Query& query, SourceText& text, const SharedCosts& costs,
             const ProcessorModel& model)
      : query_(query), text_(text), costs_(costs), model_(model) {
    for (const SourceFile& file : text.sources().files()) {
      has_short_form_ |= file.text.find("multiclass X86WriteRes<") != std::string_view::npos;
    }
  }

  CostEdits run() {
    std::map<Location, Candidate> candidates;
    const auto consider = [&](const Record* record) {
      const WrittenDefinition definition = text_.definition_of(*record);
      if (!is_all_its_own(definition, *record)) return;
      candidates.try_emplace(definition.lexemes.front().where, definition, ways_for(definition));
    };
    for (const auto& [record, figures] : costs_.wanted().writes) consider(record);
    for (const auto& [record, cycles] : costs_.wanted().advances) consider(record);

    while (true) {
      std::erase_if(candidates, [](const auto& it) { return it.second.ways.empty(); });
      CostEdits result;
      for (const auto& [where, it] : candidates) {
        result.edits.insert(result.edits.end(), it.ways.back().begin(), it.ways.back().end());
      }
      const std::optional<FigureChanges> changes = effect_of(result.edits);
      std::set<Location> faulty;
      for (const auto& [where, it] : candidates) {
        if (!changes && !effect_of(it.ways.back())) faulty.insert(where);
      }
      bool has_failed = false;
      for (auto& [where, it] : candidates) {
        // After an error, only those that cause one alone are to blame, if any does.
        if (changes ? came_out_right(it.definition, *changes)
                    : !faulty.empty() && !faulty.contains(where))
          continue;
        has_failed = true;
        it.ways.pop_back();
      }
      if (has_failed) continue;
      result.changes = changes.value_or(FigureChanges{});
      return result;
    }
  }

 private:
  /// False for a statement in a loop, which an edit would change for other records too.
  static bool is_all_its_own(const WrittenDefinition& definition, const Record& record) {
    if (definition.lexemes.empty() || subject_of_cost(record).empty()) return false;
    if (!definition.is_defm()) return definition.records.size() == 1;
    const std::vector<Lexemes> arguments = definition.arguments();
    return !arguments.empty() && arguments[0].size() == 1 &&
           arguments[0][0].text == subject_of_cost(*definition.records.front());
  }

  std::vector<Edits> ways_for(const WrittenDefinition& definition) const {
    const Record* first = definition.records.front();
    const std::vector<Lexemes> arguments = definition.arguments();
    if (const auto advance = costs_.wanted().advances.find(first);
        advance != costs_.wanted().advances.end()) {
      const std::size_t place = first->find("ReadType").exists() ? 1 : 0;
      if (place >= arguments.size()) return {};
      return {
          {renumbering(arguments[place], costs_.present().advances.at(first), advance->second)}};
    }
    const auto wanted = costs_.wanted().writes.find(first);
    if (!definition.is_defm()) {
      const WriteFigures& present = costs_.present().writes.at(first);
      return {in_body(definition.lexemes, present, wanted->second, false),
              in_body(definition.lexemes, present, wanted->second, true)};
    }
    std::vector<Edits> ways;
    if (Edits edits = in_full(definition); !edits.empty()) ways.push_back(std::move(edits));
    if (wanted != costs_.wanted().writes.end()) {
      ways.push_back(in_arguments(arguments, costs_.present().writes.at(first), wanted->second));
    }
    return ways;
  }

  /// If `may_follow`, a latency that comes from another write's is left to change with that.
  Edits in_body(Lexemes statement, const WriteFigures& present, const WriteFigures& wanted,
                bool may_follow) const {
    const std::string margin(text_.column_of(statement.front().where), ' ');
    Edits edits;
    std::string added;
    if (wanted.latency != present.latency) {
      const Lexemes value = value_in_body(statement, "Latency");
      if (value.empty()) {
        added += fmt::format("{}  let Latency = {};\n", margin, wanted.latency);
      } else if (!may_follow || std::ranges::count(value, "Latency", &Lexeme::text) == 0) {
        edits.push_back(renumbering(value, present.latency, wanted.latency));
      }
    }
    rename_resources(items_within(statement, TokenKind::kLess), present, wanted, edits);
    if (cycles_text(wanted) != cycles_text(present)) {
      const Lexemes value = value_in_body(statement, "ReleaseAtCycles");
      if (value.empty()) {
        added += fmt::format("{}  let ReleaseAtCycles = {};\n", margin, cycles_text(wanted));
      } else {
        edits.push_back(replacing(value, cycles_text(wanted)));
      }
    }
    if (added.empty()) return edits;
    const Lexeme& last = statement.back();
    const Lexeme& before = statement[statement.size() - 2];
    if (last.kind == TokenKind::kSemicolon) {
      edits.push_back(replacing({&last, 1}, fmt::format(" {{\n{}{}}}", added, margin)));
    } else if (text_.sources().on_same_line(before.where, last.where)) {
      edits.push_back({before.end(), last.where, fmt::format("\n{}{}", added, margin)});
    } else {
      const Location end = text_.end_of_comment(before.end());
      edits.push_back({end, end, '\n' + added.substr(0, added.size() - 1)});
    }
    return edits;
  }

  /// A guess from how X86's multiclasses are laid out: a write, resources, a latency, their cycles.
  static Edits in_arguments(std::span<const Lexemes> arguments, const WriteFigures& present,
                            const WriteFigures& wanted) {
    const auto latency = std::ranges::find_if(arguments.subspan(1), [&](Lexemes it) {
      return is_number(it, present.latency) || addend_of(it) != nullptr ||
             it.back().text.ends_with("Latency");
    });
    if (latency == arguments.end()) return {};
    Edits edits;
    if (wanted.latency != present.latency)
      edits.push_back(renumbering(*latency, present.latency, wanted.latency));
    rename_resources(arguments, present, wanted, edits);
    if (cycles_text(wanted) == cycles_text(present)) return edits;
    const auto cycles = std::find_if(latency, arguments.end(), is_list_of_numbers);
    if (cycles != arguments.end()) {
      edits.push_back(replacing(*cycles, cycles_text(wanted)));
    } else if (latency + 1 == arguments.end()) {
      edits.push_back({latency->back().end(), latency->back().end(), ", " + cycles_text(wanted)});
    }
    return edits;
  }

  /// A statement for each of its records. Empty unless all are plain costs of writes.
  Edits in_full(const WrittenDefinition& definition) const {
    const std::size_t column = text_.column_of(definition.lexemes.front().where);
    std::vector<std::string> statements;
    std::int64_t first_latency = 0;
    for (const Record* record : definition.records) {
      if (!record->find("WriteType").exists() || !is_plain_cost(*record)) return {};
      const auto& known = costs_.wanted().writes.contains(record) ? costs_.wanted().writes
                                                                  : costs_.present().writes;
      if (!known.contains(record)) return {};
      const WriteFigures& it = known.at(record);
      // A load form is written as the load and the work of its register form, which comes before.

      if (statements.empty()) first_latency = it.latency;
      const std::string latency = latency_text(it.latency, it.latency - first_latency, model_);
      const std::string start =
          fmt::format("WriteRes<{}, {}", subject_of_cost(*record), resources_text(it));
      statements.push_back(
          has_short_form_ ? fmt::format("defm : X86{}, {}, {}, {}>;", start, latency,
                                        cycles_text(it), it.micro_ops)
                          : with_write_body(fmt::format("def : {}>", start), it, latency, column));
    }
    // A comment behind the statement stays on its line.
    const std::string line_start = '\n' + std::string(column, ' ');
    const Location end = text_.end_of_comment(definition.lexemes.back().end());
    Edits edits{replacing(definition.lexemes, statements.front())};
    for (const std::string& it : std::span(statements).subspan(1))
      edits.push_back({end, end, line_start + it});
    return edits;
  }

  static bool is_plain_cost(const Record& cost) {
    const auto is_set = [&](const char* field) { return cost.get_bit(field); };
    return cost.get_ints("AcquireAtCycles").empty() &&
           std::ranges::none_of(std::array{"BeginGroup", "EndGroup", "SingleIssue", "RetireOOO"},
                                is_set);
  }

  /// Of a record of the edited description, with the resources of the original.
  WriteFigures figures_in(const Record& cost, const WriteFigures& present) const {
    WriteFigures figures{cost.get_int("Latency"), cost.get_int("NumMicroOps")};
    const std::vector<std::int64_t> cycles = cost.get_ints("ReleaseAtCycles");
    const ModelResources& resources = query_.target.part<SchedResources>().of(model_);
    for (const Record* kind : cost.get_records("ProcResources")) {
      const std::size_t i = figures.resources.size();
      // One without a name has another number now, but no edit touches it.
      const Resource* resource = kind->anonymous
                                     ? present.resources.at(i).resource
                                     : resources.find(*query_.records.find_record(kind->name()));
      figures.resources.push_back({resource, i < cycles.size() ? cycles[i] : 1});
    }
    return figures;
  }

  /// Nothing if the description would have an error.
  std::optional<FigureChanges> effect_of(const Edits& edits) const {
    if (edits.empty()) return FigureChanges{};
    Diagnostics diagnostics;
    const std::unique_ptr<const RecordSet> edited = load_edited(query_, edits, diagnostics);
    if (diagnostics.has_errors()) return std::nullopt;
    std::map<std::string_view, const Record*> by_subject;
    for (const char* kind : {"ProcWriteResources", "ProcReadAdvance"}) {
      for (const Record* cost : edited->derived_from(kind)) {
        const Record* model = cost->find("SchedModel").as_record();
        if (model != nullptr && model->name() == model_.record->name())
          by_subject[subject_of_cost(*cost)] = cost;
      }
    }
    by_subject.erase("");
    FigureChanges changes;
    for (const auto& [record, present] : costs_.present().writes) {
      const auto found = by_subject.find(subject_of_cost(*record));
      if (found == by_subject.end()) continue;
      WriteFigures now = figures_in(*found->second, present);
      if (now != present) changes.writes[record] = std::move(now);
    }
    for (const auto& [record, present] : costs_.present().advances) {
      const auto found = by_subject.find(subject_of_cost(*record));
      const std::int64_t now =
          found != by_subject.end() ? found->second->get_int("Cycles") : present;
      if (now != present) changes.advances[record] = now;
    }
    return changes;
  }

  bool came_out_right(const WrittenDefinition& definition, const FigureChanges& changes) const {
    return std::ranges::all_of(definition.records, [&](const Record* record) {
      if (costs_.wanted().advances.contains(record)) {
        return changes.advances.contains(record) &&
               changes.advances.at(record) == costs_.wanted().advances.at(record);
      }
      const auto wanted = costs_.wanted().writes.find(record);
      const auto now = changes.writes.find(record);
      if (now == changes.writes.end()) return wanted == costs_.wanted().writes.end();
      const WriteFigures& present = costs_.present().writes.at(record);
      const WriteFigures& aim = wanted != costs_.wanted().writes.end() ? wanted->second : present;
      const auto has_reached = [&](auto member) {
        return aim.*member == present.*member || now->second.*member == aim.*member;
      };
      return has_reached(&WriteFigures::latency) && has_reached(&WriteFigures::resources) &&
             now->second.micro_ops == present.micro_ops &&
             costs_.is_welcome(*record, {.writes = {*now}});
    });
  }

  const Query& query_;
  SourceText& text_;
  const SharedCosts& costs_;
  const ProcessorModel& model_;
  /// Whether the description has X86's multiclass for a write in one line.
  bool has_short_form_ = false;
};

}  // namespace

CostEdits edit_costs(const Query& query, SourceText& text, const SharedCosts& costs,
                     const ProcessorModel& model) {
  return CostEditor(query, text, costs, model).run();
}

std::unique_ptr<const RecordSet> load_edited(const Query& query, std::vector<TextEdit> edits,
                                             Diagnostics& diagnostics) {
  std::map<std::string, std::string> texts;
  // All of them, since a file may have changed during a sweep, and a pipe cannot be read again.
  for (const SourceFile& file : query.records.sources.files()) texts.emplace(file.path, file.text);
  for (const auto& [file, own] : by_file(query.records.sources, std::move(edits))) {
    texts[std::string(file->path)] =
        edited_text(*file, file->start, file->start + file->text.size(), own);
  }
  return query.reload(std::move(texts), diagnostics);
}

std::string_view subject_of_cost(const Record& cost) {
  const Record* subject = cost.find("WriteType").as_record();
  if (subject == nullptr) subject = cost.find("ReadType").as_record();
  if (subject == nullptr) subject = &cost;
  return subject->anonymous ? "" : subject->name();
}

}  // namespace tablewright
