#include "cli/lsp/client.h"

#include <algorithm>
#include <cstdio>

#include "base/system/files.h"
#include "cli/lsp/transport.h"

namespace tablewright::lsp {

const Json& Client::capability(const std::string& pointer) const {
  static const Json kNothing;
  const Json::json_pointer path(pointer);
  return capabilities.contains(path) ? capabilities.at(path) : kNothing;
}

std::string Client::uri_of(const std::string& path) const {
  const auto open = open_files.find(path);
  return open != open_files.end() ? open->second.uri : uri_of_path(path);
}

Json Client::location_of(const editor::Place& place) const {
  return {{"uri", uri_of(place.path)}, {"range", json_of(place.range)}};
}

void Client::reply(const Json& id, Json result) const {
  send({{"id", id}, {"result", std::move(result)}});
}

void Client::refuse(const Json& id, ErrorCode code, std::string_view message) const {
  send({{"id", id}, {"error", {{"code", code}, {"message", message}}}});
}

void Client::notify(std::string_view method, Json params) const {
  send({{"method", method}, {"params", std::move(params)}});
}

void Client::ask(std::string_view method, Json params) {
  send({{"id", ++request_count_}, {"method", method}, {"params", std::move(params)}});
}

void Client::log(LogLevel level, std::string_view text) const {
  if (level <= settings_.log)
    std::fputs(fmt::format("{}: {}\n", kServerName, text).c_str(), stderr);
}

void Client::send(Json message) const {
  message["jsonrpc"] = "2.0";
  const std::string text =
      message.dump(settings_.is_pretty ? 2 : -1, ' ', false, Json::error_handler_t::replace);
  log(LogLevel::kVerbose, "sent " + text);
  write_standard_output(framed(text));
}

Json json_of(const editor::Range& range) {
  const auto of = [](editor::Point it) {
    return Json{{"line", it.line}, {"character", it.character}};
  };
  return {{"start", of(range.start)}, {"end", of(range.end)}};
}

editor::Point point_in(const Json& position) {
  // Some editors give a huge number for the end of a line.
  const auto number = [&](const char* key) {
    return static_cast<unsigned>(
        std::clamp(position.at(key).get<double>(), 0.0, double{UINT32_MAX}));
  };
  return {number("line"), number("character")};
}

editor::Range range_in(const Json& range) {
  return {point_in(range.at("start")), point_in(range.at("end"))};
}

std::string path_in(const Json& params) {
  return path_of_uri(params.at("textDocument").at("uri").get<std::string>());
}

}  // namespace tablewright::lsp
