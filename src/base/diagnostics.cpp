#include "base/diagnostics.h"

#include "base/limits.h"

namespace tablewright {

void fail(Diagnostic diagnostic) { throw Failure(std::move(diagnostic)); }

void Diagnostics::report(Diagnostic diagnostic) {
  if (is_full()) return;
  if (diagnostic.severity == Severity::kError && ++error_count_ == limits::kErrors) {
    // One that came through `fail_on_errors` may say so already.
    std::string last_words = fmt::format("stopping after {} errors", limits::kErrors);
    if (diagnostic.notes.empty() || diagnostic.notes.back().message != last_words) {
      diagnostic.notes.push_back({Location::kNowhere, std::move(last_words)});
    }
  }
  all_.push_back(std::move(diagnostic));
}

void Diagnostics::fail_on_errors() const {
  if (!has_errors()) return;
  Failure failure(all_.front());
  failure.others.assign(all_.begin() + 1, all_.end());
  throw Failure(std::move(failure));
}

bool Diagnostics::is_full() const { return error_count_ >= limits::kErrors; }

}  // namespace tablewright
