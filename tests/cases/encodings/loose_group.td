// The bits that ADD and XOR have in common are also those of AND and OR.
// COMMAND: encodings $ROOT/examples/wren/Wren.td --group Loose=ADD,XOR --format c
// SHOW: Wren_Loose_BYTE_SIZE

// EXPECTED
// out: #define Wren_Loose_BYTE_SIZE 4
// out: #define Wren_Loose_OPCODE 0x00000001u
// out: #define Wren_Loose_OPCODE_MASK 0xffc000ffu
// out: static const Wren_Field Wren_Loose_rd = {0x00000f00, Wren_RoleRegister, {{8, 0, 4}}, 1, 0, 15, 1, 0, 0, false};
// out: static const Wren_Field Wren_Loose_ra = {0x0000f000, Wren_RoleRegister, {{12, 0, 4}}, 2, 0, 15, 1, 0, 0, false};
// out: static const Wren_Field Wren_Loose_rb = {0x000f0000, Wren_RoleRegister, {{16, 0, 4}}, 3, 0, 15, 1, 0, 0, false};
// out: #define Wren_Loose_ADD_vs_XOR 0x00300000u
// out: static inline bool Wren_Loose_matches(Wren_Word word) {
// out:   return Wren_matches(word, Wren_Loose_OPCODE, Wren_Loose_OPCODE_MASK);
// out: }
// err: tablewright: warning: group 'Loose' (0x00000001 under 0xffc000ff) also matches AND, OR [group-matches-others]
