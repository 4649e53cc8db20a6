#pragma once

#include "cli/lsp/settings.h"

namespace tablewright::lsp {

/// Speaks the Language Server Protocol on the standard streams, and then ends the process by way of
/// `exit`. That takes the status, and must not return: a thread may still be waiting for input.
void serve(const Settings& settings, void (*exit)(int));

}  // namespace tablewright::lsp
