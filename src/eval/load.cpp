#include "eval/load.h"

#include <system_error>

#include "eval/context.h"
#include "eval/interpreter.h"
#include "syntax/find_release.h"
#include "syntax/parser.h"
#include "syntax/preprocessor.h"

namespace tablewright {
namespace {

const SourceFile& open_root(SourceFiles& sources, const LoadOptions& options) {
  if (options.text) sources.provide(options.path, *options.text);
  try {
    return sources.open(options.path);
  } catch (const std::system_error& cause) {
    fail(Location::kNowhere, "unreadable-file", "cannot read '{}': {}", options.path,
         cause.code().message());
  }
}

void open_side_files(SourceFiles& sources, const LoadOptions& options) {
  for (const std::string& path : options.side_files) {
    try {
      sources.open(path);
    } catch (const std::system_error&) {
      continue;  // Only the job that needs it is to fail.
    }
  }
}

void evaluate(RecordSet& set, const LoadOptions& options, Diagnostics& diagnostics) {
  open_side_files(set.sources, options);
  set.root = &open_root(set.sources, options);
  std::vector<std::string> folders = options.include_folders;
  if (options.searches_working_folder) folders.insert(folders.begin(), "");
  FoundRelease found = options.release ? FoundRelease{*options.release}
                                       : find_release(*set.root, folders, set.sources);
  set.store.release = found.release;
  set.release_witnesses = std::move(found.witnesses);
  Preprocessor tokens(set.sources, set.store.symbols, diagnostics, folders);
  tokens.start(*set.root, options.macros);
  Parser parser(tokens);
  Context context(set, diagnostics);
  Interpreter interpreter(context, options.warn_on_unused_template_arguments);
  while (!diagnostics.is_full() && !context.budget.is_exhausted()) {
    const Statement* statement = parser.next();
    if (statement == nullptr) break;
    interpreter.run(*statement);
  }
}

}  // namespace

std::unique_ptr<const RecordSet> load(const LoadOptions& options, Diagnostics& diagnostics) {
  auto set = std::make_unique<RecordSet>();
  diagnostics.attempt([&] { evaluate(*set, options, diagnostics); });
  return set;
}

}  // namespace tablewright
