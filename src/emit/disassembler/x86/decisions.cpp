// In full the tables have 173 million entries, one for each map, context, opcode and ModR/M byte,
// and nearly all are empty. So each instruction only claims its cells. Sorting the claims brings
// the rivals for a cell together, in the order of the output, and each cell is settled once.
#include "emit/disassembler/x86/decisions.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <array>

#include "model/target.h"
#include "records/record.h"

namespace tablewright::x86 {
namespace {

/// The ModR/M bytes that forms can tell apart. The first 8 are memory, by `reg`; the other 64 are
/// the bytes from 0xC0 on.
constexpr unsigned kMemoryCases = 8;
constexpr unsigned kCaseCount = kMemoryCases + 64;

struct CaseRange {
  unsigned first;
  unsigned end;
  unsigned step = 1;
};

CaseRange cases_of(const Form& form) {
  if (form.modrm == ModRm::kAbsent) return {0, kCaseCount};
  const unsigned first_reg = form.fixed_reg.value_or(0);
  const unsigned end_reg = form.fixed_reg.value_or(7) + 1;
  if (form.modrm == ModRm::kMemory) return {first_reg, end_reg};
  return {kMemoryCases + 8 * first_reg + form.fixed_rm.value_or(0), kMemoryCases + 8 * end_reg,
          form.fixed_rm ? 8U : 1U};
}

unsigned example_byte(unsigned modrm_case) {
  return modrm_case < kMemoryCases ? modrm_case * 8 : 0xC0 + modrm_case - kMemoryCases;
}

/// A way to index a run: how many neighbouring cases of each sort share an entry.
struct Split {
  std::string_view name;
  unsigned memory_step;
  unsigned register_step;

  unsigned step_at(unsigned modrm_case) const {
    return modrm_case < kMemoryCases ? memory_step : register_step;
  }
};

/// The shortest first. The last always fits.
constexpr auto kSplits = std::to_array<Split>({
    {"MODRM_ONEENTRY", kCaseCount, 0},
    {"MODRM_SPLITRM", 8, 64},
    {"MODRM_SPLITREG", 1, 8},
    {"MODRM_SPLITMISC", 1, 1},
});

struct Claim {
  Cell cell;
  ContextId home;
  const EncodedInstruction* encoded;

  const Instruction& instruction() const { return *encoded->instruction; }
  /// Compares as `Cell` does.
  unsigned order() const {
    return static_cast<unsigned>(cell.map) << 16 | unsigned{cell.context} << 8 | cell.opcode;
  }
};

/// Null where no instruction has that ModR/M byte.
using Winners = std::array<const Claim*, kCaseCount>;

/// The run for `split`, or nothing if cases that share an entry have different winners.
std::optional<std::vector<InstructionId>> run_for(const Split& split, const Winners& winners) {
  for (unsigned first = 0; first < kCaseCount; first += split.step_at(first)) {
    const auto sharing = std::span(winners).subspan(first, split.step_at(first));
    if (std::ranges::adjacent_find(sharing, std::not_equal_to()) != sharing.end()) return {};
  }
  std::vector<InstructionId> run;
  for (unsigned first = 0; first < kCaseCount; first += split.step_at(first)) {
    run.push_back(winners[first] != nullptr ? winners[first]->instruction().opcode : 0);
  }
  return run;
}

/// 0x90 would exchange the accumulator with itself, and is `nop` instead; splits.td pins it.
bool yields_to_nop(const Instruction& holder, const Instruction& rival) {
  return holder.name == "NOOP" &&
         (rival.name == "XCHG16ar" || rival.name == "XCHG32ar" || rival.name == "XCHG64ar");
}

class Planner {
 public:
  Planner(const Target& target, const Contexts& contexts)
      : target_(target), contexts_(contexts), widths_(target.widths()) {}

  Decisions plan() && {
    for (const EncodedInstruction& encoded : target_.part<EncodedInstructions>().all()) {
      if (encoded.is_decodable) faults_.attempt([&] { claim_cells(encoded); });
    }
    // Rivals stay in the order of the instruction set.
    std::ranges::stable_sort(claims_, {}, [](const Claim& claim) { return claim.order(); });
    for (auto first = claims_.begin(); first != claims_.end() && !faults_.is_full();) {
      const auto end = std::find_if(first, claims_.end(),
                                    [&](const Claim& it) { return it.cell != first->cell; });
      add_decision(*first, settle({first, end}));
      first = end;
    }
    faults_.fail_on_errors();
    return std::move(plan_);
  }

