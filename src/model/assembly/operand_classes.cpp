#include "model/assembly/operand_classes.h"

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

OperandClass read_class(const Record& record) {
  const std::string_view name = record.get_string("Name");
  const auto method = [&](std::string_view field, std::string_view prefix,
                          std::string_view suffix) {
    const std::optional<std::string_view> given = record.get_optional_string(field);
    return given ? std::string(*given) : fmt::format("{}{}{}", prefix, name, suffix);
  };
  OperandClass read{.record = &record,
                    .name = name,
                    .supers = record.get_records("SuperClasses"),
                    .test_method = method("PredicateMethod", "is", ""),
                    .render_method = method("RenderMethod", "add", "Operands"),
                    .parse_method = record.get_optional_string("ParserMethod").value_or(""),
                    .default_method = method("DefaultMethod", "default", "Operands"),
                    .is_optional = record.get_optional_bit("IsOptional").value_or(false)};
  read.mismatch.read(record, name);
  return read;
}

}  // namespace

void MismatchError::read(const Record& record, std::string_view name) {
  type = record.get_optional_string("DiagnosticType").value_or(type);
  message = record.get_optional_string("DiagnosticString").value_or(message);
  if (type.empty() && !message.empty()) type = name;
}

OperandClasses::OperandClasses(const Target& target)
    : operand_(target.records().find_class("Operand")),
      register_operand_(target.records().find_class("RegisterOperand")),
      register_class_(target.records().find_class("RegisterClass")),
      register_class_like_(target.records().find_class("RegisterClassLike")) {
  for (const Record* record : target.records().derived_from("AsmOperandClass")) {
    classes_.push_back(read_class(*record));
  }
}

const Record* OperandClasses::recogniser_of(const Record& type) const {
  if (type.is_a(register_operand_)) {
    const Record* own = type.get_optional_record("ParserMatchClass");
    return own != nullptr ? own : &type.get_record("RegClass");
  }
  if (type.is_a(register_class_)) return &type;
  if (type.is_a(operand_)) return &type.get_record("ParserMatchClass");
  if (type.is_a(register_class_like_)) return &type;
  fail(type.error("unparsable-operand",
                  "an assembler cannot read '{}', which is no Operand and no register class",
                  type.name()));
}

}  // namespace tablewright
