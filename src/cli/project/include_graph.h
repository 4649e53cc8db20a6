// Which files include which, from their text alone. Conditionals are not obeyed.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/source_files.h"

namespace tablewright {

/// A file that cannot be read counts as empty.
class IncludeGraph {
 public:
  /// `other_texts` is as in `LoadOptions`.
  explicit IncludeGraph(const std::map<std::string, std::string>& other_texts);

  /// The files in these folders that include something with the file name of `path`.
  std::vector<std::string> likely_includers(const std::string& path,
                                            std::span<const std::string> folders);
  /// These three look at the root and all that it includes, given its include folders.
  bool includes(const std::string& root, std::span<const std::string> folders,
                const std::string& path);
  bool defines_target(const std::string& root, std::span<const std::string> folders);
  std::set<std::string> real_paths_of(const std::string& root,
                                      std::span<const std::string> folders);

  /// Whether the text has it, other than as part of a longer name.
  bool has_word(const std::string& path, std::string_view word);

 private:
  struct Summary {
    /// As written.
    std::vector<std::string> includes;
    /// Whether something in it derives from `Target`.
    bool defines_target = false;
  };

  const SourceFile* read(const std::string& path);
  const Summary& summary_of(const std::string& path);
  /// `test` gets each file's real path, the nearest first.
  bool reaches(const std::string& root, std::span<const std::string> folders,
               const std::function<bool(const std::string&)>& test);

  SourceFiles sources_;
  /// By real path.
  std::map<std::string, Summary> summaries_;
};

}  // namespace tablewright
