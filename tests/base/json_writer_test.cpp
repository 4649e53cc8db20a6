#include "base/json_writer.h"

#include <gtest/gtest.h>

#include <vector>

namespace tablewright::test {
namespace {

std::string sample(JsonWriter::Layout layout) {
  return json_document(layout, [](JsonWriter& json) {
    json.member("a", std::vector{1, -2});
    json.member("b", std::vector<int>());
    json.key("c").object([&] { json.member("d", or_null("")); });
  });
}

TEST(JsonWriter, LaysOut) {
  EXPECT_EQ(sample(JsonWriter::kCompact), "{\"a\":[1,-2],\"b\":[],\"c\":{\"d\":null}}\n");
  EXPECT_EQ(sample(JsonWriter::kRows), "{\n\"a\":[1,-2],\n\"b\":[],\n\"c\":{\"d\":null}}\n");
  EXPECT_EQ(sample(JsonWriter::kIndentedRows),
            "{\n  \"a\":[1,-2],\n  \"b\":[],\n  \"c\":{\"d\":null}\n}\n");
  EXPECT_EQ(sample(JsonWriter::kSpaced), "{\"a\": [1,-2], \"b\": [], \"c\": {\"d\":null}}\n");
  EXPECT_EQ(sample(JsonWriter::kIndented), R"({
  "a": [
    1,
    -2
  ],
  "b": [],
  "c": {
    "d": null
  }
}
)");
}

TEST(JsonWriter, KeepsTextText) {
  std::string out;
  JsonWriter json(out);
  json.value("\"\\\n\b\f\x01\u00e9\xff");
  EXPECT_EQ(out, "\"\\\"\\\\\\n\\u0008\\u000c\\u0001\u00e9\uFFFD\"");
}

}  // namespace
}  // namespace tablewright::test
