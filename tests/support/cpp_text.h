#pragma once

#include <string>
#include <string_view>

namespace tablewright::test {

/// Generated C++ without what is ours to choose: comments, white space and the messages of
/// `llvm_unreachable`. There is a line for each statement, so that a difference can be shown.
std::string significant_cpp(std::string_view code);

}  // namespace tablewright::test
