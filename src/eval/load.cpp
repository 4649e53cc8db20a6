#include "eval/load.h"

#include <chrono>
#include <filesystem>
#include <system_error>

#include "eval/context.h"
#include "eval/description_image.h"
#include "eval/interpreter.h"
#include "syntax/find_release.h"
#include "syntax/include_hints.h"
#include "syntax/parser.h"
#include "syntax/preprocessor.h"

namespace tablewright {
namespace {

const SourceFile& open_or_fail(SourceFiles& sources, const std::string& path, Location wanted_at) {
  try {
    return sources.open(path, wanted_at);
  } catch (const std::system_error& cause) {
    fail(wanted_at, "unreadable-file", "cannot read '{}': {}", path, cause.code().message());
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

void evaluate(RecordSet& set, SourceFiles& sources, const LoadOptions& options,
              std::span<const std::string> folders, Diagnostics& diagnostics) {
  Preprocessor tokens(sources, set.store.symbols, diagnostics, folders);
  tokens.start(*set.root, options.macros);
  Parser parser(tokens);
  Context context(set, sources, diagnostics);
  context.budget.stop = options.stop;
  Interpreter interpreter(context, options.warn_on_unused_template_arguments);
  while (!diagnostics.is_full() && !context.budget.is_exhausted()) {
    const Statement* statement = parser.next();
    if (statement == nullptr) break;
    const std::size_t earlier = diagnostics.all().size();
    interpreter.run(*statement);
    for (Diagnostic& it : diagnostics.since(earlier))
      note_unincluded_definition(it, folders, sources);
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
      evaluate(set, set.sources, options, folders, diagnostics);
      if (!diagnostics.has_errors()) image.save(claim, diagnostics.all().subspan(earlier));
      break;
    }
    if (claim.state() == CacheClaim::State::kImpossible || turn == kTurns || !claim.wait(kPatience))
      return false;
  }
  return true;
}

void add_companion(RecordSet& set, const LoadOptions& options, std::vector<std::string> folders,
                   Diagnostics& diagnostics) {
  const CompanionRequest request = options.name_companion(set);
  folders.insert(folders.begin(), std::filesystem::path(options.path).parent_path());
  for (const std::string& name : request.names) {
    const std::optional<std::string> path = find_included_file(folders, name, set.sources);
    if (!path) continue;
    auto companion = std::make_unique<RecordSet>();
    companion->root = &open_or_fail(set.sources, *path, request.where);
    // Its language is the same, whichever release the description is for.
    companion->store.release = kDefaultRelease;
    evaluate(*companion, set.sources, options, folders, diagnostics);
    set.companion = std::move(companion);
    return;
  }
}

void fill(RecordSet& set, const LoadOptions& options, Diagnostics& diagnostics) {
  for (const auto& [path, text] : options.other_texts) set.sources.substitute(path, text);
  if (options.indexes_names) {
    // Room that is not used costs nothing, and growing was a thirtieth of AArch64's load.
    constexpr std::size_t kMentionsOfLargeTarget = std::size_t{1} << 19;
    set.name_index = std::make_unique<NameIndex>();
    set.name_index->mentions.reserve(kMentionsOfLargeTarget);
  }
  open_side_files(set.sources, options);
  if (options.text) set.sources.provide(options.path, *options.text);
  set.root = &open_or_fail(set.sources, options.path, Location::kNowhere);
  std::vector<std::string> folders = options.include_folders;
  if (options.searches_working_folder) folders.insert(folders.begin(), "");
  FoundRelease found = options.release ? FoundRelease{*options.release}
                                       : find_release(*set.root, folders, set.sources);
  set.store.release = found.release;
  set.release_witnesses = std::move(found.witnesses);
  if (!options.image_folder || !load_through_image(set, options, folders, diagnostics)) {
    evaluate(set, set.sources, options, folders, diagnostics);
  }
  if (options.name_companion != nullptr && !diagnostics.has_errors()) {
    add_companion(set, options, std::move(folders), diagnostics);
  }
}

}  // namespace

std::unique_ptr<const RecordSet> load(const LoadOptions& options, Diagnostics& diagnostics) {
  auto set = std::make_unique<RecordSet>();
  diagnostics.attempt([&] { fill(*set, options, diagnostics); });
  return set;
}

}  // namespace tablewright
