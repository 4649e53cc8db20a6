// The JSON that commands answer with: compact, and with its members in the order of the schema.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "records/json_values.h"

namespace tablewright {

/// Writes one object as its members are added.
class JsonObject {
 public:
  /// `gap` goes before each member and before the closing brace.
  explicit JsonObject(std::string& out, std::string_view gap = "") : out_(out), gap_(gap) {}

  /// Gives the text to which the caller appends the value.
  std::string& key(std::string_view name) {
    out_.append(is_empty_ ? "{" : ",").append(gap_).append(gap_.empty() ? "" : "  ");
    is_empty_ = false;
    append_json_string(out_, name);
    return out_ += ':';
  }
  void number(std::string_view name, std::int64_t value) { key(name) += std::to_string(value); }
  void flag(std::string_view name, bool value) { key(name) += value ? "true" : "false"; }
  void text(std::string_view name, std::string_view value) { append_json_string(key(name), value); }
  void text_or_null(std::string_view name, std::string_view value) {
    if (value.empty()) {
      key(name) += "null";
    } else {
      text(name, value);
    }
  }
  template <typename Texts>
  void texts(std::string_view name, const Texts& values) {
    append_json_array(key(name), values, [&](const auto& it) { append_json_string(out_, it); });
  }
  template <typename Item>
  void object(std::string_view name, const Item& item, void (*fill)(JsonObject&, const Item&)) {
    key(name);
    append(item, fill);
  }
  template <typename Item>
  void objects(std::string_view name, const std::vector<Item>& items,
               void (*fill)(JsonObject&, const Item&)) {
    append_json_array(key(name), items, [&](const Item& item) { append(item, fill); });
  }
  /// It must have a member.
  void close() { out_.append(gap_) += '}'; }

 private:
  template <typename Item>
  void append(const Item& item, void (*fill)(JsonObject&, const Item&)) {
    JsonObject object(out_);
    fill(object, item);
    object.close();
  }

  std::string& out_;
  std::string_view gap_;
  bool is_empty_ = true;
};

}  // namespace tablewright
