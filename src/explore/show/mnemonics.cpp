// From a mnemonic to its instructions, and from an instruction to its other spellings. It goes by
// the text of the records, so that a fault in one alias does not hide the others.
#include <algorithm>

#include "base/text.h"
#include "explore/show/summary.h"
#include "model/assembly/aliases.h"
#include "model/assembly/assembly_string.h"
#include "model/instructions/instruction_records.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// No target has more choices in a `{a|b}`.
constexpr unsigned kVariantsTried = 3;

std::string_view text_in(const Record& record, std::string_view field) {
  return record.find(field).as_string().value_or("");
}

/// "vadd.f32" for "vadd${p}.f32".
std::string without_operands(std::string word) {
  for (std::size_t at = 0; (at = word.find("${")) != std::string::npos;)
    word.erase(at, std::min(word.find('}', at), word.size()) - at + 1);
  return word;
}

/// `mnemonic` is in lower case. "vadd${p}.f32 $rd" has both "vadd" and "vadd.f32".
bool has_mnemonic(const Record& record, std::string_view mnemonic) {
  const std::string_view assembly = text_in(record, "AsmString");
  const unsigned variants = assembly.find('{') != std::string_view::npos ? kVariantsTried : 1;
  bool is_found = false;
  Diagnostics().attempt([&] {
    for (unsigned variant = 0; variant < variants && !is_found; ++variant) {
      const std::string chosen = choose_variant(assembly, variant, record);
      const std::string_view text = trimmed(chosen);
      const std::string word = lower_case(text.substr(0, text.find_first_of(" \t")));
      is_found = word.substr(0, word.find('$')) == mnemonic || without_operands(word) == mnemonic;
    }
  });
  return is_found && !mnemonic.empty();
}

const Record* result_of(const Record& alias) {
  const std::optional<Dag> result = alias.find("ResultInst").as_dag();
  return result ? result->op().as_record() : nullptr;
}

std::vector<const Record*> records_of(const RecordSet& records, std::string_view class_name) {
  std::vector<const Record*> found = records.derived_from(records.find_class(class_name));
  std::ranges::sort(found, {}, &Record::id);
  return found;
}

std::vector<MnemonicMatch> spelled_with(const RecordSet& records, std::string_view mnemonic) {
  const InstructionRecords instructions(records);
  std::vector<MnemonicMatch> matches;
  const auto add = [&](const Record* instruction, const Record& spelling) {
    if (instruction == nullptr || !instructions.is_machine_instruction(*instruction)) return;
    if (std::ranges::count(matches, instruction, &MnemonicMatch::instruction) > 0) return;
    matches.push_back({instruction, text_in(spelling, "AsmString"), &spelling != instruction,
                       records.sources.file_and_line(spelling.where)});
  };
  for (const Record* it : records_of(records, "Instruction")) {
    if (has_mnemonic(*it, mnemonic)) add(it, *it);
  }
  // Those that only the compiler uses repeat the text of those that an assembler knows.
  const auto is_hidden = [](const MnemonicMatch& it) {
    return it.instruction->find("isCodeGenOnly").as_bit().value_or(false);
  };
  if (!std::ranges::all_of(matches, is_hidden)) std::erase_if(matches, is_hidden);
  if (!matches.empty()) return matches;
  for (const Record* it : records_of(records, "InstAlias")) {
    if (has_mnemonic(*it, mnemonic)) add(result_of(*it), *it);
  }
  return matches;
}

}  // namespace

std::vector<MnemonicMatch> find_by_mnemonic(const RecordSet& records, std::string_view word) {
  const std::string mnemonic = lower_case(word);
  std::vector<MnemonicMatch> matches = spelled_with(records, mnemonic);
  for (const Record* it : records_of(records, "MnemonicAlias")) {
    if (!matches.empty() || lower_case(text_in(*it, "FromMnemonic")) != mnemonic) continue;
    matches = spelled_with(records, lower_case(text_in(*it, "ToMnemonic")));
  }
  return matches;
}

std::vector<AliasSummary> summarise_aliases(const RecordSet& records, const Record& instruction) {
  std::vector<AliasSummary> aliases;
  for (const Record* it : records_of(records, "InstAlias")) {
    if (result_of(*it) != &instruction) continue;
    aliases.push_back({text_in(*it, "AsmString"), it->get("ResultInst").to_string(),
                       print_priority(*it) > 0, records.sources.file_and_line(it->where)});
  }
  for (const Record* it : records_of(records, "MnemonicAlias")) {
    const std::string_view meant = text_in(*it, "ToMnemonic");
    if (!has_mnemonic(instruction, lower_case(meant))) continue;
    aliases.push_back({text_in(*it, "FromMnemonic"), std::string(meant), false,
                       records.sources.file_and_line(it->where)});
  }
  return aliases;
}

}  // namespace tablewright
