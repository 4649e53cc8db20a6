// The stages that are fuzzed. Each takes any bytes as a description, and gives what is wrong with
// Tablewright's answer, or the empty string. A crash or a hang is for the fuzzer to notice.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tablewright::test {

std::string run_lexer(std::string_view text);
std::string run_parser(std::string_view text);
/// It also dumps the records.
std::string run_evaluator(std::string_view text);
/// Runs each generator whose name, such as "-gen-emitter", stands anywhere in the text.
std::string run_generators(std::string_view text, const std::vector<std::string>& include_folders);

}  // namespace tablewright::test
