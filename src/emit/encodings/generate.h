// What `tablewright encodings` and `tablewright-tblgen -gen-instr-encodings` share.
#pragma once

#include <span>
#include <string>

#include "command/action.h"

namespace tablewright {

struct EncodingsPlan;

namespace encodings_flags {

inline constexpr Flag kFormat{.name = "format",
                              .help = "Write cpp, c, rust or json",
                              .default_value = "cpp",
                              .choices = "cpp, c, rust, json"};
inline constexpr Flag kClass{.name = "class", .help = "Choose the instructions of this class"};
inline constexpr Flag kWhere{
    .name = "where",
    .help = "Choose by field: FIELD, FIELD=VALUE or FIELD!=VALUE; a comma is 'and'"};
inline constexpr Flag kList{
    .name = "list", .help = "Choose the names and globs in this file", .kind = Flag::kFile};
inline constexpr Flag kGroup{
    .name = "group", .help = "NAME=A,B,C: choose a family, and give the mask that it shares"};

}  // namespace encodings_flags

/// The plan for `names`, which may be globs, and for all that the flags choose. Warnings go to
/// `diagnostics`; errors are thrown as a `Failure`.
EncodingsPlan plan_encodings(const Target& target, std::span<const std::string> names,
                             const FlagValues& flags, Diagnostics& diagnostics);

/// That plan, in the format that the flags ask for.
std::string generate_encodings(const Target& target, std::span<const std::string> names,
                               const FlagValues& flags, Diagnostics& diagnostics);

}  // namespace tablewright
