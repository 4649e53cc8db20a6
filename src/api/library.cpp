// What stands behind the handles of the public header.
#include <tablewright/tablewright.h>

#include <bit>
#include <filesystem>
#include <memory>

#include "base/diagnostic_text.h"
#include "base/diagnostics.h"
#include "base/system/threads.h"
#include "eval/load.h"
#include "model/encodings/encodings.h"
#include "model/encodings/stored_encoding.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright::api {
namespace detail {

struct Loaded {
  /// Empty after an error, since the records are then not to be trusted.
  std::unique_ptr<const RecordSet> set;
  /// Null after an error.
  std::unique_ptr<const Target> target;
  std::vector<Diagnostic> diagnostics;
  std::vector<std::string> included_files;
};

/// Converts between the public handles and what they refer to.
struct Access {
  static Value wrap(const Loaded* owner, ValueRef value) {
    return {owner, std::bit_cast<std::uint32_t>(value.handle())};
  }
  static Record wrap(const Loaded* owner, const tablewright::Record* record) {
    return {owner, record};
  }
  static ValueRef unwrap(const Value& value) {
    return {value.owner_->set->store, std::bit_cast<tablewright::Value>(value.handle_)};
  }
  static const tablewright::Record& unwrap(const Record& record) {
    return *static_cast<const tablewright::Record*>(record.record_);
  }
};

}  // namespace detail

namespace {

using detail::Access;
using detail::Loaded;

Severity severity_of(const tablewright::Diagnostic& diagnostic) {
  if (diagnostic.severity == tablewright::Severity::kNote) return Severity::kNote;
  if (diagnostic.severity == tablewright::Severity::kWarning) return Severity::kWarning;
  return Severity::kError;
}

Place place_of(Location where, const SourceFiles& sources) {
  if (where == Location::kNowhere) return {};
  const Position position = sources.position(where);
  return {std::string(position.file->path), position.line, position.column};
}

/// The result needs the sources no longer.
std::vector<Diagnostic> publish(const Diagnostics& diagnostics, const SourceFiles& sources) {
  std::vector<Diagnostic> published;
  for (const tablewright::Diagnostic& each : diagnostics.all()) {
    std::vector<Note> notes;
    for (const tablewright::Note& note : each.notes) {
      notes.push_back({place_of(note.where, sources), note.message});
    }
    published.push_back({.severity = severity_of(each),
                         .code = std::string(each.code),
                         .place = place_of(each.where, sources),
                         .message = each.message,
                         .notes = std::move(notes),
                         .text = render(each, sources, /*colour=*/false)});
  }
  return published;
}

std::shared_ptr<const Loaded> load_root(const std::string& path, std::optional<std::string> text,
                                        const Options& options) {
  LoadOptions request{path, std::move(text), options.include_folders, options.macros};
  const std::filesystem::path home = std::filesystem::path(path).parent_path();
  if (!home.empty()) request.include_folders.push_back(home);

  auto loaded = std::make_shared<Loaded>();
  Diagnostics diagnostics;
  loaded->set = std::make_unique<RecordSet>();
  diagnostics.attempt([&] {
    if (options.llvm_release != 0) request.release = requested_release(options.llvm_release);
  });
  if (!diagnostics.has_errors())
    run_on_large_stack([&] { loaded->set = load(request, diagnostics); });
  loaded->diagnostics = publish(diagnostics, loaded->set->sources);
  const std::vector<std::string_view> included = loaded->set->sources.included_paths();
  loaded->included_files.assign(included.begin(), included.end());
  if (diagnostics.has_errors()) {
    loaded->set = std::make_unique<RecordSet>();
  } else {
    loaded->target = std::make_unique<Target>(*loaded->set);
  }
  return loaded;
}

std::vector<Record> wrap_all(const Loaded* owner,
                             const std::vector<const tablewright::Record*>& records) {
  std::vector<Record> wrapped;
  wrapped.reserve(records.size());
  for (const tablewright::Record* record : records) wrapped.push_back(Access::wrap(owner, record));
  return wrapped;
}

std::vector<std::uint64_t> limbs_of(const WideWord& word) {
  return {word.limbs().begin(), word.limbs().end()};
}

std::vector<BitRun> runs_of(std::span<const FieldRun> runs) {
  std::vector<BitRun> copies;
  for (const FieldRun run : runs) copies.push_back({run.at, run.from, run.width});
  return copies;
}

Encoding public_form(const Loaded& loaded, const InstructionEncodings& read,
                     const StoredEncoding& encoding) {
  std::vector<EncodedField> fields;
  for (const tablewright::EncodedField& field : encoding.fields) {
    fields.push_back({field.name, field.encoder, runs_of(field.runs)});
  }
  return {.instruction = Access::wrap(&loaded, read.instruction->record),
          .mode = encoding.mode != nullptr ? encoding.mode->name : "",
          .width = encoding.width(),
          .byte_size = encoding.size,
          .fixed_mask = limbs_of(encoding.fixed_mask),
          .fixed_bits = limbs_of(encoding.fixed_bits),
          .fields = std::move(fields),
          .post_encoder = read.post_encoder,
          .memory = encoding.order.endian ? runs_of(encoding.order.runs_in_memory())
                                          : std::vector<BitRun>()};
}

void read_all(const Loaded& loaded, std::optional<tablewright::Endian> endian,
              std::vector<Encoding>& all, Diagnostics& faults) {
  const EncodingReader reader(*loaded.target);
  const Storage storage(*loaded.target, endian);
  for (const Instruction& instruction : loaded.target->part<InstructionSet>().real()) {
    if (!reader.has_encoding(instruction)) continue;
    faults.attempt([&] {
      const InstructionEncodings read = reader.read(instruction);
      for (const tablewright::Encoding& encoding : read.encodings) {
        all.push_back(public_form(loaded, read, storage.of(instruction, encoding)));
      }
    });
  }
}

}  // namespace

