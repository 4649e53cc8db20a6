#include "model/assembly/printed_aliases.h"

#include <algorithm>

#include "base/text.h"
#include "model/assembly/assembly_string.h"
#include "model/instructions/instruction.h"

namespace tablewright {
namespace {

std::size_t count_blanks(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return c == ' ' || c == '\t'; });
}

}  // namespace

void sort_for_printing(std::span<InstructionAlias> aliases) {
  std::ranges::sort(aliases, {}, [](const InstructionAlias& alias) {
    return std::pair(-print_priority(*alias.record), alias.record->id);
  });
}

std::optional<std::string> printed_text(const InstructionAlias& alias, unsigned variant) {
  std::string text = choose_variant(alias.assembly, variant, *alias.record);
  if (trimmed(text).empty()) return std::nullopt;
  const std::string plain = choose_variant(alias.result->assembly, variant, *alias.result->record);
  if (count_blanks(text) > count_blanks(plain)) return std::nullopt;
  return text;
}

}  // namespace tablewright
