// What every section of -gen-instr-info's file is about, and the namespaces around the sections.
#pragma once

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "base/release.h"
#include "emit/cpp/frames.h"
#include "model/instructions/instruction.h"

namespace tablewright::instr_info {

struct Subject {
  Release release;
  /// The start of the names of tables and classes.
  std::string_view target;
  /// Of the opcodes. Mostly the same as `target`.
  std::string_view name_space;
  /// By opcode.
  std::span<const Instruction> instructions;

  std::string opcode_scope() const { return "llvm::" + std::string(name_space); }
  std::string mc_scope() const { return "llvm::" + std::string(target) + "_MC"; }
  /// In the parameters and tables of generated functions.
  std::string_view opcode_type() const {
    constexpr TextByRelease kType{{kLlvm22, "uint16_t"}, {kNewestLlvm, "uint32_t"}};
    return kType[release];
  }
};

/// A nested namespace, whose levels open one by one in the releases of `stepwise`.
class Scope : Frame {
 public:
  Scope(CodeWriter& out, const Subject& subject, const std::string& name,
        Releases stepwise = until(kLlvm19))
      : Scope(out, name,
              "namespace " +
                  (stepwise.has(subject.release)
                       ? absl::StrReplaceAll(name, {{"::", " { namespace "}})
                       : name) +
                  " {\n\n") {}

 private:
  Scope(CodeWriter& out, const std::string& name, const std::string& opening)
      : Frame(out, opening,
              fmt::format("\n{} // namespace {}\n",
                          std::string(std::ranges::count(opening, '{'), '}'), name)) {}
};

}  // namespace tablewright::instr_info
