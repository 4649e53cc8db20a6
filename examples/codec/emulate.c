// Runs a program for Wren, the example instruction set:
//
//     tablewright codec examples/wren/Wren.td --name wren
//     cc -O2 -I. examples/codec/emulate.c wren.c -o emulate
//     ./emulate [-t] [FILE]
//
// FILE is raw code, which is loaded at address 0 and called. Without one, a sample prints
// Fibonacci's numbers. A word that is stored at address -4 is printed, and -t traces each step.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wren.h"

enum { kMemorySize = 1 << 16, kConsole = -4, kWayOut = -8 };

typedef struct Machine {
  uint32_t pc;
  uint32_t registers[16];
  uint8_t memory[kMemorySize];
} Machine;

static void stop(const Machine* machine, const char* why) {
  fprintf(stderr, "at %#" PRIx32 ": %s\n", machine->pc, why);
  exit(1);
}

static uint8_t* bytes_at(Machine* machine, uint32_t address, unsigned size) {
  if (address > kMemorySize - size) stop(machine, "an address is outside the memory");
  return &machine->memory[address];
}

static uint32_t load(Machine* machine, uint32_t address, unsigned size) {
  const uint8_t* bytes = bytes_at(machine, address, size);
  uint32_t value = 0;
  for (unsigned i = 0; i < size; ++i) value |= (uint32_t)bytes[i] << 8 * i;
  return value;
}

static void store(Machine* machine, uint32_t address, unsigned size, uint32_t value) {
  if (address == (uint32_t)kConsole) {
    printf("%" PRId32 "\n", (int32_t)value);
    return;
  }
  uint8_t* bytes = bytes_at(machine, address, size);
  for (unsigned i = 0; i < size; ++i) bytes[i] = (uint8_t)(value >> 8 * i);
}

// Gives the next instruction's address.
static uint32_t execute(Machine* machine, const wren_instruction* instruction) {
  // With registers' contents in place of their numbers, `add` and `addi` are alike.
  uint32_t in[wren_MAX_OPERANDS] = {0};
  for (size_t i = 0; i < instruction->operand_count; ++i) {
    in[i] = (uint32_t)instruction->operands[i];
    if (instruction->types[i].kind == wren_REGISTER) in[i] = machine->registers[in[i]];
  }
  uint32_t* const out = &machine->registers[instruction->operands[0]];
  const uint32_t next = machine->pc + instruction->length;
  uint64_t target = 0;
  wren_branch_target(instruction, machine->pc, &target);

  // clang-format off
  switch (instruction->opcode) {
    case wren_ADD: case wren_ADDI: *out = in[1] + in[2]; break;
    case wren_AND: case wren_ANDI: *out = in[1] & in[2]; break;
    case wren_OR:  case wren_ORI:  *out = in[1] | in[2]; break;
    case wren_XOR: case wren_XORI: *out = in[1] ^ in[2]; break;
    case wren_SLT: case wren_SLTI: *out = (int32_t)in[1] < (int32_t)in[2]; break;
    case wren_SUB:   *out = in[1] - in[2]; break;
    case wren_MUL:   *out = in[1] * in[2]; break;
    case wren_SHL:   *out = in[1] << in[2] % 32; break;
    case wren_SHR:   *out = in[1] >> in[2] % 32; break;
    case wren_MOVHI: *out = in[1] << 16 | (in[0] & 0xffff); break;
    case wren_LDB:   *out = load(machine, in[1] + in[2], 1); break;
    case wren_LDH:   *out = load(machine, in[1] + in[2], 2); break;
    case wren_LDW:   *out = load(machine, in[1] + in[2], 4); break;
    case wren_STB:   store(machine, in[1] + in[2], 1, in[0]); break;
    case wren_STH:   store(machine, in[1] + in[2], 2, in[0]); break;
    case wren_STW:   store(machine, in[1] + in[2], 4, in[0]); break;
    case wren_BEQ:   return in[0] == in[1] ? (uint32_t)target : next;
    case wren_BNE:   return in[0] != in[1] ? (uint32_t)target : next;
    case wren_BLT:   return (int32_t)in[0] < (int32_t)in[1] ? (uint32_t)target : next;
    case wren_BGE:   return (int32_t)in[0] >= (int32_t)in[1] ? (uint32_t)target : next;
    case wren_JAL:   *out = next; return (uint32_t)target;
    case wren_JALR:  *out = next; return in[1] + in[2];
    default:         break;
  }
  // clang-format on
  return next;
}

static void run(Machine* machine, bool traces) {
  machine->registers[wren_SP.id] = kMemorySize;
  machine->registers[wren_LR.id] = (uint32_t)kWayOut;
  while (machine->pc != (uint32_t)kWayOut) {
    wren_instruction instruction;
    const uint8_t* code = bytes_at(machine, machine->pc, wren_MAX_LENGTH);
    if (wren_decode(code, wren_MAX_LENGTH, &instruction) == 0)
      stop(machine, "this is no instruction");
    if (traces) {
      char text[wren_TEXT_SIZE];
      wren_format(&instruction, text, sizeof text);
      printf("%8" PRIx32 ":  %s\n", machine->pc, text);
    }
    machine->pc = execute(machine, &instruction);
    machine->registers[wren_ZERO.id] = 0;
  }
}

static void load_sample(uint8_t* memory) {
  const wren_code sample[] = {
      wren_encode_ADDI(wren_R1, wren_ZERO, 0),
      wren_encode_ADDI(wren_R2, wren_ZERO, 1),
      wren_encode_MOVHI(wren_R4, 1),
      wren_encode_STW(wren_R2, wren_ZERO, kConsole),
      wren_encode_ADD(wren_R2, wren_R1, wren_R2),
      wren_encode_SUB(wren_R1, wren_R2, wren_R1),
      wren_encode_BLT(wren_R2, wren_R4, -12),
      wren_encode_JALR(wren_ZERO, wren_LR, 0),
  };
  for (size_t i = 0; i < sizeof sample / sizeof *sample; ++i)
    memory += wren_store(sample[i], memory);
}

static bool load_file(const char* path, uint8_t* memory) {
  FILE* file = fopen(path, "rb");
  if (file == NULL) return perror(path), false;
  const bool fits = fread(memory, 1, kMemorySize, file) < kMemorySize || getc(file) == EOF;
  if (ferror(file)) return perror(path), false;
  if (!fits) fprintf(stderr, "%s: the memory has only %d bytes\n", path, kMemorySize);
  return fclose(file) == 0 && fits;
}

int main(int argc, char** argv) {
  static Machine machine;
  const bool traces = argc > 1 && strcmp(argv[1], "-t") == 0;
  if (argc > 2 + traces) return fputs("usage: emulate [-t] [FILE]\n", stderr), 2;
  if (argc <= 1 + traces) {
    load_sample(machine.memory);
  } else if (!load_file(argv[argc - 1], machine.memory)) {
    return 1;
  }
  run(&machine, traces);
  return 0;
}
