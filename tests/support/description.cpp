#include "support/description.h"

#include <stdexcept>

#include "base/diagnostic_text.h"
#include "base/system/threads.h"
#include "cli/common/inputs.h"
#include "support/places.h"

namespace tablewright::test {

Description::Description(std::string text, std::vector<std::string> include_folders,
                         Meanings meanings) {
  include_folders.push_back(llvm_include_folder());
  include_folders.push_back(project_root() + "/include");
  const LoadOptions options{
      .path = "test.td",
      .text = std::move(text),
      .include_folders = std::move(include_folders),
      .name_companion = meanings == Meanings::kRead ? meanings_file : nullptr};
  run_on_large_stack([&] { records_ = load(options, diagnostics_); });
}

const RecordSet& Description::records() const {
  if (diagnostics_.has_errors()) throw std::runtime_error(messages());
  return *records_;
}

const Record& Description::record(std::string_view name) const {
  const Record* found = records().find_record(name);
  if (found == nullptr) throw std::runtime_error(fmt::format("no record is named '{}'", name));
  return *found;
}

std::string Description::messages() const {
  std::string text;
  for (const Diagnostic& each : diagnostics_.all()) text += render(each, records_->sources, false);
  return text;
}

}  // namespace tablewright::test
