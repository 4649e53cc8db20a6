// Prints a file of raw code as assembly, for any machine:
//
//     tablewright codec Machine.td --name isa
//     cc -O2 -I. disassemble.c isa.c -o disassemble
//     ./disassemble [-a] FILE
//
// With -a, each line has its address, and a branch or a call its target.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "isa.h"

// Gives the number of bytes that the line stands for.
static size_t print_line(const uint8_t* code, size_t size, uint64_t address, bool has_addresses) {
  isa_instruction instruction;
  size_t length = isa_decode(code, size, &instruction);
  if (has_addresses) printf("%8" PRIx64 ":  ", address);
  if (length != 0) {
    char text[isa_TEXT_SIZE];
    uint64_t target = 0;
    isa_format(&instruction, text, sizeof text);
    fputs(text, stdout);
    if (has_addresses && isa_branch_target(&instruction, address, &target)) {
      printf("  -> %" PRIx64, target);
    }
  } else {
    length = isa_length(code, size);
    if (length == 0) length = size;  // The file ends inside an instruction.
    for (size_t i = 0; i < length; ++i) printf(i == 0 ? ".byte 0x%02x" : ", 0x%02x", code[i]);
  }
  putchar('\n');
  return length;
}

int main(int argc, char** argv) {
  const bool has_addresses = argc == 3 && strcmp(argv[1], "-a") == 0;
  if (argc != 2 && !has_addresses) return fputs("usage: disassemble [-a] FILE\n", stderr), 2;
  FILE* file = fopen(argv[argc - 1], "rb");
  if (file == NULL) return perror(argv[argc - 1]), 1;

  uint8_t window[64];  // RISC-V's longest instruction has 22 bytes.
  size_t size = 0;
  for (uint64_t address = 0; (size += fread(window + size, 1, sizeof window - size, file)) != 0;) {
    const size_t length = print_line(window, size, address, has_addresses);
    address += length;
    size -= length;
    memmove(window, window + length, size);
  }
  if (ferror(file)) return perror(argv[argc - 1]), 1;
  return fclose(file);
}
