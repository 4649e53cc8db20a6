// How text leaves a run. All that writes throws a `Failure` if it cannot.
//
// No output may replace a file that the run reads, or that another output goes to. So every run
// keeps one ledger of both, and `Delivery`, the only way to write a file, asks it first.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "base/system/files.h"
#include "cli/common/console.h"

namespace tablewright {

/// `job` is the line in a file of jobs that uses the file.
class FileLedger {
 public:
  void reads(const std::string& path, Location job = Location::kNowhere);
  void reads(std::span<const std::string> paths, Location job = Location::kNowhere);
  /// For a job that stopped before it had named all its sources. Any `.td` file could be one.
  void may_read_any_source(Location job);
  /// Takes "-" for standard output.
  void writes(const std::string& path, Location job = Location::kNowhere);

  /// Throws a `Failure` with an error for each use of a file that clashes with an earlier one.
  void refuse_clashes() const { clashes_.fail_on_errors(); }

 private:
  /// Any number may read a file, or append to a stream.
  enum class Use : std::uint8_t { kReads, kAppends, kReplaces };
  struct Entry {
    std::string path;
    Use use;
    Location job;
  };

  void enter(const Entry& entry);

  /// The first use of each file, by its identity.
  std::map<std::string, Entry> entries_;
  /// Those of them that replace a file, in the order of entry, since identities have none.
  std::vector<Entry> replacements_;
  Diagnostics clashes_;
};

void print_output(std::string_view text, const Console& console);

/// Fails now, and not after long work, if a `Delivery` could not write there.
void require_writable(const std::string& path);

/// Makes folders and those above them, and takes away again any that stays empty.
class OutputFolder {
 public:
  OutputFolder() = default;
  OutputFolder(const OutputFolder&) = delete;
  OutputFolder& operator=(const OutputFolder&) = delete;
  ~OutputFolder();

  void make(const std::string& path);

 private:
  std::vector<std::string> made_;
};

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
