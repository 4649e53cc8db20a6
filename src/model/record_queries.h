// Questions about records that several parts of the model ask.
#pragma once

#include <string_view>
#include <vector>

namespace tablewright {

class RecordSet;
struct Record;

/// For a caller that has no `RecordSet` to find the class in. `Record::is_a` is quicker.
bool is_of_class(const Record& record, std::string_view class_name);

/// Whether it is `zero_reg`, which stands for no register. False for null.
bool is_zero_reg(const Record* record);

/// A bit that some releases do not declare, and that is off in those.
bool bit_if_declared(const Record& record, std::string_view field);

/// The one record of a class. Throws a `Failure` with the first code if there is none, and with the
/// second if there are several.
const Record& only_record(const RecordSet& records, std::string_view class_name,
                          std::string_view none_code, std::string_view several_code);

/// Sorts records bytewise by their `Name`, and throws a `Failure` if two share one.
void sort_by_unique_name(std::vector<const Record*>& records, std::string_view kind);

}  // namespace tablewright
