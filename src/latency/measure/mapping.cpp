#include "latency/measure/mapping.h"

#include <sys/mman.h>

#include <cerrno>
#include <cstring>

#include "base/diagnostics.h"

namespace tablewright {

Mapping::Mapping(std::size_t size, Sharing sharing, std::uintptr_t address) : size_(size) {
  // Without MAP_FIXED the address is a wish, which cannot replace what is already there.
  void* const wanted = reinterpret_cast<void*>(address);  // NOLINT(performance-no-int-to-ptr)
  start_ = mmap(wanted, size, PROT_READ | PROT_WRITE,
                MAP_ANONYMOUS | (sharing == Sharing::kPrivate ? MAP_PRIVATE : MAP_SHARED), -1, 0);
  if (start_ == MAP_FAILED) fail_in_system("map memory");
  if (wanted != nullptr && start_ != wanted) {
    munmap(start_, size);
    errno = EEXIST;
    fail_in_system("map scratch memory at its address");
  }
}

Mapping::~Mapping() { munmap(start_, size_); }

void Mapping::make_executable() {
  if (mprotect(start_, size_, PROT_READ | PROT_EXEC) != 0) fail_in_system("make code executable");
}

void fail_in_system(const char* deed) {
  fail(Location::kNowhere, "cannot-run-snippets", "cannot {}: {}", deed, std::strerror(errno));
}

}  // namespace tablewright
