
#include "base/diagnostics.h"
#include "command/command.h"
#include "command/lookup.h"
#include "emit/encodings/generate.h"
#include "emit/encodings/user_text.h"
#include "explore/line_diff.h"

namespace tablewright {
namespace {

constexpr Flag kCheck{
    .name = "check",
    .help = "Compare with this file; if it is stale, show the difference and exit 1"};

Answer check(const std::string& path, std::string_view fresh) {
  const std::string hunks = line_diff(split_lines(read_user_file(path)), split_lines(fresh));
  if (hunks.empty()) return {};
  return {.text = fmt::format("'{0}' is stale; to renew it, give -o in place of --check\n"
                              "--- {0}\n+++ {0}\t(from the description)\n{1}",
                              path, hunks),
          .is_negative = true};
}

Answer run(const Query& query) {
  std::string text =
      generate_encodings(query.target, query.arguments, query.flags, query.diagnostics);
  if (!query.flags.has(kCheck)) return {std::move(text)};
  return check(std::string(query.flags.text(kCheck)), text);
}

}  // namespace

extern const Command kEncodingsCommand{
    .name = "encodings",
    .help = "Write the opcodes and masks of chosen instructions as C++, C, Rust or JSON",
    .run = run,
    .flags = {&encodings_flags::kClass, &encodings_flags::kWhere, &encodings_flags::kList,
              &encodings_flags::kGroup, &encodings_flags::kFormat, &kEndianFlag, &kCheck},
    .arguments = {
        .name = "NAME...", .help = "Instructions, by name or by glob", .most = kAnyCount}};

}  // namespace tablewright
