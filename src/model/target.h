#pragma once

namespace tablewright {

class RecordSet;

/// The machine that a description defines. Each part is built on first use, and then shared.
class Target {
 public:
  explicit Target(const RecordSet& records) : records_(records) {}

  const RecordSet& records() const { return records_; }

 private:
  const RecordSet& records_;
};

}  // namespace tablewright
