// The front end's one entry point.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "base/release.h"
#include "records/record_set.h"

namespace tablewright {

/// A file that speaks about a description. It is evaluated apart, so their names cannot clash.
struct CompanionRequest {
  /// As `include` takes them. The first that is found is read, and none need be.
  std::vector<std::string> names;
  /// What calls for it.
  Location where;
};

struct LoadOptions {
  /// The root file.
  std::string path;
  /// The root file's text, if it is not to be read from `path`.
  std::optional<std::string> text;
  /// Searched in order, after the working folder.
  std::vector<std::string> include_folders;
  std::vector<std::string> macros;
  /// Nothing to find it from the include path.
  std::optional<Release> release = {};
  bool warn_on_unused_template_arguments = true;
  /// Files that are not TableGen, such as lists of names, but in which a later diagnostic may need
  /// a place. They come before the root in the sources. One that cannot be read is left out.
  std::vector<std::string> side_files = {};
  /// Not for the jobs of a tree, which its build runs in folders of their own.
  bool searches_working_folder = true;
  /// Where to keep an image of the records, and to look for one. Empty for the working folder.
  std::optional<std::string> image_folder = {};
  /// Null, or what to read into `RecordSet::companion`, given the description's records.
  CompanionRequest (*name_companion)(const RecordSet&) = nullptr;
  /// By path: what to take for the text of files, in place of what the disk has.
  std::map<std::string, std::string> other_texts = {};
  /// Whether to fill `RecordSet::name_index`. An image has none.
  bool indexes_names = false;
  /// Once a stop is requested the load ends early, and its result is to be thrown away.
  std::stop_token stop = {};
};

/// Reads and evaluates a description. The result is never null, since the diagnostics' locations
/// are in its sources, but after an error its records are not to be trusted.
std::unique_ptr<const RecordSet> load(const LoadOptions& options, Diagnostics& diagnostics);

}  // namespace tablewright
