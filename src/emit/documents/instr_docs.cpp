// A page of reStructuredText with a section for each instruction.
#include <algorithm>

#include "command/action.h"
#include "emit/cpp/literals.h"
#include "model/tables/instruction_manual.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

using enum InstructionFlag;

// clang-format off
/// In the order in which the page has them.
constexpr std::array kShownFlags{
    kIsReturn, kIsEHScopeReturn, kIsBranch, kIsIndirectBranch, kIsCompare, kIsMoveImm, kIsBitcast,
    kIsSelect, kIsBarrier, kIsCall, kIsAdd, kIsTrap, kCanFoldAsLoad, kMayLoad, kMayStore,
    kIsPredicable, kIsConvertibleToThreeAddress, kIsCommutable, kIsTerminator, kIsReMaterializable,
    kHasDelaySlot, kUsesCustomInserter, kHasPostISelHook, kHasCtrlDep, kIsNotDuplicable,
    kHasSideEffects, kIsAsCheapAsAMove, kHasExtraSrcRegAllocReq, kHasExtraDefRegAllocReq,
    kIsCodeGenOnly, kIsPseudo, kIsRegSequence, kIsExtractSubreg, kIsInsertSubreg, kIsConvergent,
    kHasNoSchedulingInfo, kVariadicOpsAreDefs, kIsAuthenticated};
// clang-format on

class InstructionPage {
 public:
  InstructionPage(std::string_view target, std::span<const std::string_view> dialects)
      : dialects_(dialects) {
    const std::string title = fmt::format("{} Instructions", target);
    text_ = fmt::format("{0}\n{1}\n{0}\n\n", std::string(title.size(), '-'), title);
  }

  void add(const ManualEntry& entry) {
    const std::size_t start = text_.size();
    add_escaped(entry.instruction->name);
    const std::size_t width = text_.size() - start;
    text_.append("\n").append(width, '=').append("\n\n");
    for (std::size_t i = 0; i < entry.assembly.size(); ++i) {
      add_assembly(dialects_[i], entry.assembly[i]);
    }
    add_flags(entry.flags);
    add_operands(*entry.instruction->operands);
    if (!entry.constraints.empty()) add_list("Constraints", std::array{entry.constraints});
    add_list("Implicit defs", entry.implicit_defs, &Record::name);
    add_list("Implicit uses", entry.implicit_uses, &Record::name);
    add_list("Predicates", entry.predicates, &Record::name);
  }

  std::string take() { return std::move(text_); }

 private:
  template <typename... Pieces>
  void append(const Pieces&... pieces) {
    (text_.append(pieces), ...);
  }

  /// An underscore would make a link, and the others would break the line.
  void add_escaped(std::string_view text) {
    for (const char letter : text) {
      if (letter == '_' || letter == '\t' || letter == '\n') text_ += '\\';
      text_ += letter == '\t' ? 't' : letter == '\n' ? 'n' : letter;
    }
  }

  /// Nothing for no items.
  template <typename Items, typename Spell = std::identity>
  void add_list(std::string_view label, const Items& items, Spell spell = {}) {
    if (items.empty()) return;
    text_ += label;
    std::string_view separator = ": ";
    for (const auto& item : items) {
      append(std::exchange(separator, ", "), "``", std::invoke(spell, item), "``");
    }
    text_ += "\n\n";
  }

  void add_assembly(std::string_view dialect, std::string_view text) {
    text_ += "Assembly string";
    if (dialects_.size() > 1) append(" (", dialect, ")");
    // A literal may neither start nor end with a space.
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    text_ += ": ``";
    add_escaped(text.substr(0, text.find_last_not_of(' ') + 1));
    text_ += "``\n\n";
  }

  void add_flags(InstructionFlags flags) {
    std::vector<std::string_view> names;
    for (const InstructionFlag flag : kShownFlags) {
      if (!flags.has(flag)) continue;
      names.push_back(
          std::ranges::find(kInstructionFlagFields, flag, &InstructionFlagField::flag)->name);
    }
    add_list("Flags", names);
  }

  /// An operand of several slots has a line for each.
  void add_operands(const OperandList& list) {
    for (const Operand& operand : list.operands) {
      const bool is_output = &operand - list.operands.data() < list.output_count;
      const std::string_view start = is_output ? "* DEF ``" : "* USE ``";
      if (operand.slot_count <= 1) {
        append(start, operand.type->name(), ":$", operand.name, "``\n\n");
        continue;
      }
      for (unsigned i = 0; i < operand.slot_count; ++i) {
        const OperandSlot& slot = list.slots[operand.first_slot + i];
        append(start, operand.type->name(), "/", slot.type != nullptr ? slot.type->name() : "?",
               ":$", operand.name, ".", slot.member);
        if (slot.member.empty()) append_number(text_ += "anon", i);
        text_ += "``\n\n";
      }
    }
  }

  std::span<const std::string_view> dialects_;
  std::string text_;
};

Output generate_instr_docs(const Job& job) {
  const auto& manual = job.target.part<InstructionManual>();
  InstructionPage page(job.target.part<TargetDefinition>().name, manual.dialects);
  for (const ManualEntry& entry : manual.all) page.add(entry);
  return {page.take()};
}

}  // namespace

extern const Action kGenInstrDocs{.name = "gen-instr-docs",
                                  .help = "Describe each instruction in reStructuredText",
                                  .run = generate_instr_docs};

}  // namespace tablewright
