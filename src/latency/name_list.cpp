#include "latency/name_list.h"

#include <absl/strings/str_split.h>

#include <algorithm>

#include "base/system/files.h"

namespace tablewright {

NameList::NameList(const char* globs) {
  for (const auto word : absl::StrSplit(globs, ' ', absl::SkipEmpty())) {
    globs_.push_back({std::string(word), std::min(word.find_first_of("*?["), word.size())});
  }
}

bool NameList::contains(std::string_view name) const { return find(name) < size(); }

std::size_t NameList::find(std::string_view name) const {
  const auto matches = [&](const Glob& glob) {
    if (glob.literal_length == glob.text.size()) return name == glob.text;
    // The literal start settles most names, which spares a copy and a call.
    const std::string_view text = glob.text;
    return name.starts_with(text.substr(0, glob.literal_length)) &&
           (text.substr(glob.literal_length) == "*" ||
            matches_glob(glob.text.c_str(), std::string(name).c_str()));
  };
  return std::ranges::find_if(globs_, matches) - globs_.begin();
}

}  // namespace tablewright
