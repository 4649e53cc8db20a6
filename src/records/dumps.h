// A whole record set as text, byte for byte as the reference prints it.
#pragma once

#include <string>

#include "records/record_set.h"

namespace tablewright {

class JsonWriter;

/// Every class and record in the language's own notation.
std::string dump_text(const RecordSet& records);
/// The same with global variables, and with the file and line of every field.
std::string dump_details(const RecordSet& records);
/// Every record as JSON, on one line with its keys sorted.
std::string dump_json(const RecordSet& records);
/// One value in the notation of that dump.
void write_json_value(JsonWriter& json, const ValueStore& store, Value value);

}  // namespace tablewright
