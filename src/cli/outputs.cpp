#include "cli/outputs.h"

#include <filesystem>
#include <system_error>

#include "base/diagnostics.h"
#include "cli/file_ledger.h"

namespace tablewright {
namespace {

[[noreturn]] void fail_to_write(const std::string& path, const std::system_error& cause) {
  fail(Location::kNowhere, "cannot-write", "cannot write '{}': {}", path, cause.code().message());
}

bool is_standard_output(std::string_view path) {
  return path == kStandardStream || path == kStandardOutputFile;
}

}  // namespace

void print_output(std::string_view text, const Console& console) {
  try {
    console.write_output(text);
  } catch (const std::system_error& cause) {
    fail(Location::kNowhere, "cannot-write", "cannot write to standard output: {}",
         cause.code().message());
  }
}

void require_writable(const std::string& path) {
  try {
    if (!is_standard_output(path)) check_replaceable(path);
  } catch (const std::system_error& cause) {
    fail_to_write(path, cause);
  }
}

void Delivery::add(const std::string& path, std::string_view text, const Console& console) {
  if (is_standard_output(path)) return print_output(text, console);
  try {
    files_.add(path, text);
  } catch (const std::system_error& cause) {
    fail_to_write(path, cause);
  }
}

void Delivery::complete(const FileLedger& ledger) {
  ledger.refuse_clashes();
  try {
    files_.commit();
  } catch (const std::filesystem::filesystem_error& cause) {
    fail_to_write(cause.path1(), cause);
  }
}

}  // namespace tablewright
