// Tablewright as a library: load a TableGen description, and read its records and encodings.
//
// Nothing here exits, prints or handles a signal. What is wrong with an input comes back as
// diagnostics, and the only exception is `std::bad_alloc`. A loaded description never changes, so
// any number of threads may read it. Records, values and string views are valid as long as the
// `Description` that they came from, or a copy of it, exists.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright::api {

namespace detail {
struct Access;
struct Loaded;
}  // namespace detail

/// Lines and columns count from 1. All is empty or 0 if there is no place, as for a missing file.
struct Place {
  std::string file;
  unsigned line = 0;
  unsigned column = 0;
};

enum class Severity : std::uint8_t { kNote, kWarning, kError };

struct Note {
  Place place;
  std::string message;
};

struct Diagnostic {
  Severity severity = Severity::kError;
  /// Names the kind, such as "unknown-field". Unlike the message, tools may rely on it.
  std::string code;
  Place place;
  std::string message;
  std::vector<Note> notes;
  /// All of it as a compiler would print it, with source lines and a last newline.
  std::string text;
};

struct Dag;
class Record;

/// Each `as_` function gives nothing for a value of another kind.
class Value {
 public:
  enum class Kind : std::uint8_t {
    /// What `Record::value` gives for a field that the record lacks.
    kMissing,
    /// `?`
    kUnset,
    kBit,
    kBits,
    kInt,
    /// Also `code`.
    kString,
    kList,
    kDag,
    kRecord,
    /// Left unresolved, such as a reference to an unset field. Only `text` can show it.
    kExpression,
  };

  Kind kind() const;
  /// Of an `int`, a `bit`, or `bits` that are all known and fit.
  std::optional<std::int64_t> as_int() const;
  std::optional<std::string_view> as_string() const;
  /// The least significant first. A bit that is `?` or refers to a field is empty.
  std::optional<std::vector<std::optional<bool>>> as_bits() const;
  std::optional<std::vector<Value>> as_list() const;
  std::optional<Dag> as_dag() const;
  std::optional<Record> as_record() const;
  /// As `-print-records` shows it. Empty for a missing value.
  std::string text() const;

 private:
  friend detail::Access;
  Value(const detail::Loaded* owner, std::uint32_t handle) : owner_(owner), handle_(handle) {}

  const detail::Loaded* owner_;
  std::uint32_t handle_;
};

/// `(op value:$name, ...)`
struct Dag {
  struct Argument {
    Value value;
    /// Without `$`. Empty if there is none.
    std::string_view name;
  };

  Value op;
  std::vector<Argument> arguments;
};

struct Field {
  std::string_view name;
  /// As declared, such as "bits<4>" or "list<Register>".
  std::string type;
  Value value;
};

/// A finished `def`.
class Record {
 public:
  std::string_view name() const;
  Place place() const;
  /// Whether that class is among its ancestors.
  bool is_a(std::string_view class_name) const;
  /// The names of the classes that it derives from directly.
  std::vector<std::string_view> parents() const;
  /// In the order of declaration, inherited ones first.
  std::vector<Field> fields() const;
  Value value(std::string_view field) const;

  bool operator==(const Record& other) const { return record_ == other.record_; }
  bool operator!=(const Record& other) const { return record_ != other.record_; }

 private:
  friend detail::Access;
  Record(const detail::Loaded* owner, const void* record) : owner_(owner), record_(record) {}

  const detail::Loaded* owner_;
  const void* record_;
};

/// Bits `at` and up of an instruction word, which are bits `from` and up of a field's value.
struct BitRun {
  unsigned at;
  unsigned from;
  unsigned width;
};

/// The bits of a word that carry one operand.
struct EncodedField {
  std::string_view name;
  /// The C++ method that turns the operand into the field's value, or empty.
  std::string_view encoder;
  /// Ascending by `at`.
  std::vector<BitRun> runs;
};

/// One instruction's word. Bit 0 is the least significant, however the description numbers them.
struct Encoding {
  Record instruction;
  /// The hardware mode in which it holds. Empty if it holds in all.
  std::string_view mode;
  /// In bits.
  unsigned width;
  /// What it takes in memory. If that is less than `width`, only the low bits count.
  unsigned byte_size;
  /// Which bits are constant, and their values: 64 in each element, the least significant first.
  std::vector<std::uint64_t> fixed_mask;
  std::vector<std::uint64_t> fixed_bits;
  std::vector<EncodedField> fields;
  /// The C++ method that rewrites the finished word, or empty.
  std::string_view post_encoder;
  /// Bits `at` and up of memory, counted from the least significant of the first byte, are bits
  /// `from` and up of the word. Ascending by `at`. Empty if the byte order is unknown.
  std::vector<BitRun> memory;

  /// A word, given as `fixed_bits` is, in memory order. Nothing if the byte order is unknown.
  std::optional<std::vector<std::uint8_t>> bytes_of(const std::vector<std::uint64_t>& word) const;
};

enum class Endian : std::uint8_t { kLittle, kBig };

struct Encodings {
  /// In the order of opcodes, and then of modes.
  std::vector<Encoding> all;
  /// Errors. An instruction that has one is left out of `all`.
  std::vector<Diagnostic> diagnostics;
};

struct Options {
  /// Searched in order, after the working folder and before the root file's own.
  std::vector<std::string> include_folders = {};
  /// Defined for `#ifdef`.
  std::vector<std::string> macros = {};
  /// The release of LLVM to follow, such as 21. With 0, it is that of the Target.td on the path.
  unsigned llvm_release = 0;
};

/// A root file and all that it includes, evaluated. Copies are cheap and share the records.
class Description {
 public:
  static Description from_file(const std::string& path, const Options& options = {});
  /// Diagnostics name the text by `path`, which is not read.
  static Description from_text(std::string text, const Options& options = {},
                               const std::string& path = "<text>");

  /// False after an error. There are then no records and no encodings.
  bool ok() const;
  /// The errors, warnings and `dump` notes of loading, in order.
  const std::vector<Diagnostic>& diagnostics() const;
  /// Sorted, and without the root.
  std::vector<std::string_view> included_files() const;

  /// Sorted bytewise by name.
  std::vector<Record> records() const;
  /// In natural order: R9 before R10. Empty if there is no such class.
  std::vector<Record> records_of(std::string_view class_name) const;
  std::optional<Record> find(std::string_view name) const;

  /// Of the instructions of the description's `Target`, apart from pseudos and those with no
  /// `Inst`. Each call reads them anew. `endian` is the machine's byte order, if not its usual one.
  Encodings encodings(std::optional<Endian> endian = std::nullopt) const;

 private:
  explicit Description(std::shared_ptr<const detail::Loaded> loaded);

  std::shared_ptr<const detail::Loaded> loaded_;
};

}  // namespace tablewright::api
