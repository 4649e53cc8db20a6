#include "explore/words/reading.h"

#include <algorithm>

#include "model/target.h"
#include "model/target_definition.h"
#include "records/record.h"

namespace tablewright {

bool Reading::has_stray_register() const {
  return std::ranges::any_of(fields, [](const FieldReading& it) {
    return it.register_class != nullptr && it.named_register == nullptr;
  });
}

void Reading::add_field(WordField field, WideWord value,
                        const std::optional<RegisterField>& registers) {
  FieldReading& added = fields.emplace_back(std::move(field), std::move(value));
  if (!registers) return;
  added.register_class = registers->register_class;
  if (const RegisterChoice* choice = registers->with_value(added.value)) {
    added.named_register = choice->named;
  }
}

void refuse_x86(const Target& target) {
  const auto& definition = target.part<TargetDefinition>();
  if (definition.name != "X86") return;
  fail(definition.record.error(
      "no-inst-bits",
      "X86 describes no bits in 'Inst', so it cannot be encoded or decoded from its description; "
      "'tablewright encodings --format json' gives an instruction's opcode, map, prefix and form"));
}

}  // namespace tablewright
