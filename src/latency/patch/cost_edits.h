// Writes the numbers that `SharedCosts` wants into the statements that hold them.
//
// One statement may define several records, such as a write and its load form, and one record may
// take its number from another. So no edit is trusted: the smallest is tried, the description is
// read again with it, and a statement that did not come out as wanted is then written out in full.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "command/command.h"
#include "latency/patch/shared_costs.h"
#include "latency/patch/source_text.h"

namespace tablewright {

struct CostEdits {
  std::vector<TextEdit> edits;
  /// All that they change, wanted or not.
  FigureChanges changes;
};

CostEdits edit_costs(const Query& query, SourceText& text, const SharedCosts& costs,
                     const ProcessorModel& model);

/// The description as these edits would leave it. After an error it is not to be trusted.
std::unique_ptr<const RecordSet> load_edited(const Query& query, std::vector<TextEdit> edits,
                                             Diagnostics& diagnostics);

/// The name of the write or the read of which this record is the cost.
std::string_view subject_of_cost(const Record& cost);

}  // namespace tablewright