Value::Kind Value::kind() const {
  switch (Access::unwrap(*this).kind()) {
    case ValueKind::kNone:
      return Kind::kMissing;
    case ValueKind::kUnset:
      return Kind::kUnset;
    case ValueKind::kBit:
      return Kind::kBit;
    case ValueKind::kBits:
      return Kind::kBits;
    case ValueKind::kInt:
      return Kind::kInt;
    case ValueKind::kString:
      return Kind::kString;
    case ValueKind::kList:
      return Kind::kList;
    case ValueKind::kDag:
      return Kind::kDag;
    case ValueKind::kRecord:
      return Kind::kRecord;
    default:
      return Kind::kExpression;
  }
}

std::optional<std::int64_t> Value::as_int() const { return Access::unwrap(*this).as_number(); }

std::optional<std::string_view> Value::as_string() const {
  return Access::unwrap(*this).as_string();
}

std::optional<std::vector<std::optional<bool>>> Value::as_bits() const {
  const std::optional<BitsView> view = Access::unwrap(*this).as_bits();
  if (!view) return std::nullopt;
  std::vector<std::optional<bool>> bits(view->width());
  for (unsigned i = 0; i < view->width(); ++i) {
    if (view->is_known(i)) bits[i] = view->is_one(i);
  }
  return bits;
}

std::optional<std::vector<Value>> Value::as_list() const {
  const std::optional<std::vector<ValueRef>> list = Access::unwrap(*this).as_list();
  if (!list) return std::nullopt;
  std::vector<Value> items;
  items.reserve(list->size());
  for (const ValueRef item : *list) items.push_back(Access::wrap(owner_, item));
  return items;
}

std::optional<Dag> Value::as_dag() const {
  const std::optional<tablewright::Dag> view = Access::unwrap(*this).as_dag();
  if (!view) return std::nullopt;
  Dag dag{Access::wrap(owner_, view->op()), {}};
  for (std::size_t i = 0; i < view->size(); ++i) {
    dag.arguments.push_back({Access::wrap(owner_, view->argument(i)), view->name(i)});
  }
  return dag;
}

