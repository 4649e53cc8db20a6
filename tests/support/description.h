#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "records/record_set.h"

namespace tablewright::test {

/// A description loaded from a string, as "test.td". It may include LLVM's installed files.
class Description {
 public:
  enum class Meanings : std::uint8_t { kLeftOut, kRead };

  explicit Description(std::string text, std::vector<std::string> include_folders = {},
                       Meanings meanings = Meanings::kLeftOut);

  /// These two throw the diagnostics as an exception, and so fail the test, if there was an error.
  const RecordSet& records() const;
  const Record& record(std::string_view name) const;

  const Diagnostics& diagnostics() const { return diagnostics_; }
  /// The diagnostics as the program prints them.
  std::string messages() const;

 private:
  Diagnostics diagnostics_;
  std::unique_ptr<const RecordSet> records_;
};

/// The code of the `Failure` that `work` throws. Empty if it throws none.
template <typename Work>
std::string failure_code(Work work) {
  Diagnostics diagnostics;
  return diagnostics.attempt(work) ? "" : std::string(diagnostics.all().front().code);
}

}  // namespace tablewright::test
