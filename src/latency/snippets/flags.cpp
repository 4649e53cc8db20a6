#include "latency/snippets/flags.h"

#include <absl/strings/str_split.h>

#include "command/lookup.h"
#include "model/registers/registers.h"
#include "model/target.h"

namespace tablewright::snippet_flags {
namespace {

const Register& find_register(const Registers& registers, std::string_view name) {
  if (const Register* found = registers.find(name)) return *found;
  if (const Register* found = registers.find_by_assembly_name(name)) return *found;
  std::vector<std::string_view> names;
  for (const Register& it : registers.all()) names.push_back(it.name);
  fail(Location::kNowhere, "unknown-register", "--forbid names '{}', which is no register{}", name,
       suggestions(name, names));
}

}  // namespace

SnippetOptions read(const Target& target, const FlagValues& flags) {
  SnippetOptions options{.seed = flags.number(kSeed), .all_paths = flags.is_on(kAllPaths)};
  for (const std::string& list : flags.all(kForbid)) {
    const std::vector<std::string> names = absl::StrSplit(list, ',', absl::SkipEmpty());
    for (const std::string& name : names) {
      options.forbidden.push_back(&find_register(target.part<Registers>(), name));
    }
  }
  return options;
}

}  // namespace tablewright::snippet_flags
