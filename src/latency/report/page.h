// The page that `measure --html` writes. Its markup, style and scripts are the files in `page/`.
#pragma once

#include <string>

namespace tablewright {

class SourceFiles;
struct Sweep;

/// One document that needs no other file, and names no folder of this machine.
std::string page_text(const Sweep& sweep, const SourceFiles& sources);

}  // namespace tablewright
