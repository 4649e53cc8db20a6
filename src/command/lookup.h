// From the words that a user typed to what they mean. Each function throws a `Failure`, with the
// nearest names, for a word that means nothing.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "command/action.h"
#include "model/encodings/byte_order.h"

namespace tablewright {

struct Processor;
struct Record;

/// A record, or else a class.
const Record& find_record(const RecordSet& records, std::string_view name);
const Record& find_instruction(const RecordSet& records, std::string_view name);
const Processor& find_processor(const Target& target, std::string_view name);

/// "; did you mean 'A', 'B' or 'C'?", or nothing if no candidate is near.
std::string suggestions(std::string_view name, std::span<const std::string_view> candidates);

/// The flag's value, which must be one of `allowed`.
std::string_view choice(const FlagValues& flags, const Flag& flag,
                        std::initializer_list<std::string_view> allowed);

inline constexpr Flag kEndianFlag{"endian", Flag::Kind::kText, "",
                                  "little or big: the machine's byte order, if not its usual one"};
/// Nothing if `kEndianFlag` was not given.
std::optional<Endian> endian_flag(const FlagValues& flags);

}  // namespace tablewright
