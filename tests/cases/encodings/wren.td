// A named part of an operand, a split immediate, an encoder method and a group.
// COMMAND: encodings $ROOT/examples/wren/Wren.td STW --group Equality=BEQ,BNE --endian big --format json

// EXPECTED
// out: {
// out:   "version": 1,
// out:   "target": "Wren",
// out:   "source": "Wren.td",
// out:   "endian": "big",
// out:   "endian_known": true,
// out:   "instructions": [
// out:     {
// out:       "name": "BEQ",
// out:       "mode": null,
// out:       "label": "BEQ",
// out:       "assembly": "beq $ra, $rb, $imm",
// out:       "source": "WrenInstructions.td:56",
// out:       "has_bits": true,
// out:       "width": 32,
// out:       "opcode": "0x00000030",
// out:       "opcode_mask": "0x000000ff",
// out:       "register_mask": "0x000ff000",
// out:       "immediate_mask": "0xfff00f00",
// out:       "predicate_mask": "0x00000000",
// out:       "unset_mask": "0x00000000",
// out:       "opcode_bytes": "00 00 00 30",
// out:       "mask_bytes": "00 00 00 ff",
// out:       "post_encoder_method": null,
// out:       "before_post_encoder": false,
// out:       "diagram": [
// out:         "31-20     19-16 15-12 11-8     7-0",
// out:         "imm{15-4} rb    ra    imm{3-0} 00110000"
// out:       ],
// out:       "operands": [
// out:         {
// out:           "name": "ra",
// out:           "kind": "register",
// out:           "type": "GPR",
// out:           "encoder_method": null,
// out:           "mask": "0x0000f000",
// out:           "value_width": 4,
// out:           "runs": [
// out:             {"word_lsb": 12, "value_lsb": 0, "width": 4}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": {
// out:             "min": 0,
// out:             "max": 15,
// out:             "step": 1,
// out:             "dense": true,
// out:             "excluded": [],
// out:             "names": 0,
// out:             "origin": null
// out:           },
// out:           "parts": []
// out:         },
// out:         {
// out:           "name": "rb",
// out:           "kind": "register",
// out:           "type": "GPR",
// out:           "encoder_method": null,
// out:           "mask": "0x000f0000",
// out:           "value_width": 4,
// out:           "runs": [
// out:             {"word_lsb": 16, "value_lsb": 0, "width": 4}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": {
// out:             "min": 0,
// out:             "max": 15,
// out:             "step": 1,
// out:             "dense": true,
// out:             "excluded": [],
// out:             "names": 0,
// out:             "origin": null
// out:           },
// out:           "parts": []
// out:         },
// out:         {
// out:           "name": "imm",
// out:           "kind": "immediate",
// out:           "type": "near",
// out:           "encoder_method": "encodeDistance",
// out:           "mask": "0xfff00f00",
// out:           "value_width": 16,
// out:           "runs": [
// out:             {"word_lsb": 8, "value_lsb": 0, "width": 4},
// out:             {"word_lsb": 20, "value_lsb": 4, "width": 12}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": {
// out:             "min": -131072,
// out:             "max": 131068,
// out:             "step": 4,
// out:             "dense": true,
// out:             "excluded": [],
// out:             "names": null,
// out:             "origin": {"ahead": 0, "alignment": 1, "between_pages": false}
// out:           },
// out:           "parts": []
// out:         }
// out:       ],
// out:       "needs": null,
// out:       "features": [],
// out:       "decoder_namespace": null,
// out:       "flags": [
// out:         "isBranch",
// out:         "isTerminator"
// out:       ],
// out:       "implicit_uses": [],
// out:       "implicit_defs": []
// out:     },
// out:     {
// out:       "name": "BNE",
// out:       "mode": null,
// out:       "label": "BNE",
// out:       "assembly": "bne $ra, $rb, $imm",
// out:       "source": "WrenInstructions.td:57",
// out:       "has_bits": true,
// out:       "width": 32,
// out:       "opcode": "0x00000031",
// out:       "opcode_mask": "0x000000ff",
// out:       "register_mask": "0x000ff000",
// out:       "immediate_mask": "0xfff00f00",
// out:       "predicate_mask": "0x00000000",
// out:       "unset_mask": "0x00000000",
// out:       "opcode_bytes": "00 00 00 31",
// out:       "mask_bytes": "00 00 00 ff",
// out:       "post_encoder_method": null,
// out:       "before_post_encoder": false,
// out:       "diagram": [
// out:         "31-20     19-16 15-12 11-8     7-0",
// out:         "imm{15-4} rb    ra    imm{3-0} 00110001"
// out:       ],
// out:       "operands": [
// out:         {
// out:           "name": "ra",
// out:           "kind": "register",
// out:           "type": "GPR",
// out:           "encoder_method": null,
// out:           "mask": "0x0000f000",
// out:           "value_width": 4,
// out:           "runs": [
// out:             {"word_lsb": 12, "value_lsb": 0, "width": 4}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": {
// out:             "min": 0,
// out:             "max": 15,
// out:             "step": 1,
// out:             "dense": true,
// out:             "excluded": [],
// out:             "names": 0,
// out:             "origin": null
// out:           },
// out:           "parts": []
// out:         },
// out:         {
// out:           "name": "rb",
// out:           "kind": "register",
// out:           "type": "GPR",
// out:           "encoder_method": null,
// out:           "mask": "0x000f0000",
// out:           "value_width": 4,
// out:           "runs": [
// out:             {"word_lsb": 16, "value_lsb": 0, "width": 4}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": {
// out:             "min": 0,
// out:             "max": 15,
// out:             "step": 1,
// out:             "dense": true,
// out:             "excluded": [],
// out:             "names": 0,
// out:             "origin": null
// out:           },
// out:           "parts": []
// out:         },
// out:         {
// out:           "name": "imm",
// out:           "kind": "immediate",
// out:           "type": "near",
// out:           "encoder_method": "encodeDistance",
// out:           "mask": "0xfff00f00",
// out:           "value_width": 16,
// out:           "runs": [
// out:             {"word_lsb": 8, "value_lsb": 0, "width": 4},
// out:             {"word_lsb": 20, "value_lsb": 4, "width": 12}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": {
// out:             "min": -131072,
// out:             "max": 131068,
// out:             "step": 4,
// out:             "dense": true,
// out:             "excluded": [],
// out:             "names": null,
// out:             "origin": {"ahead": 0, "alignment": 1, "between_pages": false}
// out:           },
// out:           "parts": []
// out:         }
// out:       ],
// out:       "needs": null,
// out:       "features": [],
// out:       "decoder_namespace": null,
// out:       "flags": [
// out:         "isBranch",
// out:         "isTerminator"
// out:       ],
// out:       "implicit_uses": [],
// out:       "implicit_defs": []
// out:     },
// out:     {
// out:       "name": "STW",
// out:       "mode": null,
// out:       "label": "STW",
// out:       "assembly": "stw $rb, $address",
// out:       "source": "WrenInstructions.td:48",
// out:       "has_bits": true,
// out:       "width": 32,
// out:       "opcode": "0x0000002a",
// out:       "opcode_mask": "0x000000ff",
// out:       "register_mask": "0x000ff000",
// out:       "immediate_mask": "0xfff00f00",
// out:       "predicate_mask": "0x00000000",
// out:       "unset_mask": "0x00000000",
// out:       "opcode_bytes": "00 00 00 2a",
// out:       "mask_bytes": "00 00 00 ff",
// out:       "post_encoder_method": null,
// out:       "before_post_encoder": false,
// out:       "diagram": [
// out:         "31-20     19-16 15-12 11-8     7-0",
// out:         "imm{15-4} rb    ra    imm{3-0} 00101010"
// out:       ],
// out:       "operands": [
// out:         {
// out:           "name": "rb",
// out:           "kind": "register",
// out:           "type": "GPR",
// out:           "encoder_method": null,
// out:           "mask": "0x000f0000",
// out:           "value_width": 4,
// out:           "runs": [
// out:             {"word_lsb": 16, "value_lsb": 0, "width": 4}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": {
// out:             "min": 0,
// out:             "max": 15,
// out:             "step": 1,
// out:             "dense": true,
// out:             "excluded": [],
// out:             "names": 0,
// out:             "origin": null
// out:           },
// out:           "parts": []
// out:         },
// out:         {
// out:           "name": "ra",
// out:           "kind": "register",
// out:           "type": "GPR",
// out:           "encoder_method": null,
// out:           "mask": "0x0000f000",
// out:           "value_width": 4,
// out:           "runs": [
// out:             {"word_lsb": 12, "value_lsb": 0, "width": 4}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": {
// out:             "min": 0,
// out:             "max": 15,
// out:             "step": 1,
// out:             "dense": true,
// out:             "excluded": [],
// out:             "names": 0,
// out:             "origin": null
// out:           },
// out:           "parts": []
// out:         },
// out:         {
// out:           "name": "imm",
// out:           "kind": "immediate",
// out:           "type": "simm16",
// out:           "encoder_method": null,
// out:           "mask": "0xfff00f00",
// out:           "value_width": 16,
// out:           "runs": [
// out:             {"word_lsb": 8, "value_lsb": 0, "width": 4},
// out:             {"word_lsb": 20, "value_lsb": 4, "width": 12}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": {
// out:             "min": -32768,
// out:             "max": 32767,
// out:             "step": 1,
// out:             "dense": true,
// out:             "excluded": [],
// out:             "names": null,
// out:             "origin": null
// out:           },
// out:           "parts": []
// out:         }
// out:       ],
// out:       "needs": null,
// out:       "features": [],
// out:       "decoder_namespace": null,
// out:       "flags": [
// out:         "mayStore"
// out:       ],
// out:       "implicit_uses": [],
// out:       "implicit_defs": []
// out:     }
// out:   ],
// out:   "groups": [
// out:     {
// out:       "name": "Equality",
// out:       "members": [
// out:         "BEQ",
// out:         "BNE"
// out:       ],
// out:       "width": 32,
// out:       "opcode": "0x00000030",
// out:       "opcode_mask": "0x000000fe",
// out:       "opcode_bytes": "00 00 00 30",
// out:       "mask_bytes": "00 00 00 fe",
// out:       "pairs": [
// out:         {
// out:           "first": "BEQ",
// out:           "second": "BNE",
// out:           "distinguishable": true,
// out:           "telling_mask": "0x00000001"
// out:         }
// out:       ],
// out:       "also_matches": [],
// out:       "operands": [
// out:         {
// out:           "name": "ra",
// out:           "kind": "register",
// out:           "type": "GPR",
// out:           "encoder_method": null,
// out:           "mask": "0x0000f000",
// out:           "value_width": 4,
// out:           "runs": [
// out:             {"word_lsb": 12, "value_lsb": 0, "width": 4}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": {
// out:             "min": 0,
// out:             "max": 15,
// out:             "step": 1,
// out:             "dense": true,
// out:             "excluded": [],
// out:             "names": 0,
// out:             "origin": null
// out:           },
// out:           "parts": []
// out:         },
// out:         {
// out:           "name": "rb",
// out:           "kind": "register",
// out:           "type": "GPR",
// out:           "encoder_method": null,
// out:           "mask": "0x000f0000",
// out:           "value_width": 4,
// out:           "runs": [
// out:             {"word_lsb": 16, "value_lsb": 0, "width": 4}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": {
// out:             "min": 0,
// out:             "max": 15,
// out:             "step": 1,
// out:             "dense": true,
// out:             "excluded": [],
// out:             "names": 0,
// out:             "origin": null
// out:           },
// out:           "parts": []
// out:         },
// out:         {
// out:           "name": "imm",
// out:           "kind": "immediate",
// out:           "type": "near",
// out:           "encoder_method": "encodeDistance",
// out:           "mask": "0xfff00f00",
// out:           "value_width": 16,
// out:           "runs": [
// out:             {"word_lsb": 8, "value_lsb": 0, "width": 4},
// out:             {"word_lsb": 20, "value_lsb": 4, "width": 12}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": {
// out:             "min": -131072,
// out:             "max": 131068,
// out:             "step": 4,
// out:             "dense": true,
// out:             "excluded": [],
// out:             "names": null,
// out:             "origin": {"ahead": 0, "alignment": 1, "between_pages": false}
// out:           },
// out:           "parts": []
// out:         }
// out:       ]
// out:     }
// out:   ],
// out:   "names": [
// out:     {
// out:       "title": "GPR",
// out:       "entries": [
// out:         {"name": "r1", "value": 1},
// out:         {"name": "r2", "value": 2},
// out:         {"name": "r3", "value": 3},
// out:         {"name": "r4", "value": 4},
// out:         {"name": "r5", "value": 5},
// out:         {"name": "r6", "value": 6},
// out:         {"name": "r7", "value": 7},
// out:         {"name": "r8", "value": 8},
// out:         {"name": "r9", "value": 9},
// out:         {"name": "r10", "value": 10},
// out:         {"name": "r11", "value": 11},
// out:         {"name": "r12", "value": 12},
// out:         {"name": "r13", "value": 13},
// out:         {"name": "lr", "value": 15},
// out:         {"name": "sp", "value": 14},
// out:         {"name": "zero", "value": 0}
// out:       ]
// out:     }
// out:   ]
// out: }
