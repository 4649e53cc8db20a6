#include "base/system/descriptors.h"

#include <fcntl.h>
#include <unistd.h>

#include <utility>

namespace tablewright {

OpenFile::OpenFile(const std::string& path, int flags)
    : descriptor_(checked(open(path.c_str(), flags | O_CLOEXEC))) {}

OpenFile::~OpenFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

void OpenFile::finish_writing() { checked(close(std::exchange(descriptor_, -1))); }

void write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const auto count = checked(write(descriptor, text.data(), text.size()));
    text.remove_prefix(static_cast<std::size_t>(count));
  }
}

}  // namespace tablewright
