// What makes an image the image of one description.
//
// Records and warnings follow from the program, the flags, the release and the texts that were
// read, in their order. They do not depend on where those texts were found. So an image lists each
// `include` with the checksum of its text, and a job looks for each again, as evaluation would.
// Invariant: while the texts so far are the saved ones, evaluation would ask for the same name
// next. So a file that has come to hide another is noticed like an edit, and the sources end up as
// a reading leaves them.
#pragma once

#include <span>
#include <string>

#include "base/diagnostics.h"
#include "base/system/cache_file.h"
#include "eval/load.h"

namespace tablewright {

class DescriptionImage {
 public:
  /// `set` has its root and its release, and nothing more. `folders` are the include path.
  DescriptionImage(RecordSet& set, const LoadOptions& options, std::span<const std::string> folders,
                   std::string_view program);

  /// One for each root, so that a new image replaces the old.
  const std::string& path() const { return path_; }
  /// Fills the set and repeats its warnings. False, with nothing changed, if no image fits.
  bool map(Diagnostics& diagnostics);
  /// For the evaluated set, which has no errors. If that fails, the next job reads it again.
  void save(CacheClaim& claim, std::span<const Diagnostic> warnings);

 private:
  bool reopen_includes(ImageReader& image);

  RecordSet& set_;
  std::span<const std::string> folders_;
  std::string path_;
  /// All that is known before an `include` is read.
  std::string key_;
  std::size_t first_include_;
};

}  // namespace tablewright
