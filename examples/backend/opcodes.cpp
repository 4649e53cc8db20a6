// Uses a table that tablewright_generate made.
#include <cstdint>
#include <cstdio>

#define GET_INSTRINFO_ENUM
#include "WrenGenInstrInfo.inc"

int main() { std::printf("ADD has opcode %d\n", llvm::Wren::ADD); }
