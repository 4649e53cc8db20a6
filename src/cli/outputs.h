// How text leaves a run. All of these throw a `Failure` if they cannot write.
#pragma once

#include <string>
#include <string_view>

#include "base/system/files.h"
#include "cli/console.h"

namespace tablewright {

class FileLedger;

void print_output(std::string_view text, const Console& console);

/// Fails now, and not after long work, if a `Delivery` could not write there.
void require_writable(const std::string& path);

/// Files that belong together. None changes until `complete`, and then all do.
class Delivery {
 public:
  /// Standard output, which is "-", and other streams get their text at once.
  void add(const std::string& path, std::string_view text, const Console& console);
  /// Changes nothing if the ledger, which must by now know all the run's files, has a clash.
  void complete(const FileLedger& ledger);

 private:
  FileReplacement files_;
};

}  // namespace tablewright
