// Holds a library named `isa` to what its header promises: on every 16-bit word, on random words,
// and on instructions with random operands. Buffers end where their size says, so that ASan sees
// any step past them.
//
//     exercise COUNT
//
// It prints how many words were valid, and how many of those have bits that no operand shows.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "isa.h"

#define REQUIRE(test) ((test) ? (void)0 : fail(#test, __LINE__))

static uint8_t word[8];
static uint8_t* code_end;
static char* text_end;
static long valid_count, loose_count;

static void fail(const char* test, int line) {
  fprintf(stderr, "line %d: not %s, for", line, test);
  for (size_t i = 0; i < isa_MAX_LENGTH; ++i) fprintf(stderr, " %02x", word[i]);
  fputs("\n", stderr);
  exit(1);
}

static uint64_t next_random(void) {
  static uint64_t state = 1;
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return state;
}

static const uint8_t* first_bytes(size_t size) { return memcpy(code_end - size, word, size); }

static bool are_alike(const isa_instruction* a, const isa_instruction* b) {
  return a->opcode == b->opcode &&
         memcmp(a->operands, b->operands, a->operand_count * sizeof *a->operands) == 0;
}

static void check_short_code(size_t length) {
  for (size_t size = 0; size < isa_MAX_LENGTH; ++size) {
    isa_instruction found;
    const size_t taken = isa_decode(first_bytes(size), size, &found);
    REQUIRE(taken <= size && isa_length(first_bytes(size), size) <= size);
    REQUIRE((taken == 0) == (found.opcode == isa_INVALID));
    if (length != 0 && length <= size) REQUIRE(taken == length);
  }
}

static void check_short_text(const isa_instruction* instruction, const char* whole) {
  const size_t length = strlen(whole);
  REQUIRE(isa_format(instruction, NULL, 0) == length);
  for (size_t size = 1; size <= isa_TEXT_SIZE; ++size) {
    const size_t kept = length < size ? length : size - 1;
    REQUIRE(isa_format(instruction, text_end - size, size) == length);
    REQUIRE(memcmp(text_end - size, whole, kept) == 0 && (text_end - size)[kept] == '\0');
  }
}

static void check_queries(const isa_instruction* instruction, bool is_valid) {
  isa_register registers[isa_MAX_REGISTERS];
  size_t count = isa_registers_read(instruction, registers);
  while (count > 0) REQUIRE(isa_register_name(registers[--count]) != NULL);
  count = isa_registers_written(instruction, registers);
  while (count > 0) REQUIRE(isa_register_name(registers[--count]) != NULL);
  const unsigned jump = isa_traits(instruction) & (isa_BRANCHES | isa_CALLS | isa_RETURNS);
  uint64_t target = 0;
  REQUIRE((jump & (jump - 1)) == 0);
  if (isa_branch_target(instruction, 0x10000, &target)) REQUIRE(jump != 0);
  for (size_t i = 0; i <= isa_MAX_OPERANDS; ++i) {
    const int kind = i < instruction->operand_count ? instruction->types[i].kind : isa_IMMEDIATE;
    const bool has_name = isa_name_of(instruction, i) != NULL;
    const bool has_register = isa_register_of(instruction, i) != isa_NO_REGISTER;
    const bool has_address = isa_address_of(instruction, i, 0x10000) != 0;
    if (!is_valid) continue;
    REQUIRE(!has_name || kind == isa_NAMED);
    REQUIRE(!has_register || kind == isa_REGISTER);
    REQUIRE(!has_address || kind == isa_DISTANCE);
  }
}

// From the opcode and the operands alone.
static void check_encoding_afresh(const isa_instruction* decoded) {
  isa_instruction fresh, again;
  uint8_t* const code = code_end - isa_MAX_LENGTH;
  memset(&fresh, 0, sizeof fresh);
  fresh.opcode = decoded->opcode;
  memcpy(fresh.operands, decoded->operands, decoded->operand_count * sizeof *fresh.operands);
  const size_t length = isa_encode(&fresh, code, isa_MAX_LENGTH);
  REQUIRE(length != 0 && isa_decode(code, length, &again) == length && are_alike(&again, decoded));
  if (length != decoded->length || memcmp(code, word, length) != 0) ++loose_count;
}

