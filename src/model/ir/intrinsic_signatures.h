// LLVM keeps the type of each intrinsic as a string of bytes. Intrinsics.td computes those strings,
// and defines the codes in them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tablewright {

class RecordSet;
class Target;
struct Record;

struct SignatureCode {
  std::string_view name;
  std::int64_t number;
};

/// The records of class `IIT_Base`, by number. Throws a `Failure`.
std::vector<SignatureCode> type_codes(const Target& target);
/// The fields of `ArgKind`: what a type that each use chooses may be. Throws a `Failure`.
std::vector<SignatureCode> overload_codes(const RecordSet& records);
/// Of an `Intrinsic::signature`. A value may be too large for its byte. Throws a `Failure`.
std::vector<std::int64_t> codes_in(const Record& signature);

}  // namespace tablewright
