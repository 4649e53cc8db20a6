// The snippets that a sweep runs, which saved results name but do not hold.
#pragma once

#include "latency/results/results.h"
#include "latency/snippets/generator.h"

namespace tablewright {

/// `options`, without the registers that the timing loop keeps to itself, and for every path.
SnippetOptions options_for_host(const Target& target, SnippetOptions options);

/// Gives each row the snippet that it names, if the description has that.
void find_snippets(Results& results, const Target& target);

}  // namespace tablewright
