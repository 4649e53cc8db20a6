#include "model/meanings/side_file.h"

#include <algorithm>
#include <ranges>

#include "base/system/files.h"
#include "model/assembly/printing.h"
#include "model/instructions/instruction.h"
#include "model/instructions/instruction_records.h"
#include "model/record_queries.h"
#include "model/registers/written_classes.h"
#include "model/target.h"
#include "records/provenance.h"

namespace tablewright::meanings {
namespace {

std::string_view hook_of(const Record& record, std::string_view field) {
  return record.find(field).as_string().value_or("");
}

/// Descriptions space the arguments of a C++ template as they please.
std::string without_blanks(std::string_view key) {
  std::string text(key);
  std::erase(text, ' ');
  return text;
}

/// As written.
std::vector<const Record*> records_of_class(const RecordSet* records, std::string_view name) {
  const Class* base = records != nullptr ? records->find_class(name) : nullptr;
  if (base == nullptr) return {};
  std::vector<const Record*> found = records->records_of(*base);
  std::ranges::sort(found, {}, &Record::id);
  return found;
}

bool says_how_to_read(const Record& source, bool is_register) {
  if (is_register) return stated_in(source, "Registers").has_value();
  return stated_in(source, "Steps") || stated_in(source, "Parts");
}

/// Whether an `MCInst` holds a plain number for it.
bool is_number(const Record& type) {
  return is_of_class(type, "Operand") && hook_of(type, "OperandType") != "OPERAND_REGISTER";
}

/// Its class for the assembler, its register class, and its own classes from the nearest up.
std::vector<std::string_view> class_keys(const Record& type, const Record* register_class) {
  std::vector<std::string_view> keys;
  for (const Record* it : {type.find("ParserMatchClass").as_record(), register_class}) {
    if (it != nullptr) keys.push_back(it->name());
  }
  const std::vector<const Class*> ancestors = type.superclasses();
  for (const Class* it : ancestors | std::views::reverse) keys.push_back(it->name());
  return keys;
}

}  // namespace

Location Stated::where() const { return where_given(*owner, field); }

std::optional<Stated> stated_in(const Record& record, std::string_view field) {
  const ValueRef value = record.find(field);
  if (!value.exists() || value.is_unset()) return std::nullopt;
  return Stated{&record, field};
}

std::optional<Stated> TypeMeaning::find(std::string_view field) const {
  for (const Record* source : sources) {
    if (const std::optional<Stated> stated = stated_in(*source, field)) return stated;
  }
  return std::nullopt;
}

SideFile::Index::Index(const RecordSet* records, std::string_view class_name) {
  for (const Record* record : records_of_class(records, class_name)) {
    for (const std::string_view key : record->get_strings("Keys")) {
      if (!key.empty()) records_[without_blanks(key)].push_back(record);
    }
  }
}

std::span<const Record* const> SideFile::Index::all(std::string_view key) const {
  const auto found = records_.find(without_blanks(key));
  return found != records_.end() ? std::span(found->second) : std::span<const Record* const>();
}

const Record* SideFile::Index::last(std::initializer_list<std::string_view> keys) const {
  for (const std::string_view key : keys) {
    if (const std::span<const Record* const> found = all(key); !found.empty()) return found.back();
  }
  return nullptr;
}

SideFile::SideFile(const Target& target)
    : target_(target),
      exists_(target.records().companion != nullptr),
      meanings_(target.records().companion.get(), "Meaning"),
      decoders_(target.records().companion.get(), "InstructionDecoder"),
      post_encoders_(target.records().companion.get(), "PostEncoder"),
      spellings_(target.records().companion.get(), "Spelling") {
  const auto machines = records_of_class(target.records().companion.get(), "Machine");
  if (!machines.empty()) machine_ = machines.back();
  for (const Record* record : records_of_class(target.records().companion.get(), "Behaviour")) {
    for (const std::string_view key : record->get_strings("Keys")) {
      behaviours_.emplace_back(key, record);
    }
  }
}

std::string_view SideFile::setting(std::string_view field) const {
  return machine_ != nullptr ? machine_->get_string(field) : "";
}

TypeMeaning SideFile::meaning_of(const Record& type, const Record* own) const {
  const std::string_view decoder = hook_of(type, "DecoderMethod");
  const std::string_view encoder = hook_of(type, "EncoderMethod");
  const std::string_view printer = hook_of(type, "PrintMethod");
  TypeMeaning meaning{.register_class = register_class_of(target_, &type),
                      .has_default_printer = printer.empty() || printer == PrintMethod().name};
  const bool is_register = meaning.register_class != nullptr;
  std::vector<const Record*>& sources = meaning.sources;
  const auto add = [&](std::string_view key, bool may_read = true) {
    for (const Record* source : meanings_.all(key) | std::views::reverse) {
      sources.push_back(source);
      if (may_read && meaning.reading == nullptr && says_how_to_read(*source, is_register))
        meaning.reading = source;
    }
  };
  if (own != nullptr) {
    sources.push_back(own);
    if (says_how_to_read(*own, is_register)) meaning.reading = own;
  }
  for (const std::string_view key : {type.name(), decoder, encoder}) add(key);
  // A printer knows nothing of what another hook did before it.
  if (!meaning.has_default_printer) add(printer, decoder.empty() && encoder.empty());
  for (const std::string_view key : class_keys(type, meaning.register_class)) add(key);
  if (meaning.has_default_printer && !is_register) add(PrintMethod().name, false);

  // Only an encoder can make a register's bits differ from its number.
  const std::string_view reader = decoder.empty() || is_register ? encoder : decoder;
  meaning.is_reading_hidden =
      meaning.reading == nullptr && (!reader.empty() || (!is_register && !is_number(type)));
  meaning.is_printing_hidden =
      !meaning.find("Text") && !(is_register && meaning.has_default_printer);
  if (meaning.is_printing_hidden) meaning.unknown_hook = printer;
  if (meaning.is_reading_hidden) meaning.unknown_hook = encoder.empty() ? reader : encoder;
  if (!is_register && meaning.reading != nullptr && stated_in(*meaning.reading, "Parts"))
    add_parts(meaning);
  return meaning;
}

void SideFile::add_parts(TypeMeaning& meaning) const {
  for (const Record* part : meaning.reading->get_records("Parts")) {
    const std::int64_t high = part->get_int("High");
    const std::int64_t low = part->get_int("Low");
    if (low < 0 || low > high || high > 63) {
      fail(part->error("bad-meaning", "a part needs 63 >= high >= low >= 0, and has {} and {}",
                       high, low));
    }
    TypeMeaning& added = meaning.parts.emplace_back(TypeMeaning{{part}, part});
    const std::string_view class_name = part->get_string("RegisterClass");
    if (class_name.empty()) continue;
    added.register_class = register_class_of(target_, target_.records().find_record(class_name));
    if (added.register_class == nullptr) {
      fail(part->error("bad-meaning", "the description has no register class '{}'", class_name));
    }
  }
}

const Record* SideFile::meaning_in(const Instruction& instruction, std::string_view operand) const {
  return meanings_.last({std::string(instruction.name).append(".").append(operand)});
}

const Record* SideFile::decoder_of(const Instruction& instruction, const Record& source) const {
  return decoders_.last({instruction.name, hook_of(source, "DecoderMethod")});
}

const Record* SideFile::post_encoder_of(const Instruction& instruction,
                                        const Record& source) const {
  const std::string_view method = post_encoder_name(*instruction.record);
  return post_encoders_.last({method.empty() ? decoder_namespace_name(source) : method});
}

std::span<const Record* const> SideFile::spellings_of(const Instruction& instruction) const {
  return spellings_.all(instruction.name);
}

std::vector<const Record*> SideFile::behaviours_of(const Instruction& instruction) const {
  const std::string name(instruction.name);
  const std::string mnemonic(
      instruction.assembly.substr(0, instruction.assembly.find_first_of(" \t{$")));
  std::vector<const Record*> found;
  for (const auto& [glob, record] : behaviours_ | std::views::reverse) {
    if (matches_glob(glob.c_str(), name.c_str()) || matches_glob(glob.c_str(), mnemonic.c_str())) {
      found.push_back(record);
    }
  }
  return found;
}

}  // namespace tablewright::meanings
