// The decoder picks a table by the opcode map and the context, and a decision in it by the opcode.
// The decision says which part of the ModR/M byte then indexes a run of instructions.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "emit/disassembler/x86/contexts.h"
#include "model/x86/instructions.h"

namespace tablewright::x86 {

/// An instruction's opcode in the `InstructionSet`. 0 stands for no instruction.
using InstructionId = std::uint16_t;

struct Cell {
  Map map;
  ContextId context;
  std::uint8_t opcode;

  auto operator<=>(const Cell&) const = default;
};

struct Decision {
  Cell cell;
  /// The enumerator for how ModR/M indexes the run.
  std::string_view split;
  /// Of the run, in `Decisions::runs`.
  unsigned offset;
};

struct Decisions {
  /// In order of cell, and only for cells that have an instruction.
  std::vector<Decision> all;
  /// Each distinct run once, after the one that says "no instruction".
  std::vector<InstructionId> runs;

  std::span<const Decision> row(Map map, ContextId context) const;
};

/// Throws a `Failure` if instructions of one context have the same bytes.
Decisions plan_decisions(const Target& target, const Contexts& contexts);

/// The rows of the last maps, which are mostly empty or alike.
struct SharedRows {
  /// Each distinct one, in the order of first use.
  std::vector<std::span<const Decision>> rows;
  /// By map and context. There are too few of those to outgrow 16 bits.
  std::vector<std::vector<unsigned>> indices;
};

SharedRows share_rows(const Decisions& decisions, const Contexts& contexts, unsigned first_map);

}  // namespace tablewright::x86
