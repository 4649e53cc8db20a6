#pragma once

#include <map>

namespace tablewright {

class Target;
struct Instruction;

/// A part of `Target`: what each of WebAssembly's opcodes decodes to. That is an instruction on the
/// stack, never its twin on registers, which only the code generator uses.
struct WasmOpcodes {
  using Page = std::map<unsigned, const Instruction*>;

  explicit WasmOpcodes(const Target& target);

  /// By prefix byte, with 0 for no prefix, and then by the number that follows it.
  std::map<unsigned, Page> pages;
};

}  // namespace tablewright