// It is refused, or else it is what was asked for. It may then be a special case's word.
static void check_change(isa_instruction changed) {
  isa_instruction again;
  char* const text = text_end - isa_TEXT_SIZE;
  const uint64_t bits = next_random();
  const uint64_t magnitude = next_random() >> bits % 64;
  if (changed.operand_count == 0) return;
  changed.operands[(bits >> 8) % changed.operand_count] = (int64_t)(bits & 64 ? ~magnitude : magnitude);
  const size_t length = isa_encode(&changed, code_end - isa_MAX_LENGTH, isa_MAX_LENGTH);
  REQUIRE((isa_format(&changed, text, isa_TEXT_SIZE) != 0) == (length != 0));
  check_queries(&changed, length != 0);
  if (isa_decode(code_end - isa_MAX_LENGTH, length, &again) == 0 || again.opcode != changed.opcode) return;
  char text_again[isa_TEXT_SIZE];
  isa_format(&again, text_again, sizeof text_again);
  REQUIRE(are_alike(&again, &changed) && strcmp(text, text_again) == 0);
}

static void check_word(bool is_thorough) {
  isa_instruction decoded;
  char whole[isa_TEXT_SIZE];
  const size_t length = isa_decode(first_bytes(isa_MAX_LENGTH), isa_MAX_LENGTH, &decoded);
  REQUIRE(decoded.length == length && (length == 0) == (decoded.opcode == isa_INVALID));
  REQUIRE(isa_format(&decoded, whole, sizeof whole) == strlen(whole));
  check_short_code(length);
  if (length == 0) {
    REQUIRE(whole[0] == '\0' && isa_encode(&decoded, code_end - 8, 8) == 0);
    return;
  }
  ++valid_count;
  REQUIRE(isa_length(first_bytes(length), length) == length);
  REQUIRE(isa_encode(&decoded, code_end - (length - 1), length - 1) == 0);
  memset(code_end - length, ~word[0], length);
  REQUIRE(isa_encode(&decoded, code_end - length, length) == length);
  REQUIRE(memcmp(code_end - length, word, length) == 0);
  check_encoding_afresh(&decoded);
  if (!is_thorough) return;
  check_short_text(&decoded, whole);
  check_queries(&decoded, true);
  check_change(decoded);
}

int main(int argc, char** argv) {
  const long count = argc == 2 ? atol(argv[1]) : 0;
  uint8_t* const code = malloc(sizeof word);
  char* const text = malloc(isa_TEXT_SIZE);
  bool* const was_seen = calloc(isa_OPCODE_COUNT, sizeof(bool));
  code_end = code + sizeof word;
  text_end = text + isa_TEXT_SIZE;
  for (long i = -65536; i < count; ++i) {
    const uint64_t bits = i < 0 ? next_random() << 16 | (uint64_t)~i : next_random();
    isa_instruction decoded;
    for (size_t byte = 0; byte < sizeof word; ++byte) word[byte] = (uint8_t)(bits >> 8 * byte);
    isa_decode(word, sizeof word, &decoded);
    check_word(i < 0 || i % 16 == 0 || !was_seen[decoded.opcode]);
    was_seen[decoded.opcode] = true;
  }

  isa_instruction unknown;
  memset(&unknown, 0, sizeof unknown);
  unknown.opcode = isa_OPCODE_COUNT;
  REQUIRE(isa_encode(&unknown, code, sizeof word) == 0 && isa_format(&unknown, text, 1) == 0);
  check_queries(&unknown, true);
  printf("%ld valid, %ld with spare bits\n", valid_count, loose_count);
  free(was_seen);
  free(text);
  free(code);
  return 0;
}
