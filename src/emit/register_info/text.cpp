#include "emit/register_info/text.h"

#include <ranges>

namespace tablewright {
namespace {

/// Tables have millions of these, which is too many for `fmt::format`.
void append_hex(std::string& text, std::uint64_t value, unsigned width, const char* digits) {
  text += "0x";
  for (unsigned shift = width; shift > 0; shift -= 4) text += digits[value >> (shift - 4) & 15];
}

}  // namespace

void write_bits(CodeWriter& out, const BitSet& bits, unsigned count, unsigned width) {
  std::string text;
  write_items(
      out, std::views::iota(0U, (count + width - 1) / width), [&](unsigned i) -> std::string_view {
        text.clear();
        append_hex(text, bits.word(i * width / 64) >> i * width % 64, width, "0123456789abcdef");
        return text;
      });
}

std::string lanes_text(LaneMask lanes) {
  std::string text = "LaneBitmask(";
  append_hex(text, lanes, 64, "0123456789ABCDEF");
  return text += ')';
}

}  // namespace tablewright
