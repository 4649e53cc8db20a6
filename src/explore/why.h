#pragma once

#include <string>

#include "records/record_set.h"

namespace tablewright {

/// What `why` prints for the whole of a field, without colour.
std::string explain_field(const RecordSet& records, const Record& record, const Field& field);

}  // namespace tablewright
