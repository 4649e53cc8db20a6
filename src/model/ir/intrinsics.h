// The functions that LLVM's IR knows by name. There are some 15,000, so they are read in steps:
//
//     IntrinsicName(record)                                 its names, and so its order
//     target.part<Intrinsics>()[record]                     all about one
//     target.part<IntrinsicNumbers>().number_of(record)     needs the names of all
#pragma once

#include <cstdint>
#include <deque>
#include <mutex>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/field_widths.h"
#include "model/ir/intrinsic_names.h"
#include "model/ir/intrinsic_properties.h"
#include "model/node_properties.h"

namespace tablewright {

class RecordSet;
class Target;
struct Class;

/// The type of a result or a parameter. One that must match another is replaced by that other.
struct IntrinsicType {
  /// Of class `LLVMType`.
  const Record* record;
  /// Of class `ValueType`. It may be one that stands for many, such as `iAny`.
  const Record* value_type;
  bool is_pointer;
};

/// A record of class `Intrinsic`.
struct Intrinsic {
  bool has(IntrinsicFlag flag) const { return properties.has(flag); }
  /// Each counts from 0, and is false past the last parameter.
  bool is_immediate(std::size_t parameter) const { return properties.is_immediate(parameter); }
  bool is_pointer(std::size_t parameter) const {
    return parameter < parameters.size() && parameters[parameter].is_pointer;
  }

  IntrinsicName name;
  std::span<const IntrinsicType> results;
  std::span<const IntrinsicType> parameters;
  /// Of class `TypeInfoGen`, and shared by intrinsics whose types are written alike.
  const Record* signature;
  /// Whether each use chooses some of the types.
  bool is_overloaded;
  /// With the defaults, unless it declines them.
  IntrinsicProperties properties;
  /// As an operator in patterns.
  NodeProperties node_properties;
  /// The functions that compile to it, or empty.
  std::string_view clang_builtin;
  std::string_view microsoft_builtin;
  /// An expression over the names of the features that it needs, or empty.
  std::string_view features;
};

/// A part of `Target`. Each intrinsic is read when it is first asked for.
class Intrinsics {
 public:
  explicit Intrinsics(const Target& target);

  /// Safe from any thread. Throws a `Failure`.
  const Intrinsic& operator[](const Record& record) const;

 private:
  struct Signature {
    std::vector<IntrinsicType> types;
    bool is_overloaded;
  };

  Intrinsic read(const Record& record) const;
  const Signature& read_signature(const Record& record, const Record& user) const;

  const FieldWidth& result_width_;
  std::vector<const Record*> default_properties_;
  const Class* signature_class_;
  const Class* pointer_class_;
  const Class* any_pointer_class_;
  /// Guards all below it.
  mutable std::mutex mutex_;
  mutable std::deque<Intrinsic> read_;
  /// By `Record::index`.
  mutable std::vector<const Intrinsic*> by_record_;
  mutable std::unordered_map<const Record*, Signature> signatures_;
};

// LLVM keeps the type of each intrinsic as a string of bytes. Intrinsics.td computes those strings,
// and defines the codes in them.

struct SignatureCode {
  std::string_view name;
  std::int64_t number;
};

/// The records of class `IIT_Base`, by number. Throws a `Failure`.
std::vector<SignatureCode> type_codes(const Target& target);
/// The fields of a record such as `ArgKind`, which say what a type that each use chooses may be.
/// Throws a `Failure`.
std::vector<SignatureCode> overload_codes(const RecordSet& records, std::string_view record_name);
/// Of an `Intrinsic::signature`. A value may be too large for its byte. Throws a `Failure`.
std::vector<std::int64_t> codes_in(const Record& signature);

}  // namespace tablewright
