#include "emit/codec/refusals.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <set>
#include <string>

#include "emit/codec/operand_planner.h"
#include "emit/codec/word_order.h"
#include "model/instructions/instruction.h"
#include "model/target.h"

namespace tablewright::codec {
namespace {

using meanings::Catalogue;
using meanings::CatalogueEntry;
using meanings::Phrase;

/// Something that the file of meanings leaves out.
struct Gap {
  /// Empty if only the text shows it.
  std::string_view operand;
  std::string_view hook;
  std::string_view open_feature = {};
  bool is_conditional = false;
};

std::optional<Gap> gap_in(const Phrase& phrase) {
  for (const Phrase::Piece& piece : phrase.pieces()) {
    if (piece.kind == Phrase::Piece::Kind::kRaw) return Gap{{}, piece.text};
    for (const Phrase& branch : piece.branches) {
      if (const std::optional<Gap> gap = gap_in(branch)) return gap;
    }
  }
  return std::nullopt;
}

std::optional<Gap> gap_in(Catalogue& catalogue, const CatalogueEntry& entry) {
  for (const meanings::FieldMeaning& it : catalogue.meaning_of(entry).fields) {
    if (it.values.empty()) return Gap{it.field.name, it.unknown_hook, it.open_feature};
    if (std::ranges::any_of(it.values, &meanings::FieldValue::is_conditional)) {
      return Gap{.operand = it.field.name, .hook = {}, .is_conditional = true};
    }
  }
  for (const meanings::Form& form : catalogue.forms_of(entry)) {
    if (const std::optional<Gap> gap = gap_in(form.text)) return gap;
  }
  return std::nullopt;
}

/// The record to write, by the field in which the description names the hook.
std::string example_for(const Gap& gap, const CatalogueEntry& entry) {
  const Instruction& instruction = *entry.described->instruction;
  const auto is_in = [&](const Record* record, std::string_view field) {
    return record != nullptr && record->find(field).as_string() == gap.hook;
  };
  if (gap.hook.empty()) {
    return fmt::format("def : Means<[\"{}.{}\"], [Signed<12>], (text $value)>;", instruction.name,
                       gap.operand.empty() ? "OPERAND" : gap.operand);
  }
  if (is_in(entry.stored.source, "DecoderMethod")) {
    return fmt::format("def : InstructionDecoder<[\"{}\"]>;", gap.hook);
  }
  const OperandList& list = *instruction.operands;
  const auto prints = [&](const auto& it) { return is_in(it.type, "PrintMethod"); };
  const bool is_printer = gap.operand.empty() || gap.hook == "printOperand" ||
                          std::ranges::any_of(list.operands, prints) ||
                          std::ranges::any_of(list.slots, prints);
  if (is_printer) return fmt::format("def : Prints<[\"{}\"], (text $value)>;", gap.hook);
  const std::optional<unsigned> slot = list.find_slot(gap.operand);
  if (slot && list.operands[list.slots[*slot].operand].kind == OperandKind::kRegisterOperand) {
    return fmt::format("def : Meaning<[\"{}\"]> {{ let Registers = InClassOrder; }}", gap.hook);
  }
  return fmt::format("def : Reads<[\"{}\"], [Signed<12>, Scale<4>]>;", gap.hook);
}

Diagnostic error_for(const Gap& gap, const CatalogueEntry& entry, const Target& target) {
  const Record& record = *entry.described->instruction->record;
  const std::string what =
      gap.operand.empty() ? fmt::format("the text of '{}'", record.name())
                          : fmt::format("the operand '${}' of '{}'", gap.operand, record.name());
  if (!gap.open_feature.empty()) {
    return record.error("unknown-meaning", "{} depends on the feature '{}'; give --mattr or --cpu",
                        what, gap.open_feature);
  }
  if (gap.is_conditional) {
    return record.error("unknown-meaning",
                        "{} has a part with 'AppliesIf', and a codec needs a value for every word; "
                        "describe it without, or leave the instruction out",
                        what);
  }
  Diagnostic problem = record.error(
      "unknown-meaning", "{} has no known meaning{}", what,
      gap.hook.empty() ? "" : fmt::format(", since nothing describes the hook '{}'", gap.hook));
  const std::string_view name = target.part<TargetDefinition>().name;
  problem.note(Location::kNowhere,
               "leave the instruction out, or describe it in {}Meanings.td, beside the root file, "
               "with a record such as: {}",
               name, example_for(gap, entry));
  if (!target.part<meanings::SideFile>().exists()) {
    problem.note(Location::kNowhere,
                 "there is no such file yet; start it with: include \"tablewright/Meanings.td\"");
  }
  return problem;
}

std::vector<std::string_view> operand_names(Catalogue& catalogue, const CatalogueEntry& entry) {
  std::vector<std::string_view> names;
  for (const meanings::FieldValue* value : operand_values(catalogue.meaning_of(entry))) {
    names.insert(names.end(), {value->field.name, value->part});
  }
  return names;
}

/// `other` is a further entry of the instruction that `own` encodes.
void require_only_decoded(Catalogue& catalogue, const CatalogueEntry& own,
                          const CatalogueEntry& other) {
  const Record& record = *own.described->instruction->record;
  const HardwareMode* const mode = own.described->encoding.mode;
  if (other.described == own.described || (mode != nullptr && other.stored.mode != mode)) {
    fail(record.error("open-encoding",
                      "the encoding of '{}' depends on the machine; give --mattr or --cpu",
                      record.name()));
  }
  if (operand_names(catalogue, own) != operand_names(catalogue, other)) {
    fail(other.stored.source->error("different-operands",
                                    "this encoding of '{}' must have the operands of its own one",
                                    record.name()));
  }
}

}  // namespace

std::vector<const CatalogueEntry*> encoded_entries(Catalogue& catalogue,
                                                   std::span<const Record* const> chosen) {
  absl::flat_hash_map<const Record*, std::vector<const CatalogueEntry*>> entries;
  for (const CatalogueEntry& entry : catalogue.entries()) {
    entries[entry.described->instruction->record].push_back(&entry);
  }
  Diagnostics faults;
  std::set<std::string_view> blamed_hooks;
  const auto check = [&](const CatalogueEntry& entry, const CatalogueEntry& own) {
    const Record& record = *entry.described->instruction->record;
    if (entry.stored.size > kLongestInstruction) {
      fail(record.error("too-large", "'{}' has {} bytes, and a codec's instructions at most {}",
                        record.name(), entry.stored.size, kLongestInstruction));
    }
    if (const std::optional<Gap> gap = gap_in(catalogue, entry)) {
      if (!gap->hook.empty() && !blamed_hooks.insert(gap->hook).second) return;
      fail(error_for(*gap, entry, catalogue.target()));
    }
    if (&entry != &own) require_only_decoded(catalogue, own, entry);
  };

  std::vector<const CatalogueEntry*> encoded;
  for (const Record* record : chosen) {
    // Additional encodings come last among the described.
    const std::vector<const CatalogueEntry*>& all = entries[record];
    const CatalogueEntry* own = *std::ranges::min_element(all, {}, &CatalogueEntry::described);
    faults.attempt([&] {
      for (const CatalogueEntry* entry : all) check(*entry, *own);
    });
    if (faults.is_full()) break;
    encoded.push_back(own);
  }
  faults.fail_on_errors();
  return encoded;
}

}  // namespace tablewright::codec
