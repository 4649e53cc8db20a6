// The options of the generator, as every command that makes snippets takes them.
#pragma once

#include "command/action.h"
#include "latency/snippets/generator.h"

namespace tablewright::snippet_flags {

inline constexpr Flag kSeed{
    .name = "seed",
    .help = "Decides which registers are chosen; the same seed, the same snippets",
    .kind = Flag::kNumber,
    .default_value = "0"};
inline constexpr Flag kForbid{
    .name = "forbid", .help = "Keep these registers out, and all that overlap them: RAX,R8"};
inline constexpr Flag kAllPaths{.name = "all-paths",
                                .help = "Make a snippet for every path from an input to an output",
                                .kind = Flag::kSwitch};

/// Throws a `Failure` for a name that is no register's.
SnippetOptions read(const Target& target, const FlagValues& flags);

}  // namespace tablewright::snippet_flags
