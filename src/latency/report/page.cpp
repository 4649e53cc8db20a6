// The markup, style and scripts of the page are the files in `page/`.
#include "latency/report/page.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <map>

#include "base/json_writer.h"
#include "base/source_files.h"
#include "model/instructions/instruction.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"

namespace tablewright {
namespace {

#include "latency/report/page_files.inc"

/// The report as `page/results.js` reads it: a row for each path, and one for each throughput. What
/// is not known is left out.
class PageData {
 public:
  PageData(const Report& report, const SourceFiles& sources) : report_(report), sources_(sources) {}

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

  void fill_sweep() {
    const Results& results = report_.results;
    json_.member("cpu", report_.comparison->processor().name);
    json_.member("host", results.cpu);
    json_.member("date", results.runs.front().date);
    json_.member("interrupted", results.was_interrupted);
    json_.key("rows").array([&] {
      for (const ReportRow& row : report_.rows) {
        if (!row.path->path.empty()) json_.object([&] { fill_path(row); });
        if (row.throughput != nullptr) json_.object([&] { fill_throughput(row); });
      }
    });
    json_.key("lines").objects(lines_, [&](JsonWriter&, Location where) {
      std::string text(sources_.position(where).line_text);
      absl::RemoveExtraAsciiWhitespace(&text);
      json_.member("place", sources_.file_and_line(where));
      json_.member("text", text);
    });
  }

  void fill_common(const ReportRow& row, const Timed& timed, const Ruling& ruling) {
    json_.member("opcode", row.opcode->name);
    json_.member("status", name_of(timed.status));
    add_text("reason", timed.reason);
    add_text("verdict", name_of(ruling.agreement));
    add_text("note", ruling.note);
  }

  void fill_path(const ReportRow& row) {
    const PathResult& path = *row.path;
    const ModelledLatency& modelled = row.judged->modelled;
    fill_common(row, path.round, row.judged->ruling);
    json_.member("path", path.path);
    json_.member("assembly", path.assembly);
    add_figure("measured", path.own ? path.own : path.at_most);
    if (path.at_most) json_.member("isBound", true);
    add_figure("round", path.round.cycles);
    add_figure("spread", path.round.spread);
    add_text("unknown", modelled.reason);
    if (!modelled.cycles) return;
    const ModelledLink& link = modelled.links.front();
    json_.member("modelled", modelled.own_cycles);
    json_.member("line", line(link.slowest_write().where));
    json_.key("terms").array([&] {
      for (const LatencyTerm& write : link.writes) write_term(write);
      if (link.advance) {
        const std::int64_t all =
            figures_of(*modelled.timing).advance(read_index(path.snippet->links.front()));
        write_term(
            {link.advance->name, all != 0 ? -all : link.advance->cycles, link.advance->where});
      }
    });
    if (link.rule != Location::kNowhere) json_.member("rule", line(link.rule));
  }

  void fill_throughput(const ReportRow& row) {
    const ModelledThroughput& modelled = row.judged_opcode->modelled_throughput;
    fill_common(row, row.throughput->copy, row.judged_opcode->throughput);
    json_.member("path", "throughput");
    add_figure("measured", row.throughput->copy.cycles);
    if (row.throughput->is_bound) json_.member("isBound", true);
    if (!modelled.cycles) return;
    add_figure("modelled", modelled.cycles);
    json_.member("line", line(modelled.where));
    std::vector<std::string> held;
    for (const WriteFigures& write : figures_of(*modelled.timing).writes) {
      for (const auto& [resource, cycles] : write.resources)
        held.push_back(fmt::format("{} × {}", cycles, resource->name));
    }
    json_.member("assembly", fmt::to_string(fmt::join(held, "; ")));
  }

  void write_term(const LatencyTerm& it) {
    json_.array([&] {
      json_.value(it.name);
      json_.value(it.cycles);
      json_.value(line(it.where));
    });
  }

  void add_text(std::string_view key, std::string_view text) {
    if (!text.empty()) json_.member(key, text);
  }

  void add_figure(std::string_view key, std::optional<double> cycles) {
    if (cycles) json_.key(key).raw(fmt::format("{:.2f}", *cycles));
  }

  const Report& report_;
  const SourceFiles& sources_;
  std::vector<Location> lines_;
  std::map<std::pair<const SourceFile*, unsigned>, std::size_t> line_indexes_;
  std::string text_;
  JsonWriter json_{text_};
};

}  // namespace

std::string page_text(const Report& report, const SourceFiles& sources) {
  // It makes one pass, so a marker within the data stays as it is.
  return absl::StrReplaceAll(kPageMarkup, {{"/* STYLE */", kPageStyle},
                                           {"/* DATA */", PageData(report, sources).script_text()},
                                           {"/* SCRIPTS */", kPageScripts}});
}

}  // namespace tablewright
