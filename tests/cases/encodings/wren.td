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
// out:           ]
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
// out:           ]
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
// out:           ]
// out:         }
// out:       ]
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
// out:           ]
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
// out:           ]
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
// out:           ]
// out:         }
// out:       ]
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
// out:           ]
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
// out:           ]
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
// out:           ]
// out:         }
// out:       ]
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
// out:       "also_matches": []
// out:     }
// out:   ]
// out: }
