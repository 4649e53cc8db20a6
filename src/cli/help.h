#pragma once

#include <string>

namespace tablewright {

std::string help_text();
std::string version_text();

}  // namespace tablewright
