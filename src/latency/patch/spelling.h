// New statements of a model, in the style of LLVM's own.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "latency/judging/figures.h"

namespace tablewright {

/// "[Port0, Port5]"
std::string resources_text(const WriteFigures& write);
/// "[1, 2]"
std::string cycles_text(const WriteFigures& write);
/// "!add(Model.LoadLatency, 3)" if the model has a name for `load_cycles`, and otherwise a number.
std::string latency_text(std::int64_t latency, std::int64_t load_cycles,
                         const ProcessorModel& model);
/// A `def` that starts with `head`, and has a `let` for each figure that is not the default.
std::string with_write_body(const std::string& head, const WriteFigures& write,
                            std::string_view latency, std::size_t column);

/// With commas between them, in lines that all start at `column`.
std::string filled_lines(std::span<const std::string> items, std::size_t column);

/// Strings for `instregex` that together match these names and no others.
std::vector<std::string> patterns_for(std::span<const std::string_view> names);

/// An `InstRW` that names the instructions, unless patterns take fewer lines.
std::string rule_text(std::span<const std::string> reads_and_writes,
                      std::span<const std::string_view> instructions);

}  // namespace tablewright
