// Results that were never measured, and `tablewright report` on them and inputs/tuned.td.
#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/system/files.h"
#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {

using SavedRows = std::vector<nlohmann::json>;

inline nlohmann::json measured_row(const std::string& opcode, double cycles,
                                   const std::string& path = "$a -> $d",
                                   const std::string& partner = "") {
  return {{"opcode", opcode},     {"status", "measured"}, {"cycles", cycles},
          {"own_cycles", cycles}, {"path", path},         {"partner", partner}};
}

inline nlohmann::json with(nlohmann::json row, const nlohmann::json& more) {
  row.update(more);
  return row;
}

inline nlohmann::json bound_row(const std::string& opcode, double most, const std::string& path,
                                const std::string& partner) {
  return with(measured_row(opcode, most + 1, path, partner),
              {{"own_cycles", nullptr}, {"at_most", most}});
}

inline nlohmann::json flagged_row(const std::string& opcode, const std::string& path = "$a -> $d") {
  return {{"opcode", opcode},
          {"status", "unstable"},
          {"path", path},
          {"reason", "its timings disagree"}};
}

inline nlohmann::json with_throughput(nlohmann::json row, double cycles) {
  return with(std::move(row), {{"throughput", cycles}, {"throughput_status", "measured"}});
}

class SavedResults : public testing::Test {
 protected:
  SavedResults() { folder_.write("tuned.td", model_); }

  void save(const SavedRows& rows, const std::string& name = "r.json",
            const std::string& cpu = "swift") const {
    folder_.write(name,
                  nlohmann::json{{"version", 1}, {"cpu", cpu}, {"measurements", rows}}.dump());
  }

  RunResult report(std::vector<std::string> words) const {
    words.insert(words.begin(), "report");
    return folder_.run(tablewright_program(), std::move(words));
  }

  /// The rows of what it prints as JSON.
  nlohmann::json rows_of(std::vector<std::string> words) const {
    words.emplace_back("--format=json");
    const RunResult run = report(std::move(words));
    EXPECT_EQ(run.status, 0) << run.err;
    return nlohmann::json::parse(run.out)["measurements"];
  }

  const std::string model_ = read_file(project_root() + "/tests/latency/inputs/tuned.td");
  const TempFolder folder_;
};

}  // namespace tablewright::test
