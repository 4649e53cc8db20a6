#include "latency/patch/patch.h"

#include <absl/strings/str_replace.h>

#include <algorithm>

#include "command/wording.h"
#include "latency/patch/cost_edits.h"
#include "latency/patch/diff.h"
#include "latency/patch/shared_costs.h"
#include "latency/patch/spelling.h"
#include "latency/patch/splits.h"
#include "model/instructions/instruction_set.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

PatchScope scope_of(const Target& target, const Comparison& comparison,
                    std::span<const std::string> chosen) {
  const auto is_chosen = [&](const Instruction* it) {
    return it != nullptr && std::ranges::count(chosen, it->name) > 0;
  };
  PatchScope scope;
  for (const Instruction& it : target.part<InstructionSet>().all()) {
    scope.push_back(chosen.empty() || is_chosen(&it) || is_chosen(comparison.register_form_of(it)));
  }
  for (const Instruction& it : target.part<InstructionSet>().all()) {
    const Instruction* twin = is_chosen(&it) ? comparison.register_form_of(it) : nullptr;
    if (twin != nullptr) scope[twin->opcode] = true;
  }
  return scope;
}

/// By names, so that two descriptions can be compared.
std::string figures_text(const Figures& figures) {
  std::string text;
  for (const WriteFigures& it : figures.writes) {
    text += fmt::format("latency {} on {} for {} in {}; ", it.latency, resources_text(it),
                        cycles_text(it), counted(it.micro_ops, "micro-op"));
  }
  for (const auto& [read, cycles] : figures.advances)
    text += fmt::format("read {} late by {}; ", read, cycles);
  return text.substr(0, text.size() - 2);
}

class Patcher {
 public:
  Patcher(const Query& query, const Results& results, Comparison& comparison,
          std::span<const std::string> chosen)
      : query_(query),
        results_(results),
        comparison_(comparison),
        processor_(comparison.processor()),
        instructions_(query.target.part<InstructionSet>().all()),
        scope_(scope_of(query.target, comparison, chosen)),
        text_(query.records) {}

  ModelPatch run() {
    const SharedCosts costs(query_.target, comparison_, scope_);
    CostEdits shared = edit_costs(query_, text_, costs, *processor_.model);
    changes_ = std::move(shared.changes);
    const std::vector<Split> splits = plan_splits();
    split_edits_ =
        write_splits(query_.target, comparison_, text_, changes_, std::move(shared.edits), splits);
    for (const Split& it : splits) {
      if (!split_edits_.refused.contains(it.instruction->opcode))
        split_.emplace(it.instruction->opcode, it.after);
    }
    const std::string outcome = outcome_text();
    if (split_edits_.edits.empty()) return {"", "The patch is empty.\n" + outcome};
    check();

    const std::filesystem::path folder =
        base_folder_of(*text_.sources().position(split_edits_.edits.front().from).file);
    std::vector<std::string> deeds;
    if (const std::size_t count = changes_.writes.size() + changes_.advances.size()) {
      deeds.push_back("changes " + counted(count, "shared record"));
    }
    if (!split_.empty()) {
      deeds.push_back(fmt::format("gives {} to {}", counted(split_edits_.rule_count, "InstRW"),
                                  counted(split_.size(), "opcode")));
    }
    const std::string summary =
        fmt::format("It {}.\n{}{}", fmt::join(deeds, ", and "), outcome, sharing_text());
    return {fmt::format("[{}] Correct {} from measurements\n\n{}{}\n{}",
                        query_.target.part<TargetDefinition>().name, processor_.model->name,
                        origin_text(), summary,
                        unified_diff(text_.sources(), split_edits_.edits, folder)),
            fmt::format("The patch is for 'git apply' in {}.\n{}", folder.string(), summary)};
  }

 private:
  std::vector<Split> plan_splits() const {
    std::vector<Split> splits;
    for (const auto& [opcode, needs] : comparison_.needs()) {
      const Figures original = figures_of(*needs.timing);
      const Figures before = figures_of(*needs.timing, changes_);
      if (before == original && !scope_[opcode]) continue;
      const Figures after =
          needs.is_left_alone ? original : corrected(before, needs, *processor_.model);
      if (after != before)
        splits.push_back({&instructions_[opcode], needs.timing, before, after,
                          evidence_for(instructions_[opcode].name)});
    }
    return splits;
  }

  /// Its first latency that disagrees, and its throughput if that does.
  std::string evidence_for(std::string_view name) const {
    const auto opcode = std::ranges::find(results_.opcodes, name, &OpcodeResults::name);
    if (opcode == results_.opcodes.end()) return "";
    const JudgedOpcode& judged = comparison_.opcodes()[opcode - results_.opcodes.begin()];
    std::vector<std::string> figures;
    for (std::size_t i = 0; i < judged.paths.size() && figures.empty(); ++i) {
      const PathResult& path = opcode->paths[i];
      if (judged.paths[i].ruling.disagrees())
        figures.push_back(fmt::format("{:.1f} for {}", *path.own, path.path));
    }
    if (judged.throughput.disagrees())
      figures.push_back(fmt::format("a throughput of {:.2f}", *opcode->throughput->figure()));
    return figures.empty() ? "" : fmt::format("{} measures {}.", name, fmt::join(figures, " and "));
  }

  Figures patched(unsigned opcode, const Timing& timing) const {
    return split_.contains(opcode) ? split_.at(opcode) : figures_of(timing, changes_);
  }

