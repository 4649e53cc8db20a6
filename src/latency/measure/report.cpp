// The markup, style and scripts of the page are the files in `page/`.
#include "latency/measure/report.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <cmath>
#include <map>

#include "base/json_writer.h"
#include "base/source_files.h"
#include "command/lookup.h"
#include "latency/mc_client.h"
#include "latency/measure/sweep.h"
#include "latency/snippet.h"
#include "model/instructions/instruction.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

#include "latency/measure/page_files.inc"

/// The sweep as `page/results.js` reads it, with keys in alphabetical order. What is not known is
/// left out.
class PageData {
 public:
  PageData(const Sweep& sweep, const SourceFiles& sources) : sweep_(sweep), sources_(sources) {
    for (const Measurement& it : sweep.measurements) {
      strategies_.emplace(text_of(it.snippet.strategy).code, text_of(it.snippet.strategy).words);
      if (it.modelled.cycles) number_lines(it.modelled);
    }
  }

  /// Within a script element only `<` can start markup, and JSON has it only within strings.
  std::string script_text() {
    json_.object([&] { fill_sweep(); });
    return absl::StrReplaceAll(text_, {{"<", "\\u003c"}});
  }

 private:
  /// Thousands of rows share a few hundred lines, so a row holds only an index.
  std::size_t line(Location where) {
    const Position position = sources_.position(where);
    const auto [entry, is_new] =
        line_indexes_.try_emplace({position.file, position.line}, lines_.size());
    if (is_new) lines_.push_back(where);
    return entry->second;
  }

  void number_lines(const ModelledLatency& modelled) {
    line(modelled.links.front().slowest_write().where);
    for (const ModelledLink& link : modelled.links) {
      for (const LatencyTerm& write : link.writes) line(write.where);
      if (link.advance) line(link.advance->where);
      if (link.rule != Location::kNowhere) line(link.rule);
    }
  }

  void fill_sweep() {
    json_.member("cpu", sweep_.modelled_cpu);
    json_.member("host", sweep_.host_cpu);
    json_.member("interrupted", sweep_.was_interrupted);
    json_.key("lines").objects(lines_, [&](JsonWriter&, Location where) {
      std::string text(sources_.position(where).line_text);
      absl::RemoveExtraAsciiWhitespace(&text);
      json_.member("place", sources_.file_and_line(where));
      json_.member("text", text);
    });
    json_.key("rows").objects(sweep_.measurements,
                              [&](JsonWriter&, const Measurement& it) { fill_row(it); });
    json_.key("strategies").object([&] {
      for (const auto& [code, words] : strategies_) json_.member(code, words);
    });
  }

  void fill_row(const Measurement& it) {
    add_figure("cycles", it.cycles);
    if (it.snippet.may_be_eliminated) json_.member("eliminable", true);
    if (it.modelled.cycles)
      json_.member("line", line(it.modelled.links.front().slowest_write().where));
    json_.key("links").objects(it.snippet.links, [&](JsonWriter&, const Link& link) {
      fill_link(it, &link - it.snippet.links.data());
    });
    json_.member("opcode", it.instruction().name);
    add_figure("own", it.own_cycles);
    if (!it.reason.empty()) json_.member("reason", it.reason);
    add_figure("spread", it.spread);
    json_.member("status", name_of(it.status));
    json_.member("strategy", text_of(it.snippet.strategy).code);
    if (!it.modelled.cycles) json_.member("unknown", it.modelled.reason);
  }

  void fill_link(const Measurement& it, std::size_t index) {
    const Link& link = it.snippet.links[index];
    const ModelledLink modelled = it.modelled.cycles ? it.modelled.links[index] : ModelledLink{};
    if (modelled.advance) {
      json_.key("advance");
      write_term(*modelled.advance);
    }
    if (it.modelled.cycles) json_.member("cycles", modelled.cycles());
    json_.member("path", path_text(link));
    if (modelled.rule != Location::kNowhere) json_.member("rule", line(modelled.rule));
    const bool has_text = index < it.text.size() && !it.text[index].empty();
    json_.member("text", has_text ? it.text[index] : exegesis_text(link.instruction));
    if (modelled.writes.empty()) return;
    json_.key("writes").array(modelled.writes, [&](const LatencyTerm& term) { write_term(term); });
  }

  void write_term(const LatencyTerm& it) {
    json_.array([&] {
      json_.value(it.name);
      json_.value(it.cycles);
      json_.value(line(it.where));
    });
  }

  /// With one or two decimals.
  void add_figure(std::string_view key, std::optional<double> cycles) {
    if (!cycles) return;
    const std::string digits = fmt::format("{:.2f}", std::round(*cycles * 100) / 100);
    json_.key(key).raw(digits.substr(0, digits.size() - digits.ends_with('0')));
  }

  const Sweep& sweep_;
  const SourceFiles& sources_;
  std::map<std::string_view, std::string_view> strategies_;
  std::vector<Location> lines_;
  std::map<std::pair<const SourceFile*, unsigned>, std::size_t> line_indexes_;
  std::string text_;
  JsonWriter json_{text_};
};

/// One document that needs no other file, and names no folder of this machine.
std::string page_text(const Sweep& sweep, const SourceFiles& sources) {
  // It makes one pass, so a marker within the data stays as it is.
  return absl::StrReplaceAll(kPageMarkup, {{"/* STYLE */", kPageStyle},
                                           {"/* DATA */", PageData(sweep, sources).script_text()},
                                           {"/* SCRIPTS */", kPageScripts}});
}

const Processor& host_processor(const Target& target) {
  const std::string name = McClient().host().name;
  if (const Processor* found = target.part<Processors>().find(name)) return *found;
  fail(Location::kNowhere, "unknown-processor",
       "the description lacks this host's processor, '{}'; choose another with --cpu", name);
}

}  // namespace

Report::Report(const Query& query)
    : records_(query.records), wants_page_(query.flags.has(kHtmlFlag)) {
  if (query.flags.has(kModelledCpuFlag)) {
    model_.emplace(query.target, find_processor(query.target, query.flags.text(kModelledCpuFlag)));
  } else if (wants_page_) {
    model_.emplace(query.target, host_processor(query.target));
  }
}

void Report::add_model(Sweep& sweep) {
  if (!model_) return;
  sweep.modelled_cpu = model_->processor().name;
  for (Measurement& it : sweep.measurements) it.modelled = model_->of(it.snippet);
}

std::string Report::page(const Sweep& sweep) const {
  return wants_page_ ? page_text(sweep, records_.sources) : "";
}

}  // namespace tablewright
