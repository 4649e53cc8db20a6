// `tablewright-lsp`: serves an editor, as `tblgen-lsp-server` does.
#include <cstdlib>
#include <ios>
#include <string>
#include <vector>

#include "base/system/files.h"
#include "cli/common/console.h"
#include "cli/common/outputs.h"
#include "cli/lsp/server.h"

int main(int argc, char** argv) {
  using namespace tablewright;
  handle_signals();
  std::ios::sync_with_stdio(false);
  const Console console = standard_console();
  Diagnostics diagnostics;
  diagnostics.attempt([&] {
    const lsp::Settings settings =
        lsp::read_settings(std::vector<std::string>(argv + 1, argv + argc));
    if (!settings.answer.empty()) return print_output(settings.answer, console);
    // Other threads may be at work, so no destructor must run.
    lsp::serve(settings, std::_Exit);
  });
  print_diagnostics(diagnostics, nullptr, lsp::kServerName, console);
  return diagnostics.has_errors() ? EXIT_FAILURE : EXIT_SUCCESS;
}
