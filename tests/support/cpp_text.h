#pragma once

#include <string>
#include <string_view>

namespace tablewright::test {

/// Generated C++ without what is ours to choose: comments, white space that neither parts two words
/// nor ends a directive, the messages of assertions, and the bodies of the routines in
/// own-routines.txt, apart from the tables in them. There is a line for each statement, so that a
/// difference can be shown.
std::string significant_cpp(std::string_view code);

}  // namespace tablewright::test
