// The only file that includes nlohmann/json, which is slow to compile.
#include "latency/results/reading.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <nlohmann/json.hpp>
#include <system_error>

#include "base/diagnostics.h"
#include "base/utf8.h"

namespace tablewright {
namespace {

using Json = nlohmann::json;

/// No instruction takes longer, and sums of such figures stay far from any overflow.
constexpr double kMostCycles = 1e9;

[[noreturn]] void refuse_results(std::string_view place, std::string_view complaint) {
  fail(Location::kNowhere, "bad-results", "{}: {}", place, complaint);
}

/// One object of the file. A member that is null counts as missing.
class Members {
 public:
  Members(const Json& object, std::string place) : object_(object), place_(std::move(place)) {
    if (!object.is_object()) refuse("this is no JSON object");
  }

  [[noreturn]] void refuse(std::string_view complaint) const { refuse_results(place_, complaint); }

  void require(const char* key) const {
    if (!has(key)) refuse(fmt::format("it lacks '{}', which 'measure --format json' writes", key));
  }
  bool has(const char* key) const { return object_.contains(key) && !object_[key].is_null(); }

  std::string text(const char* key) const {
    std::string found = get<std::string>(key, &Json::is_string, "a string").value_or("");
    // It is printed within a line of a table, or of a patch.
    if (std::ranges::any_of(found, absl::ascii_iscntrl))
      refuse(fmt::format("'{}' holds a control character", key));
    return found;
  }
  bool truth(const char* key) const {
    return get<bool>(key, &Json::is_boolean, "true or false").value_or(false);
  }
  std::optional<std::uint64_t> count(const char* key) const {
    return get<std::uint64_t>(key, &Json::is_number_unsigned, "a whole number");
  }
  std::optional<double> figure(const char* key) const {
    const std::optional<double> found = get<double>(key, &Json::is_number, "a number");
    if (found && (*found < 0 || *found > kMostCycles)) {
      refuse(fmt::format("'{}' is {}, but must be from 0 to {:.0f}", key, *found, kMostCycles));
    }
    return found;
  }
  std::vector<std::string> words(const char* key) const {
    return absl::StrSplit(text(key), ' ', absl::SkipEmpty());
  }

  template <typename Visit>
  void each(const char* key, std::string_view noun, Visit visit) const {
    if (!object_[key].is_array()) refuse(fmt::format("'{}' must be a list", key));
    std::size_t number = 0;
    for (const Json& item : object_[key]) {
      visit(Members(item, fmt::format("{}, {} {}", place_, noun, ++number)));
    }
  }

 private:
  template <typename T, typename Test>
  std::optional<T> get(const char* key, Test is_right, std::string_view kind) const {
    if (!has(key)) return std::nullopt;
    if (!(object_[key].*is_right)()) refuse(fmt::format("'{}' must be {}", key, kind));
    return object_[key].template get<T>();
  }

  const Json& object_;
  std::string place_;
};

Timed read_timed(const Members& row, const char* status_key, const char* reason_key,
                 std::optional<double> cycles) {
  const std::string name = row.text(status_key);
  const auto* const status = std::ranges::find(kStatusNames, name);
  if (status == kStatusNames.end()) {
    row.refuse(fmt::format("'{}' is '{}', but must be one of {}", status_key, name,
                           fmt::join(kStatusNames, ", ")));
  }
  Timed timed{static_cast<MeasurementStatus>(status - kStatusNames.begin()), row.text(reason_key),
              cycles};
  if (cycles.has_value() != (timed.status == MeasurementStatus::kMeasured)) {
    row.refuse(
        fmt::format("'{}' is '{}', but it has {} figure", status_key, name, cycles ? "a" : "no"));
  }
  return timed;
}

PathResult read_path(const Members& row) {
  PathResult result{.path = row.text("path"),
                    .strategy = row.text("strategy"),
                    .partners = row.words("partner"),
                    .may_be_eliminated = row.truth("may_be_eliminated"),
                    .assembly = row.text("assembly"),
                    .round = read_timed(row, "status", "reason", row.figure("cycles"))};
  result.round.spread = row.figure("spread");
  if (!result.round.cycles) return result;
  result.own = row.figure("own_cycles");
  if (result.own) {
    result.at_least = row.figure("at_least");
  } else {
    // The oldest files have no bounds. A round takes no less than any part of it.
    result.at_most = row.figure("at_most").value_or(*result.round.cycles);
  }
  return result;
}

ThroughputResult read_throughput(const Members& row) {
  const bool is_bound = row.has("throughput_at_most");
  const std::optional<double> cycles = row.figure(is_bound ? "throughput_at_most" : "throughput");
  return {read_timed(row, "throughput_status", "throughput_reason", cycles), is_bound};
}

Circumstances read_circumstances(const Members& run) {
  return {run.text("date"),    run.text("host"),  run.figure("load"),   run.count("seed"),
          run.words("forbid"), run.count("core"), run.text("core_kind")};
}

Json parse_results(std::string_view path, std::string_view text) try {
  refuse_wide_text(text);
  return Json::parse(text);
} catch (const Json::exception& cause) {
  // Without the library's code before it, and the text after it, which may be anything.
  std::string_view what = cause.what();
  what.remove_prefix(what.find(' ') + 1);
  refuse_results(path, fmt::format("it is not the JSON of 'measure --format json': {}",
                                   what.substr(0, what.find("; last read"))));
} catch (const std::system_error& cause) {
  refuse_results(path, cause.code().message());
}

}  // namespace

Results read_results(std::string_view path, std::string_view text) {
  const Json json = parse_results(path, text);
  const Members file(json, std::string(path));
  for (const char* key : {"version", "measurements", "cpu"}) file.require(key);
  if (file.count("version") != kResultsVersion) {
    file.refuse(fmt::format("its version is {}, and this Tablewright reads only {}",
                            json["version"].dump(), kResultsVersion));
  }
  if (file.truth("differences_only")) file.refuse("it holds only what --compare found to differ");
  Results results{.cpu = file.text("cpu"),
                  .triple = file.text("triple"),
                  .modelled_cpu = file.text("modelled_cpu"),
                  .was_interrupted = file.truth("interrupted"),
                  .runs = {read_circumstances(file)}};
  if (file.has("merged")) {
    file.each("merged", "run",
              [&](const Members& it) { results.runs.push_back(read_circumstances(it)); });
  }
  absl::flat_hash_map<std::string, std::size_t> places;
  file.each("measurements", "measurement", [&](const Members& row) {
    row.require("opcode");
    const auto [place, is_new] = places.try_emplace(row.text("opcode"), places.size());
    if (is_new) results.opcodes.push_back({place->first});
    OpcodeResults& opcode = results.opcodes[place->second];
    opcode.paths.push_back(read_path(row));
    if (!row.text("throughput_status").empty()) opcode.throughput = read_throughput(row);
  });
  return results;
}

}  // namespace tablewright
