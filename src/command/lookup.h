// From the words that a user typed to what they mean. Each function throws a `Failure`, with the
// nearest names, for a word that means nothing.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "command/command.h"
#include "model/encodings/byte_order.h"
#include "model/subtarget/feature_choice.h"

namespace tablewright {

struct Processor;
struct Record;

/// A record, or else a class.
const Record& find_record(const RecordSet& records, std::string_view name);
const Record& find_instruction(const RecordSet& records, std::string_view name);
const Processor& find_processor(const Target& target, std::string_view name);
const Action& find_action(const Query& query, std::string_view name);

/// "; did you mean 'A', 'B' or 'C'?", or nothing if no candidate is near.
std::string suggestions(std::string_view name, std::span<const std::string_view> candidates);

inline constexpr Flag kEndianFlag{
    .name = "endian",
    .help = "little or big: the machine's byte order, if not its usual one",
    .choices = "little, big"};
/// Nothing if `kEndianFlag` was not given.
std::optional<Endian> endian_flag(const FlagValues& flags);

inline constexpr Flag kFeaturesFlag{.name = "mattr",
                                    .help = "The machine's features, as in --mattr=+64bit,+m,-c"};
inline constexpr Flag kProcessorFlag{.name = "cpu", .help = "The processor whose features it has"};
/// What those two flags, and a mode that may be null, say of the machine.
FeatureChoice feature_flags(const Target& target, const FlagValues& flags,
                            const HardwareMode* mode = nullptr);
/// A file of code is in one state, as ARM's is in ARM or in Thumb, though typed words may show
/// which.
FeatureChoice for_whole_file(const Target& target, FeatureChoice features);
/// Throws a `Failure` for the one target whose words are not in its description.
void refuse_x86(const Target& target);
/// Throws a `Failure` unless the features allow the instruction.
void require_features(const Target& target, const FeatureChoice& features,
                      const Record& instruction);

}  // namespace tablewright
