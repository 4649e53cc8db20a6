#include "eval/description_image.h"

#include <fmt/format.h>

#include <filesystem>
#include <new>
#include <system_error>

#include "base/image_stream.h"
#include "syntax/preprocessor.h"

namespace tablewright {
namespace {

std::uint64_t checksum_of_text(std::string_view text) {
  return checksum_of(std::as_bytes(std::span(text)));
}

std::string image_path(const std::string& folder, const std::filesystem::path& root) {
  constexpr std::size_t kKeptBytes = 200;  // A name has at most 255.
  std::error_code ignored;
  const std::string path = std::filesystem::absolute(root, ignored).lexically_normal();
  const auto whole = static_cast<std::uint32_t>(checksum_of_text(path));
  return std::filesystem::path(folder) /
         fmt::format(".{}.{:08x}.image", root.filename().string().substr(0, kKeptBytes), whole);
}

void save_warnings(ImageWriter& image, std::span<const Diagnostic> warnings) {
  image.value(warnings.size());
  for (const Diagnostic& warning : warnings) {
    image.value(warning.severity);
    image.text(warning.code);
    image.value(warning.where);
    image.text(warning.message);
    image.value(warning.notes.size());
    for (const Note& note : warning.notes) {
      image.value(note.where);
      image.text(note.message);
    }
  }
}

void repeat_warnings(ImageReader& image, Diagnostics& diagnostics) {
  for (auto count = image.value<std::size_t>(); count > 0; --count) {
    Diagnostic warning{.severity = image.value<Severity>(),
                       .code = image.text(),
                       .where = image.value<Location>(),
                       .message = std::string(image.text()),
                       .notes = std::vector<Note>(image.value<std::size_t>())};
    for (Note& note : warning.notes) note = {image.value<Location>(), std::string(image.text())};
    diagnostics.report(std::move(warning));
  }
}

}  // namespace

DescriptionImage::DescriptionImage(RecordSet& set, const LoadOptions& options,
                                   std::span<const std::string> folders, std::string_view program)
    : set_(set),
      folders_(folders),
      path_(image_path(options.image_folder.value_or(""), options.path)),
      // Side files come before the root, and so move every location.
      key_(fmt::format("{}; {}; {}; {}; {} at {}", program, release_number(set.release()),
                       options.warn_on_unused_template_arguments, fmt::join(options.macros, "\n"),
                       checksum_of_text(set.root->text), static_cast<std::uint32_t>(set.start()))),
      first_include_(set.sources.files().size()) {}

bool DescriptionImage::reopen_includes(ImageReader& image) try {
  for (auto count = image.value<std::size_t>(); count > 0; --count) {
    const std::string_view name = image.text();
    const auto where = image.value<Location>();
    const std::optional<std::string> path = find_included_file(folders_, name, set_.sources);
    if (!path) return false;
    const SourceFile& file = set_.sources.open(*path, where, name);
    if (checksum_of_text(file.text) != image.value<std::uint64_t>()) return false;
  }
  return true;
} catch (const std::system_error&) {
  return false;  // Evaluation will say so, in its place.
} catch (const std::bad_alloc&) {
  return false;
}

bool DescriptionImage::map(Diagnostics& diagnostics) {
  MappedFile file(path_);
  std::optional<ImageReader> image = ImageReader::of(file.bytes());
  if (!image || image->text() != key_) return false;
  if (!reopen_includes(*image)) {
    set_.sources.close_from(first_include_);
    return false;
  }
  set_.map(*image, std::move(file));
  repeat_warnings(*image, diagnostics);
  return true;
}

void DescriptionImage::save(CacheClaim& claim, std::span<const Diagnostic> warnings) try {
  ImageWriter image([&](std::span<const std::byte> bytes) { claim.append(bytes); });
  image.text(key_);
  const std::deque<SourceFile>& files = set_.sources.files();
  image.value(files.size() - first_include_);
  for (const SourceFile& file : files | std::views::drop(first_include_)) {
    image.text(file.included_as);
    image.value(file.included_at);
    image.value(checksum_of_text(file.text));
  }
  set_.save(image);
  save_warnings(image, warnings);
  image.finish();
  claim.publish();
} catch (const std::system_error&) {
  return;  // The job needs no image.
} catch (const std::bad_alloc&) {
  return;
}

}  // namespace tablewright
