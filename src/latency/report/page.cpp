#include "latency/report/page.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "base/source_files.h"
#include "latency/measure/measurement.h"
#include "latency/snippet_text.h"
#include "model/instructions/instruction.h"

namespace tablewright {
namespace {

#include "latency/report/page_files.inc"

using Json = nlohmann::json;

/// The sweep as `page/results.js` reads it. What is not known is left out.
class PageData {
 public:
  explicit PageData(const SourceFiles& sources) : sources_(sources) {}

  Json of(const Sweep& sweep) {
    Json rows = Json::array();
    for (const Measurement& measurement : sweep.measurements) rows.push_back(row(measurement));
    return {{"host", sweep.host_cpu},
            {"cpu", sweep.modelled_cpu},
            {"interrupted", sweep.was_interrupted},
            {"rows", std::move(rows)},
            {"lines", std::move(lines_)},
            {"strategies", std::move(strategies_)}};
  }

 private:
  Json row(const Measurement& it) {
    const StrategyText strategy = text_of(it.snippet.strategy);
    strategies_[std::string(strategy.code)] = strategy.words;
    Json row{{"opcode", it.instruction().name},
             {"strategy", strategy.code},
             {"status", name_of(it.status)}};
    const auto add_figure = [&](const char* key, std::optional<double> cycles) {
      if (cycles) row[key] = std::round(*cycles * 100) / 100;
    };
    add_figure("cycles", it.cycles);
    add_figure("own", it.own_cycles);
    add_figure("spread", it.spread);
    if (!it.reason.empty()) row["reason"] = it.reason;
    if (it.snippet.may_be_eliminated) row["eliminable"] = true;
    if (it.modelled.cycles) {
      row["line"] = line(it.modelled.links.front().slowest_write().where);
    } else {
      row["unknown"] = it.modelled.reason;
    }
    for (std::size_t i = 0; i < it.snippet.links.size(); ++i) row["links"].push_back(link(it, i));
    return row;
  }

  Json link(const Measurement& it, std::size_t index) {
    const Link& chosen = it.snippet.links[index];
    const bool has_text = index < it.text.size() && !it.text[index].empty();
    Json link{{"text", has_text ? it.text[index] : exegesis_text(chosen.instruction)},
              {"path", path_text(chosen)}};
    if (!it.modelled.cycles) return link;
    const ModelledLink& modelled = it.modelled.links[index];
    link["cycles"] = modelled.cycles();
    for (const LatencyTerm& write : modelled.writes) link["writes"].push_back(term(write));
    if (modelled.advance) link["advance"] = term(*modelled.advance);
    if (modelled.rule != Location::kNowhere) link["rule"] = line(modelled.rule);
    return link;
  }

  Json term(const LatencyTerm& it) { return Json::array({it.name, it.cycles, line(it.where)}); }

  /// Thousands of rows share a few hundred lines, so a row holds only an index.
  std::size_t line(Location where) {
    const Position position = sources_.position(where);
    const auto [entry, is_new] =
        line_indexes_.try_emplace(std::pair(position.file, position.line), lines_.size());
    if (is_new) {
      std::string text(position.line_text);
      absl::RemoveExtraAsciiWhitespace(&text);
      lines_.push_back({{"place", sources_.file_and_line(where)}, {"text", text}});
    }
    return entry->second;
  }

  const SourceFiles& sources_;
  Json lines_ = Json::array();
  Json strategies_ = Json::object();
  std::map<std::pair<const SourceFile*, unsigned>, std::size_t> line_indexes_;
};

/// Within a script element only `<` can start markup, and JSON has it only within strings.
std::string as_script_text(const Json& data) {
  return absl::StrReplaceAll(data.dump(-1, ' ', false, Json::error_handler_t::replace),
                             {{"<", "\\u003c"}});
}

}  // namespace

std::string page_text(const Sweep& sweep, const SourceFiles& sources) {
  // It makes one pass, so a marker within the data stays as it is.
  return absl::StrReplaceAll(kPageMarkup,
                             {{"/* STYLE */", kPageStyle},
                              {"/* DATA */", as_script_text(PageData(sources).of(sweep))},
                              {"/* SCRIPTS */", kPageScripts}});
}

}  // namespace tablewright
