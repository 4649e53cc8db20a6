// The requests that are answered from the loads at hand, each turned into the protocol's JSON.
#pragma once

#include <cstdint>
#include <string_view>

#include "cli/lsp/client.h"
#include "cli/lsp/workspace.h"

namespace tablewright::lsp {

struct Question {
  const Json& params;
  const Workspace& workspace;
  const Client& client;
};

struct Method {
  enum class Patience : std::uint8_t {
    /// It needs no load.
    kNone,
    kFirstLoad,
    /// It also waits for a reload, if the last load gives no answer.
    kReloadIfEmpty,
  };

  std::string_view name;
  Patience patience;
  /// It may throw a `Failure` or a `Json::exception`. Any document that it names is open.
  Json (*answer)(const Question&);
};

/// Null if there is none.
const Method* find_method(std::string_view name);

/// Those of the methods, of quick fixes and of renaming.
Json server_capabilities(const Client& client);

}  // namespace tablewright::lsp
