#include "cli/include_folders.h"

#include <filesystem>

#include "base/system/files.h"

namespace tablewright {

std::string own_include_folder() {
  return std::filesystem::path(this_program()).parent_path().parent_path() / "include";
}

std::vector<std::string> usual_include_folders(const std::string& root) {
  namespace fs = std::filesystem;
  const fs::path home = fs::path(root).parent_path();
  std::error_code ignored;
  for (fs::path folder = fs::weakly_canonical(fs::absolute(root, ignored), ignored);
       folder.has_relative_path(); folder = folder.parent_path()) {
    if (fs::exists(folder / "include/llvm/Target/Target.td", ignored)) {
      return {home, folder / "include", folder / "lib/Target"};
    }
  }
  return {home, INSTALLED_LLVM_INCLUDES};
}

}  // namespace tablewright
