// Single values in the JSON dump's notation.
#pragma once

#include <string>
#include <string_view>

#include "records/value_store.h"

namespace tablewright {

/// Quoted and escaped as the reference does. Bytes that are not UTF-8 become U+FFFD.
void append_json_string(std::string& out, std::string_view text);
void append_json_value(std::string& out, const ValueStore& store, Value value);

/// `[a,b,c]`, where `append_item` appends one.
template <typename Items, typename AppendItem>
void append_json_array(std::string& out, const Items& items, AppendItem append_item) {
  char before = '[';
  for (const auto& item : items) {
    out += before;
    append_item(item);
    before = ',';
  }
  out += before == '[' ? "[]" : "]";
}

}  // namespace tablewright
