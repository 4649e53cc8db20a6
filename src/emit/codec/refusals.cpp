#include "emit/codec/refusals.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <set>
#include <string>

#include "emit/codec/operand_planner.h"
#include "model/instructions/instruction.h"
#include "model/target.h"
#include "records/record_set.h"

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
  /// Empty, or what is wrong with the parts of a packed operand.
  std::string_view bad_parts = {};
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
    std::uint64_t covered = 0;
    for (const meanings::FieldValue& value : it.values) {
      const std::uint64_t own = value.field.kept.limb(0) << value.lsb;
      if (value.is_conditional) return Gap{it.field.name, {}, {}, "a part with 'AppliesIf'"};
      if ((own & covered) != 0 && (own & ~covered) != 0) {
        return Gap{it.field.name, {}, {}, "parts that overlap"};
      }
      covered |= own;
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
  const Operand* operand = slot ? &list.operands[list.slots[*slot].operand] : nullptr;
  if (operand != nullptr && operand->slot_count > 1) {
    return fmt::format(
        R"(def : Packs<["{}"], [Part<"offset", 11, 0>, Part<"base", 15, 12, register_class = "GPR">]>;)",
        gap.hook);
  }
  if (operand != nullptr && operand->kind == OperandKind::kRegisterOperand) {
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
  if (!gap.bad_parts.empty()) {
    return record.error("unknown-meaning",
                        "{} has {}, and a codec needs one value for its bits in every word; "
                        "describe it otherwise, or leave the instruction out",
                        what, gap.bad_parts);
  }
  Diagnostic problem = record.error(
      "unknown-meaning", "{} has no known meaning{}", what,
      gap.hook.empty() ? "" : fmt::format(", since nothing describes the hook '{}'", gap.hook));
  const std::string_view name = target.part<TargetDefinition>().name;
  const std::string_view in_use = target.records().companion->root->path;
  const std::string shipped = fmt::format("tablewright/meanings/{}.td", name);
  problem.note(Location::kNowhere, "leave the instruction out, or describe it in {}",
               in_use.ends_with(shipped)
                   ? fmt::format("a new {}Meanings.td beside the root file, after: include \"{}\"",
                                 name, shipped)
                   : fmt::format("'{}'", in_use));
  problem.note(Location::kNowhere, "write what its C++ does, in a record such as: {}",
               example_for(gap, entry));
  return problem;
}

void require_meanings(const Target& target) {
  if (target.part<meanings::SideFile>().exists()) return;
  const auto& definition = target.part<TargetDefinition>();
  fail(definition.record.error(
      "unknown-meaning",
      "nothing says what the operands of {0} mean; write {0}Meanings.td beside the root file, with "
      "the line: include \"tablewright/Meanings.td\"; each hook that it must describe is then "
      "named",
      definition.name));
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
  require_meanings(catalogue.target());
  absl::flat_hash_map<const Record*, std::vector<const CatalogueEntry*>> entries;
  for (const CatalogueEntry& entry : catalogue.entries()) {
    entries[entry.described->instruction->record].push_back(&entry);
  }
  Diagnostics faults;
  std::set<std::string_view> blamed_hooks;
  const auto check = [&](const CatalogueEntry& entry, const CatalogueEntry& own) {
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
