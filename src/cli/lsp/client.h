// The editor at the other end: what it can take, what it calls files, and the way to it.
#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "cli/lsp/settings.h"
#include "editor/document.h"

namespace tablewright::lsp {

using Json = nlohmann::json;

/// The protocol's numbers.
enum class ErrorCode {
  kParseError = -32700,
  kInvalidRequest = -32600,
  kMethodNotFound = -32601,
  kInvalidParams = -32602,
  kInternalError = -32603,
  kServerNotInitialized = -32002,
  kRequestCancelled = -32800,
  kContentModified = -32801,
  kRequestFailed = -32803,
};

class Client {
 public:
  struct OpenFile {
    /// As the editor spells it.
    std::string uri;
    Json version;
  };

  explicit Client(const Settings& settings) : settings_(settings) {}

  /// `pointer` leads into its capabilities, as in "/window/workDoneProgress". Null if it says
  /// nothing.
  const Json& capability(const std::string& pointer) const;
  bool can(const std::string& pointer) const { return capability(pointer) == true; }

  std::string uri_of(const std::string& path) const;
  Json location_of(const editor::Place& place) const;

  // These throw `std::system_error` if the editor has gone.
  void reply(const Json& id, Json result) const;
  void refuse(const Json& id, ErrorCode code, std::string_view message) const;
  void notify(std::string_view method, Json params) const;
  /// No answer matters to the server.
  void ask(std::string_view method, Json params);
  void log(LogLevel level, std::string_view text) const;

  Json capabilities;
  /// By real path.
  std::map<std::string, OpenFile> open_files;

 private:
  void send(Json message) const;

  const Settings& settings_;
  int request_count_ = 0;
};

Json json_of(const editor::Range& range);
// These throw a `Json::exception` for a value of another form.
editor::Point point_in(const Json& position);
editor::Range range_in(const Json& range);
/// Of the `textDocument` in a message's parameters.
std::string path_in(const Json& params);

}  // namespace tablewright::lsp