std::optional<Record> Value::as_record() const {
  const tablewright::Record* record = Access::unwrap(*this).as_record();
  if (record == nullptr) return std::nullopt;
  return Access::wrap(owner_, record);
}

std::string Value::text() const {
  const ValueRef value = Access::unwrap(*this);
  if (!value.exists()) return "";
  // Changing stacks takes system calls, and only a value that nests needs it.
  const bool nests = value.kind() > ValueKind::kRecord || value.kind() == ValueKind::kBits ||
                     value.kind() == ValueKind::kList || value.kind() == ValueKind::kDag;
  if (!nests) return value.to_string();
  std::string text;
  run_on_large_stack([&] { text = value.to_string(); });
  return text;
}

std::string_view Record::name() const { return Access::unwrap(*this).name(); }

Place Record::place() const { return place_of(Access::unwrap(*this).where, owner_->set->sources); }

bool Record::is_a(std::string_view class_name) const {
  return Access::unwrap(*this).is_a(owner_->set->find_class(class_name));
}

std::vector<std::string_view> Record::parents() const {
  std::vector<std::string_view> names;
  for (const Class* parent : Access::unwrap(*this).parents()) names.push_back(parent->name());
  return names;
}

std::vector<Field> Record::fields() const {
  const tablewright::Record& record = Access::unwrap(*this);
  std::vector<Field> all;
  all.reserve(record.fields().size());
  for (const tablewright::Field& field : record.fields()) {
    all.push_back({owner_->set->store.symbols[field.name], field.type->to_string(),
                   Access::wrap(owner_, record.at(all.size()))});
  }
  return all;
}

Value Record::value(std::string_view field) const {
  return Access::wrap(owner_, Access::unwrap(*this).find(field));
}

Description::Description(std::shared_ptr<const Loaded> loaded) : loaded_(std::move(loaded)) {}

Description Description::from_file(const std::string& path, const Options& options) {
  return Description(load_root(path, std::nullopt, options));
}

Description Description::from_text(std::string text, const Options& options,
                                   const std::string& path) {
  return Description(load_root(path, std::move(text), options));
}

bool Description::ok() const { return loaded_->target != nullptr; }

const std::vector<Diagnostic>& Description::diagnostics() const { return loaded_->diagnostics; }

std::vector<std::string_view> Description::included_files() const {
  return {loaded_->included_files.begin(), loaded_->included_files.end()};
}

std::vector<Record> Description::records() const {
  return wrap_all(loaded_.get(), loaded_->set->sorted_records());
}

std::vector<Record> Description::records_of(std::string_view class_name) const {
  const RecordSet& set = *loaded_->set;
  return wrap_all(loaded_.get(), set.derived_from(set.find_class(class_name)));
}

std::optional<Record> Description::find(std::string_view name) const {
  const tablewright::Record* record = loaded_->set->find_record(name);
  if (record == nullptr) return std::nullopt;
  return Access::wrap(loaded_.get(), record);
}

std::optional<std::vector<std::uint8_t>> Encoding::bytes_of(
    const std::vector<std::uint64_t>& word) const {
  if (memory.empty() && byte_size > 0) return std::nullopt;
  std::vector<std::uint8_t> bytes(byte_size);
  for (const BitRun& run : memory) {
    for (unsigned from = run.from, at = run.at; at < run.at + run.width; ++from, ++at) {
      if (from / 64 < word.size()) bytes[at / 8] |= (word[from / 64] >> from % 64 & 1) << at % 8;
    }
  }
  return bytes;
}

Encodings Description::encodings(std::optional<Endian> endian) const {
  Encodings result;
  if (!ok()) return result;
  std::optional<tablewright::Endian> chosen;
  if (endian)
    chosen = endian == Endian::kBig ? tablewright::Endian::kBig : tablewright::Endian::kLittle;
  Diagnostics faults;
  faults.attempt(
      [&] { run_on_large_stack([&] { read_all(*loaded_, chosen, result.all, faults); }); });
  result.diagnostics = publish(faults, loaded_->set->sources);
  return result;
}

}  // namespace tablewright::api
