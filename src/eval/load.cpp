#include "eval/load.h"

#include <chrono>
#include <system_error>

#include "eval/context.h"
#include "eval/description_image.h"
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

void evaluate(RecordSet& set, const LoadOptions& options, std::span<const std::string> folders,
              Diagnostics& diagnostics) {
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

/// Of the jobs that find no image, one evaluates and the others wait for it. False if this one is
/// to evaluate on its own.
bool load_through_image(RecordSet& set, const LoadOptions& options,
                        std::span<const std::string> folders, Diagnostics& diagnostics) {
  // A maker that meets an error leaves no image, and then the jobs must not all queue up.
  constexpr int kTurns = 2;
  // A maker that was stopped keeps its lock.
  constexpr std::chrono::seconds kPatience{10};

  const std::optional<std::string> program = identity_of_program();
  if (!program) return false;
  DescriptionImage image(set, options, folders, *program);
  for (int turn = 0; !image.map(diagnostics); ++turn) {
    CacheClaim claim(image.path());
    if (claim.state() == CacheClaim::State::kOurs) {
      if (image.map(diagnostics)) break;  // Another job has just finished it.
      const std::size_t earlier = diagnostics.all().size();
      evaluate(set, options, folders, diagnostics);
      if (!diagnostics.has_errors()) image.save(claim, diagnostics.all().subspan(earlier));
      break;
    }
    if (claim.state() == CacheClaim::State::kImpossible || turn == kTurns || !claim.wait(kPatience))
      return false;
  }
  return true;
}

void fill(RecordSet& set, const LoadOptions& options, Diagnostics& diagnostics) {
  open_side_files(set.sources, options);
  set.root = &open_root(set.sources, options);
  std::vector<std::string> folders = options.include_folders;
  if (options.searches_working_folder) folders.insert(folders.begin(), "");
  FoundRelease found = options.release ? FoundRelease{*options.release}
                                       : find_release(*set.root, folders, set.sources);
  set.store.release = found.release;
  set.release_witnesses = std::move(found.witnesses);
  if (options.image_folder && load_through_image(set, options, folders, diagnostics)) return;
  evaluate(set, options, folders, diagnostics);
}

}  // namespace

std::unique_ptr<const RecordSet> load(const LoadOptions& options, Diagnostics& diagnostics) {
  auto set = std::make_unique<RecordSet>();
  diagnostics.attempt([&] { fill(*set, options, diagnostics); });
  return set;
}

}  // namespace tablewright
