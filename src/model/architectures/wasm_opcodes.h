#pragma once

#include <map>
#include <optional>

namespace tablewright {

class Target;
struct Instruction;
struct Record;

struct WasmOpcode {
  /// A byte, or 0 for none.
  unsigned prefix;
  unsigned number;
};

/// Whether it is one of WebAssembly's instructions, and its `Inst` says that it has no opcode.
bool lacks_wasm_opcode(const Record& instruction);
/// Nothing if it has none. Throws a `Failure`.
std::optional<WasmOpcode> wasm_opcode_of(const Record& instruction);

/// A part of `Target`: what each of WebAssembly's opcodes decodes to. That is an instruction on the
/// stack, never its twin on registers, which only the code generator uses.
struct WasmOpcodes {
  using Page = std::map<unsigned, const Instruction*>;

  explicit WasmOpcodes(const Target& target);

  /// By prefix byte, with 0 for no prefix, and then by the number that follows it.
  std::map<unsigned, Page> pages;
};

}  // namespace tablewright
