#include "model/instructions/generic_opcodes.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include <system_error>

#include "base/limits.h"
#include "base/system/files.h"
#include "records/record_set.h"

namespace tablewright {

std::string generic_opcode_path(const RecordSet& records, const Record& generic) {
  const std::string_view file = records.sources.position(generic.where).file->path;
  return fmt::format("{}../Support/TargetOpcodes.def", file.substr(0, file.rfind('/') + 1));
}

std::optional<std::vector<std::string>> read_generic_opcodes(const std::string& path) {
  std::string text;
  try {
    text = read_file(path, limits::kFileBytes);
  } catch (const std::system_error&) {
    return std::nullopt;
  }
  std::vector<std::string> names;
  for (absl::string_view line : absl::StrSplit(text, '\n')) {
    line = absl::StripLeadingAsciiWhitespace(line);
    if (absl::ConsumePrefix(&line, "HANDLE_TARGET_OPCODE(")) {
      names.emplace_back(absl::StripAsciiWhitespace(line.substr(0, line.find(')'))));
    }
  }
  return names;
}

}  // namespace tablewright
