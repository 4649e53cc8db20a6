// The options of the generator, as every command that makes snippets takes them.
#pragma once

#include "command/action.h"
#include "latency/snippets/generator.h"

namespace tablewright::snippet_flags {

inline constexpr Flag kSeed{"seed", Flag::Kind::kNumber, "0",
                            "Decides which registers are chosen; the same seed, the same snippets"};
inline constexpr Flag kForbid{"forbid", Flag::Kind::kText, "",
                              "Keep these registers out, and all that overlap them: RAX,R8"};
inline constexpr Flag kAllPaths{"all-paths", Flag::Kind::kSwitch, "false",
                                "Make a snippet for every path from an input to an output"};

/// Throws a `Failure` for a name that is no register's.
SnippetOptions read(const Target& target, const FlagValues& flags);

}  // namespace tablewright::snippet_flags
