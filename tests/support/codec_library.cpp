#include "support/codec_library.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <utility>

#include "support/places.h"

namespace tablewright::test {

CodecLibrary::CodecLibrary(std::string root, std::vector<std::string> machine,
                           const std::vector<std::string>& choice, std::string name)
    : root_(std::move(root)), machine_(std::move(machine)), name_(std::move(name)) {
  std::vector<std::string> arguments = choice;
  arguments.push_back("--name=" + name_);
  const RunResult generated = run_tablewright("codec", arguments);
  EXPECT_EQ(generated.status, 0) << generated.err;
}

RunResult CodecLibrary::run_tablewright(const std::string& command,
                                        std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), machine_.begin(), machine_.end());
  if (llvm_checkout().empty() || !root_.starts_with(llvm_checkout())) {
    arguments.insert(arguments.begin(), {"-I", llvm_include_folder()});
  }
  arguments.insert(arguments.begin(), {command, root_});
  return folder_.run(tablewright_program(), std::move(arguments));
}

RunResult CodecLibrary::compile(const std::string& compiler,
                                std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), {"-xc", "-std=c99", "-I.", "-Wall", "-Wextra", "-Wpedantic",
                                       "-Wshadow", "-Werror"});
  return folder_.run(compiler, std::move(arguments));
}

RunResult CodecLibrary::build_and_run(const std::string& path,
                                      const std::vector<std::string>& arguments) const {
  const auto sanitized = [&](std::vector<std::string> more) {
    more.insert(more.begin(), {"-fsanitize=address,undefined", "-fno-sanitize-recover=all"});
    const RunResult built = compile("gcc", std::move(more));
    EXPECT_EQ(built.status, 0) << built.err;
  };
  if (!std::filesystem::exists(folder_.path("library.o"))) {
    sanitized({"-Wconversion", "-c", name_ + ".c", "-o", "library.o"});
  }
  const std::string program = folder_.path(std::filesystem::path(path).stem().string());
  if (!std::filesystem::exists(program)) sanitized({path, "-xnone", "library.o", "-o", program});
  return folder_.run(program, arguments);
}

RunResult CodecLibrary::run(const std::string& source,
                            const std::vector<std::string>& arguments) const {
  return build_and_run(project_root() + "/" + source, arguments);
}

std::string CodecLibrary::check(std::string_view statements) const {
  constexpr std::string_view kProgram = R"(#include <stdio.h>
#include <string.h>
#include "{}.h"
#define CHECK(test) (void)((test) || puts(#test))
int main(void) {{
{}
  puts("done");
}}
)";
  std::filesystem::remove(folder_.path("check"));
  const RunResult result =
      build_and_run(folder_.write("check.c", fmt::format(kProgram, name_, statements)), {});
  return result.out == "done\n" ? result.err : "failed:\n" + result.out + result.err;
}

std::string CodecLibrary::disassemble(std::string_view code) const {
  const RunResult result = run("examples/codec/disassemble.c", {folder_.write("code", code)});
  EXPECT_EQ(result.status, 0) << result.err;
  return result.out;
}

std::string CodecLibrary::decode(std::string_view code) const {
  const RunResult result = run_tablewright("decode", {"--input", folder_.write("code", code)});
  EXPECT_EQ(result.status, 0) << result.err;
  return result.out;
}

}  // namespace tablewright::test
