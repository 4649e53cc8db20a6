#pragma once

#include "model/patterns/drafts/workbench.h"

namespace tablewright {

class RecordSet;

/// Gives each fragment for that side its trees: parsed, inlined, and typed as far as they say by
/// themselves. Those for results are of class `OutPatFrag`. Throws a `Failure`.
void read_fragments(const RecordSet& records, TermTable& terms, Workbench& bench,
                    DraftParser::Side side);

}  // namespace tablewright
