// A file that the first of many processes makes, and that the others then map.
//
// The maker writes to a second name, and holds a lock on that file from before it starts work until
// it has renamed it. The kernel drops the lock however the maker ends, and the next one takes over
// what it left. Either file may be deleted at any moment. Readers must check what they find.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace tablewright {

struct Unmap {
  void operator()(std::byte* start) const;
  std::size_t bytes;
};

/// What is written to it stays in this process.
class MappedFile {
 public:
  /// It has no bytes.
  MappedFile() = default;
  /// Nor has this, if the file cannot be read, or is another user's.
  explicit MappedFile(const std::string& path);

  std::span<std::byte> bytes() const { return {start_.get(), start_.get_deleter().bytes}; }

 private:
  std::unique_ptr<std::byte, Unmap> start_{nullptr, {0}};
};

/// One process's try at being the maker of a file.
class CacheClaim {
 public:
  enum class State : std::uint8_t { kOurs, kTaken, kImpossible };

  explicit CacheClaim(const std::string& path);
  CacheClaim(const CacheClaim&) = delete;
  CacheClaim& operator=(const CacheClaim&) = delete;
  ~CacheClaim();

  State state() const { return state_; }
  /// For a claim that is taken. False if it still is after that long.
  bool wait(std::chrono::milliseconds patience) const;

  // For one that is ours. They throw `std::system_error`.
  /// The file may have a tenth of the disk's free space, since others need the rest more.
  void append(std::span<const std::byte> bytes);
  void publish();

 private:
  State take();
  bool is_still_named() const;

  std::string path_;
  std::string draft_path_;
  int descriptor_ = -1;
  std::uintmax_t room_ = 0;
  State state_;
};

/// Differs for each build of the running program. Nothing if the host does not tell.
std::optional<std::string> identity_of_program();

}  // namespace tablewright
