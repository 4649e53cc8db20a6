#include "base/diagnostics.h"

#include "base/limits.h"

namespace tablewright {

void fail(Diagnostic diagnostic) { throw Failure(std::move(diagnostic)); }

void Diagnostics::report(Diagnostic diagnostic) {
  if (is_full()) return;
  if (diagnostic.severity == Severity::kError && ++error_count_ == limits::kErrors) {
    diagnostic.note(Location::kNowhere, "stopping after {} errors", limits::kErrors);
  }
  all_.push_back(std::move(diagnostic));
}

bool Diagnostics::is_full() const { return error_count_ >= limits::kErrors; }

}  // namespace tablewright
