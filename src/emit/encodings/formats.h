// The formats of `tablewright encodings`. Each gives a whole file, and none can fail.
#pragma once

#include <string>

namespace tablewright {

struct EncodingsPlan;

std::string print_cpp(const EncodingsPlan& plan);
std::string print_c(const EncodingsPlan& plan);
std::string print_rust(const EncodingsPlan& plan);
std::string print_json(const EncodingsPlan& plan);

}  // namespace tablewright
