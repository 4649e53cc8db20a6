#include "model/assembly/printing.h"

#include <algorithm>

#include "model/instructions/operands.h"
#include "model/registers/registers.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

const Record& nth_writer(const TargetDefinition& target, unsigned number) {
  const std::vector<const Record*> writers = target.record.get_records("AssemblyWriters");
  if (number >= writers.size()) {
    fail(target.record.error("no-such-writer",
                             "'{}' has no assembly writer number {}: 'AssemblyWriters' lists {}, "
                             "and the first is number 0",
                             target.name, number, writers.size()));
  }
  return *writers[number];
}

/// `index` may be null.
std::vector<std::string_view> names_under(const Registers& registers, const Record* index) {
  const bool wants_own = index == nullptr || index->name() == "NoRegAltName";
  std::vector<std::string_view> names;
  for (const Register& reg : registers.all()) {
    names.push_back(wants_own ? printed_name(reg) : alternative_name(reg, *index));
  }
  return names;
}

}  // namespace

AssemblyWriter::AssemblyWriter(const Target& target, unsigned number)
    : record(nth_writer(target.part<TargetDefinition>(), number)),
      class_name(fmt::format("{}{}", target.part<TargetDefinition>().name,
                             record.get_string("AsmWriterClassName"))),
      variant(record.get_int("Variant")),
      takes_subtarget(record.get_int("PassSubtarget") != 0) {}

PrintMethod print_method_of(const Operand& operand) {
  return {operand.print_method(), operand.operand_type() == "MCOI::OPERAND_PCREL"};
}

PrintMethod print_method_of(const Record& type) {
  if (!type.find("PrintMethod").exists()) return {};
  return {type.get_string("PrintMethod"), type.get_string("OperandNamespace") == "MCOI" &&
                                              type.get_string("OperandType") == "OPERAND_PCREL"};
}

std::string_view printed_name(const Register& reg) {
  return reg.assembly_name.empty() ? reg.name : reg.assembly_name;
}

std::string_view alternative_name(const Register& reg, const Record& index) {
  const std::vector<const Record*> indices = reg.record->get_records("RegAltNameIndices");
  const std::size_t place = std::ranges::find(indices, &index) - indices.begin();
  if (place == indices.size()) return {};
  const std::vector<std::string_view> names = reg.record->get_strings("AltNames");
  if (place >= names.size()) {
    fail(reg.origin().error("alternative-name-missing",
                            "'{}' lists '{}' in 'RegAltNameIndices', but its 'AltNames' has no "
                            "name at that place",
                            reg.name, index.name()));
  }
  return names[place];
}

std::vector<RegisterNames> register_names(const Target& target) {
  const auto& registers = target.part<Registers>();
  if (registers.all().empty()) {
    const auto& definition = target.part<TargetDefinition>();
    fail(definition.record.error("no-registers", "'{}' has no register to print", definition.name));
  }
  const std::vector<const Record*> indices = alternative_name_indices(target.records());
  if (indices.size() < 2) return {{.names = names_under(registers, nullptr)}};

  std::vector<RegisterNames> all;
  for (const Record* index : indices) {
    const Record* fallback = index->get_optional_record("FallbackRegAltNameIndex");
    all.push_back({index->name(), fallback != nullptr ? fallback->name() : "",
                   names_under(registers, index)});
  }
  return all;
}

}  // namespace tablewright
