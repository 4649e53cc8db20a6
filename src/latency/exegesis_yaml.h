// The YAML that `llvm-exegesis` writes, and reads for `-mode=analysis`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "latency/snippet.h"

namespace tablewright {

/// What a document says besides the snippet. The defaults suit one that has not been run.
struct ExegesisRun {
  std::string_view triple;
  std::string_view cpu = "generic";
  /// How many instructions are timed at once.
  unsigned min_instructions = 10000;
  /// For one round of the whole snippet. The document also gives it divided among the links.
  std::optional<double> cycles = {};
  /// Why a run has no `cycles`.
  std::string_view error = {};
  /// Of one round. The analysis disassembles it to name the snippet.
  std::span<const std::uint8_t> code = {};
};

/// Appends one document, from "---" to "...".
void append_exegesis_document(const Snippet& snippet, const ExegesisRun& run, std::string& out);

}  // namespace tablewright
