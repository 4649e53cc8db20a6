// The release must be known before evaluation, whose rules depend on it, so this reads text and not
// records. A stated version wins. A tree of .td files alone is judged by what it defines.
#include "syntax/find_release.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <filesystem>
#include <system_error>

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/system/files.h"

namespace tablewright {
namespace {

constexpr std::string_view kTargetFile = "llvm/Target/Target.td";
constexpr std::string_view kOpcodesFile = "llvm/Target/GenericOpcodes.td";
constexpr std::string_view kConfigFile = "llvm/Config/llvm-config.h";
/// From a source tree's include folder. The second has the version before release 19.
constexpr std::array kVersionFiles{"../../cmake/Modules/LLVMVersion.cmake", "../CMakeLists.txt"};

/// Records and classes that came with a release, each from a change of its own. Forks back-port
/// some and remove others, so a release is reached by having most of its signs.
struct Signs {
  unsigned release;
  std::initializer_list<std::string_view> names;
};

const Signs kSigns[]{
    // Any real Target.td has these, and a stand-in for one seldom does.
    {18, {"COPY_TO_REGCLASS", "REG_SEQUENCE", "StandardPseudoInstruction"}},
    {19, {"G_TRAP", "G_SCMP", "G_VSCALE", "CONVERGENCECTRL_ENTRY", "SubRegRange"}},
    {20, {"FAKE_USE", "INIT_UNDEF", "G_ABDS", "G_FSINCOS", "G_STEP_VECTOR"}},
    {21, {"G_GET_ROUNDING", "G_FMINIMUMNUM", "G_ATOMICRMW_FMAXIMUM", "G_TRUNC_SSAT_S"}},
    {22, {"RegClassByHwMode", "HwModePredicateProlog", "COPY_LANEMASK", "RELOC_NONE", "G_FMODF"}},
    {24, {"G_CTLS", "RegisterByHwMode", "InlineBehavior", "G_CLMUL", "G_MEMSET_INLINE"}},
};

std::string path_in(const std::string& folder, std::string_view file) {
  return std::filesystem::path(folder) / file;
}

bool has_file(const std::string& folder, std::string_view file) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path_in(folder, file), ignored);
}

bool has_target(const std::string& folder) { return has_file(folder, kTargetFile); }

std::string text_of_witness(const std::string& path) try {
  return read_file(path, limits::kFileBytes);
} catch (const std::system_error& cause) {
  fail(Location::kNowhere, "unreadable-file",
       "cannot read '{}', which tells LLVM's release: {}; --llvm-release can tell it instead", path,
       cause.code().message());
}

Release supported(unsigned number, std::string_view finding, const std::string& path,
                  std::string_view mark, SourceFiles& sources) {
  if (const std::optional<Release> release = release_numbered(number)) return *release;
  const SourceFile& file = sources.open(path);
  fail(file.start + file.text.find(mark), "unsupported-release", "{}; {}", finding,
       advice_for_unsupported(number));
}

/// Both CMake and the preprocessor put the number after the name and a blank.
std::optional<FoundRelease> stated_release(const std::string& folder, std::string_view file,
                                           SourceFiles& sources) {
  constexpr std::string_view kName = "LLVM_VERSION_MAJOR ";
  if (!has_file(folder, file)) return std::nullopt;
  const std::string path = path_in(folder, file);
  const std::string text = text_of_witness(path);
  for (std::size_t at = text.find(kName); at != std::string::npos; at = text.find(kName, at + 1)) {
    const std::size_t digits =
        std::min(text.find_first_not_of(' ', at + kName.size()), text.size());
    unsigned number = 0;
    const auto [end, fault] = std::from_chars(&text[digits], text.data() + text.size(), number);
    if (fault != std::errc()) continue;
    const std::string finding = fmt::format("this is LLVM {}", number);
    return FoundRelease{supported(number, finding, path, {&text[at], end}, sources), {path}};
  }
  return std::nullopt;
}

/// Adds the name of each `def` and `class` that starts a line.
void add_defined_names(std::string_view text, absl::flat_hash_set<std::string_view>& names) {
  const auto is_in_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  for (std::size_t at = 0; at < text.size(); at = text.find('\n', at)) {
    at = std::min(text.find_first_not_of(" \t\n", at), text.size());
    for (const std::string_view keyword : {"def ", "class "}) {
      if (!text.substr(at).starts_with(keyword)) continue;
      const std::string_view rest = text.substr(at + keyword.size());
      names.emplace(rest.begin(), std::ranges::find_if_not(rest, is_in_name));
    }
  }
}

FoundRelease release_by_signs(std::span<const std::string> folders, SourceFiles& sources) {
  std::vector<std::string> paths;
  for (const std::string_view file : {kTargetFile, kOpcodesFile}) {
    const auto first =
        std::ranges::find_if(folders, [&](const std::string& it) { return has_file(it, file); });
    if (first == folders.end()) return {};
    paths.push_back(path_in(*first, file));
  }
  std::string text;
  for (const std::string& path : paths) text += text_of_witness(path) + '\n';
  absl::flat_hash_set<std::string_view> defined;
  add_defined_names(text, defined);
  const auto count = [&](const Signs& signs) -> std::size_t {
    return std::ranges::count_if(signs.names, [&](auto name) { return defined.contains(name); });
  };
  const auto* unreached = std::ranges::find_if(
      kSigns, [&](const Signs& signs) { return 2 * count(signs) <= signs.names.size(); });
  if (unreached == std::begin(kSigns)) return {kDefaultRelease, paths};

  const Signs& reached = unreached[-1];
  unsigned number = reached.release;
  std::string_view age = "of LLVM 18 or older";
  // Nobody has back-ports of most of the development tree, but 23 may have most of it.
  if (unreached == std::end(kSigns) && count(reached) < reached.names.size()) {
    --number;
    age = "newer than LLVM 22's, and older than the development tree's";
  }
  const std::string finding = fmt::format("the records in this file are {}", age);
  return {supported(number, finding, paths.front(), "", sources), paths};
}

}  // namespace

std::optional<std::filesystem::path> enclosing_checkout(const std::string& file) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  for (fs::path folder = fs::weakly_canonical(fs::absolute(file, ignored), ignored);
       folder.has_relative_path(); folder = folder.parent_path()) {
    if (has_target(folder / "include")) return folder;
  }
  return std::nullopt;
}

FoundRelease find_release(const SourceFile& root, std::span<const std::string> include_folders,
                          SourceFiles& sources) {
  std::vector<std::string> folders(include_folders.begin(), include_folders.end());
  if (std::ranges::none_of(folders, has_target) && root.path != kStandardInputPath) {
    const auto checkout = enclosing_checkout(std::string(root.path));
    if (checkout) folders.push_back(*checkout / "include");
  }
  const auto home = std::ranges::find_if(folders, has_target);
  if (home != folders.end()) {
    if (auto installed = stated_release(*home, kConfigFile, sources)) return *installed;
    for (const char* file : kVersionFiles) {
      if (auto checked_out = stated_release(*home, file, sources)) return *checked_out;
    }
  }
  // A build's own include folder. One with a Target.td is another LLVM's.
  for (const std::string& folder : folders) {
    if (has_target(folder)) continue;
    if (auto configured = stated_release(folder, kConfigFile, sources)) return *configured;
  }
  return release_by_signs(folders, sources);
}

}  // namespace tablewright
