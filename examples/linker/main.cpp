// fixup RELOCATION WORD PLACE TARGET [thumb]: prints the word with the relocation applied.
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "fixups.h"

namespace {

template <typename Number>
bool read_hex(std::string_view text, Number& number) {
  if (text.starts_with("0x")) text.remove_prefix(2);
  const auto [end, problem] = std::from_chars(text.begin(), text.end(), number, 16);
  return problem == std::errc() && end == text.end();
}

const fixups::Relocation* find_relocation(std::string_view name) {
  for (const fixups::Relocation& each : fixups::kRelocations) {
    if (each.name == name) return &each;
  }
  return nullptr;
}

}  // namespace

int main(int argc, char** argv) {
  const std::span words(argv, argc);
  fixups::Site site{};
  site.target_is_thumb = argc == 6 && std::string_view(words[5]) == "thumb";
  const fixups::Relocation* relocation =
      argc == 5 || site.target_is_thumb ? find_relocation(words[1]) : nullptr;
  if (relocation == nullptr || !read_hex(words[2], site.word) || !read_hex(words[3], site.place) ||
      !read_hex(words[4], site.target)) {
    std::puts("usage: fixup RELOCATION WORD PLACE TARGET [thumb], with hexadecimal numbers");
    return 2;
  }
  const fixups::Patched patched = relocation->apply(site);
  if (!patched) {
    std::puts("does not fit");
    return EXIT_FAILURE;
  }
  std::printf("%08x\n", *patched);
  return EXIT_SUCCESS;
}