 private:
  void claim_cells(const EncodedInstruction& encoded) {
    const Record& record = *encoded.instruction->record;
    const unsigned count = encoded.form.opcode_count;
    if (encoded.opcode % count != 0) {
      fail(record.error("misaligned-x86-opcode",
                        "'{}' has an operand in the low bits of its opcode, so {:#04x} must be a "
                        "multiple of {}",
                        record.name(), encoded.opcode, count));
    }
    widths_.x86_decoded_opcode.fit(encoded.instruction->opcode, record, "opcode");
    const ContextId home = contexts_.home_of(encoded);
    for (const ContextId context : contexts_.reach_of(encoded, home)) {
      for (unsigned i = 0; i < count; ++i) {
        const Cell cell{encoded.map, context, static_cast<std::uint8_t>(encoded.opcode + i)};
        claims_.push_back({cell, home, &encoded});
      }
    }
  }

  Winners settle(std::span<const Claim> rivals) {
    Winners winners{};
    for (const Claim& rival : rivals) {
      const CaseRange cases = cases_of(rival.encoded->form);
      for (unsigned modrm_case = cases.first; modrm_case < cases.end; modrm_case += cases.step) {
        const Claim*& holder = winners[modrm_case];
        if (holder == nullptr || displaces(rival, *holder, modrm_case)) holder = &rival;
      }
    }
    return winners;
  }

  /// The higher rank wins, and of equal ranks the later instruction.
  bool displaces(const Claim& rival, const Claim& holder, unsigned modrm_case) {
    if (yields_to_nop(holder.instruction(), rival.instruction())) return false;
    if (rival.home == holder.home) report_conflict(holder, rival, modrm_case);
    return contexts_.all()[rival.home].rank >= contexts_.all()[holder.home].rank;
  }

  void report_conflict(const Claim& holder, const Claim& rival, unsigned modrm_case) {
    if (!reported_.emplace(holder.encoded, rival.encoded).second) return;
    const Instruction& first = holder.instruction();
    const Instruction& second = rival.instruction();
    const bool has_modrm =
        holder.encoded->form.modrm != ModRm::kAbsent || rival.encoded->form.modrm != ModRm::kAbsent;
    faults_.report(
        error(target_.part<TargetDefinition>().record.where, "decoding-conflict",
              "'{}' and '{}' cannot be told apart: both have the opcode {:#04x}{} in context {}",
              first.name, second.name, rival.cell.opcode,
              has_modrm ? fmt::format(" with ModR/M {:#04x}", example_byte(modrm_case)) : "",
              contexts_.all()[rival.home].name())
            .note(first.record->where, "'{}' is defined here", first.name)
            .note(second.record->where,
                  "'{}' is defined here; if it is only another name for those bytes, set "
                  "'isCodeGenOnly' or 'isAsmParserOnly'",
                  second.name)
            .as_origin());
  }

  void add_decision(const Claim& claim, const Winners& winners) {
    for (const Split& split : kSplits) {
      const std::optional<std::vector<InstructionId>> run = run_for(split, winners);
      if (!run) continue;
      const auto [entry, is_new] = offsets_.try_emplace(*run, plan_.runs.size());
      if (is_new) plan_.runs.insert(plan_.runs.end(), run->begin(), run->end());
      widths_.x86_run_offset.fit(entry->second, *claim.instruction().record, "place in modRMTable");
      plan_.all.push_back({claim.cell, split.name, entry->second});
      return;
    }
  }

  const Target& target_;
  const Contexts& contexts_;
  const FieldWidths& widths_;
  std::vector<Claim> claims_;
  Decisions plan_{{}, {0}};
  absl::flat_hash_map<std::vector<InstructionId>, unsigned> offsets_;
  absl::flat_hash_set<std::pair<const EncodedInstruction*, const EncodedInstruction*>> reported_;
  Diagnostics faults_;
};

}  // namespace

std::span<const Decision> Decisions::row(Map map, ContextId context) const {
  return std::ranges::equal_range(all, std::pair(map, context), {}, [](const Decision& it) {
    return std::pair(it.cell.map, it.cell.context);
  });
}

SharedRows share_rows(const Decisions& decisions, const Contexts& contexts, unsigned first_map) {
  SharedRows shared;
  // A run's length gives its split, so its offset says all.
  absl::flat_hash_map<std::vector<std::pair<std::uint8_t, unsigned>>, unsigned> known;
  for (unsigned map = first_map; map < kMapCount; ++map) {
    std::vector<unsigned>& indices = shared.indices.emplace_back();
    for (std::size_t context = 0; context < contexts.all().size(); ++context) {
      const std::span<const Decision> row = decisions.row(static_cast<Map>(map), context);
      std::vector<std::pair<std::uint8_t, unsigned>> contents;
      for (const Decision& it : row) contents.emplace_back(it.cell.opcode, it.offset);
      const auto [entry, is_new] = known.try_emplace(std::move(contents), shared.rows.size());
      if (is_new) shared.rows.push_back(row);
      indices.push_back(entry->second);
    }
  }
  return shared;
}

Decisions plan_decisions(const Target& target, const Contexts& contexts) {
  return Planner(target, contexts).plan();
}

}  // namespace tablewright::x86
