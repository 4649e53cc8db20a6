// How the tables of options hold names and prefixes.
#pragma once

#include <string>
#include <unordered_map>

#include "base/code_writer.h"
#include "model/tables/tool_options.h"

namespace tablewright {

struct Job;

/// The first two arguments of `OPTION` for each group and option: its prefixes and its spelling.
using OptionNames = std::unordered_map<const Record*, std::string>;

/// Writes the sections that those arguments refer to.
OptionNames print_option_names_19(const ToolOptions& tool, const Job& job, CodeWriter& out);

}  // namespace tablewright