  void check() {
    Diagnostics diagnostics;
    const std::unique_ptr<const RecordSet> records =
        load_edited(query_, split_edits_.edits, diagnostics);
    if (!diagnostics.has_errors()) diagnostics.attempt([&] { check_figures(Target(*records)); });
    for (const Diagnostic& it : diagnostics.all()) {
      // Its place is in a text that the user does not have.
      if (it.severity != Severity::kError) continue;
      fail(processor_.model->record->error(
          "cannot-patch", "a patch of '{}' fails its check, and is not written: {}",
          processor_.model->name, it.message));
    }
  }

  void check_figures(const Target& edited) {
    LatencyModel model(edited, *edited.part<Processors>().find(processor_.name));
    for (const Instruction& instruction : query_.target.part<InstructionSet>().real()) {
      std::vector<std::string> found;
      for (const Timing* it :
           model.timings_of(edited.part<InstructionSet>().all()[instruction.opcode])) {
        found.push_back(figures_text(figures_of(*it)));
      }
      const bool is_split = split_.contains(instruction.opcode);
      for (const Timing* timing : comparison_.timings_of(instruction)) {
        if (is_split && timing != comparison_.needs().at(instruction.opcode).timing) continue;
        const std::string meant = figures_text(patched(instruction.opcode, *timing));
        if (std::ranges::count(found, meant) > 0) continue;
        fail(Location::kNowhere, "cannot-patch", "'{}' would not have {}", instruction.name, meant);
      }
    }
  }

  std::string outcome_text() const {
    std::size_t before = 0;
    std::size_t after = 0;
    std::map<std::string_view, std::size_t> remaining;
    for (const auto& [opcode, needs] : comparison_.needs()) {
      if (!scope_[opcode]) continue;
      before += needs.unmet_by(figures_of(*needs.timing), *processor_.model);
      const std::size_t unmet = needs.unmet_by(patched(opcode, *needs.timing), *processor_.model);
      after += unmet;
      std::string_view cause = "no latency, advance or resource cycles fit them";
      if (needs.is_left_alone) cause = "their opcode has a flagged row";
      if (split_edits_.refused.contains(opcode)) cause = split_edits_.refused.at(opcode);
      if (unmet > 0) remaining[cause] += unmet;
    }
    if (before == 0) return "No row disagrees with the model.\n";
    std::string text = fmt::format("Of {} with the model, it leaves {}{}\n",
                                   counted(before, "disagreement"), after, after > 0 ? ":" : ".");
    for (const auto& [cause, count] : remaining) text += fmt::format("{:7}  {}\n", count, cause);
    return text;
  }

  std::string sharing_text() const {
    std::vector<std::string_view> others;
    const Processors& processors = query_.target.part<Processors>();
    for (const Processor& it : processors.all()) {
      // X86 has many a second time, with `_` for `-`.
      const std::string usual = absl::StrReplaceAll(std::string(it.name), {{"_", "-"}});
      const bool is_respelt = usual != it.name && processors.find(usual) != nullptr;
      if (it.model == processor_.model && &it != &processor_ && !is_respelt)
        others.push_back(it.name);
    }
    const Processor* measured = processors.find(results_.cpu);
    std::string text;
    if (measured == nullptr || measured->model != processor_.model) {
      text = fmt::format("Beware: the figures are from {}, which does not use this model.\n",
                         results_.cpu);
    }
    if (others.empty()) return text + "No other processor shares the model.\n";
    return text + fmt::format("It also changes these, which share the model: {}.\n",
                              fmt::join(others, ", "));
  }

  std::string origin_text() const {
    std::string text =
        results_.was_interrupted ? "The sweep was interrupted, so this is only a part.\n" : "";
    for (const Circumstances& run : results_.runs) {
      text += "Measured by Tablewright on " + results_.cpu;
      if (!run.host.empty()) text += fmt::format(" ({})", run.host);
      if (!run.core_kind.empty()) text += fmt::format(", {} core", run.core_kind);
      text += run.date.empty() ? ".\n" : fmt::format(", {}.\n", run.date);
    }
    return text;
  }

  const Query& query_;
  const Results& results_;
  Comparison& comparison_;
  const Processor& processor_;
  std::span<const Instruction> instructions_;
  PatchScope scope_;
  SourceText text_;
  FigureChanges changes_;
  SplitEdits split_edits_;
  /// By opcode: the figures of those that get an `InstRW`.
  std::map<unsigned, Figures> split_;
};

}  // namespace

ModelPatch make_patch(const Query& query, const Results& results, Comparison& comparison,
                      std::span<const std::string> chosen) {
  return Patcher(query, results, comparison, chosen).run();
}

std::vector<const Instruction*> witnesses_for(const Target& target, Comparison& comparison,
                                              std::span<const std::string> chosen) {
  const PatchScope scope = scope_of(target, comparison, chosen);
  std::vector<const Instruction*> witnesses =
      SharedCosts(target, comparison, scope).missing_witnesses();
  const bool has_disagreement = std::ranges::any_of(comparison.needs(), [&](const auto& it) {
    return it.second.unmet_by(figures_of(*it.second.timing), *comparison.processor().model) > 0;
  });
  for (const Instruction& it : target.part<InstructionSet>().real()) {
    if (has_disagreement && scope[it.opcode] && comparison.is_unmeasured(it))
      witnesses.push_back(&it);
  }
  std::ranges::sort(witnesses, {}, &Instruction::opcode);
  witnesses.erase(std::ranges::unique(witnesses).begin(), witnesses.end());
  return witnesses;
}

}  // namespace tablewright
