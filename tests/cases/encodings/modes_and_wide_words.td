// COMMAND: encodings $FILE * --endian little --format json
include "../inputs/tiny.td"

def Short : InstructionEncoding { bits<2> r; bits<8> Inst = {0b101000, r}; }
def Long : InstructionEncoding {
  bits<2> r;
  bits<72> Inst;
  let Inst{71...65} = 0x7f;
  let Inst{64...63} = r;
  let Inst{62...1} = 0;
}
def Move : Op<(outs), (ins Reg:$r)> {
  let EncodingInfos = EncodingByHwMode<[Narrow, Wide], [Short, Long]>;
  let AsmString = "mov\t\"*/\\ $r";
  let PostEncoderMethod = "fixUp";
}

// EXPECTED
// out: {
// out:   "version": 1,
// out:   "target": "Tiny",
// out:   "source": "modes_and_wide_words.td",
// out:   "endian": "little",
// out:   "endian_known": true,
// out:   "instructions": [
// out:     {
// out:       "name": "Move",
// out:       "mode": "Narrow",
// out:       "label": "Move_Narrow",
// out:       "assembly": "mov \"*/\\ $r",
// out:       "source": "modes_and_wide_words.td:12",
// out:       "has_bits": true,
// out:       "width": 8,
// out:       "opcode": "0xa0",
// out:       "opcode_mask": "0xfc",
// out:       "register_mask": "0x03",
// out:       "immediate_mask": "0x00",
// out:       "predicate_mask": "0x00",
// out:       "unset_mask": "0x00",
// out:       "opcode_bytes": "a0",
// out:       "mask_bytes": "fc",
// out:       "post_encoder_method": "fixUp",
// out:       "before_post_encoder": true,
// out:       "diagram": [
// out:         "7-2    1-0",
// out:         "101000 r"
// out:       ],
// out:       "operands": [
// out:         {
// out:           "name": "r",
// out:           "kind": "register",
// out:           "type": "Reg",
// out:           "encoder_method": null,
// out:           "mask": "0x03",
// out:           "value_width": 2,
// out:           "runs": [
// out:             {"word_lsb": 0, "value_lsb": 0, "width": 2}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": null,
// out:           "parts": []
// out:         }
// out:       ],
// out:       "needs": null,
// out:       "features": [],
// out:       "decoder_namespace": null,
// out:       "flags": [],
// out:       "implicit_uses": [],
// out:       "implicit_defs": []
// out:     },
// out:     {
// out:       "name": "Move",
// out:       "mode": "Wide",
// out:       "label": "Move_Wide",
// out:       "assembly": "mov \"*/\\ $r",
// out:       "source": "modes_and_wide_words.td:12",
// out:       "has_bits": true,
// out:       "width": 72,
// out:       "opcode": "0xfe0000000000000000",
// out:       "opcode_mask": "0xfe7ffffffffffffffe",
// out:       "register_mask": "0x018000000000000000",
// out:       "immediate_mask": "0x000000000000000000",
// out:       "predicate_mask": "0x000000000000000000",
// out:       "unset_mask": "0x000000000000000001",
// out:       "opcode_bytes": "00 00 00 00 00 00 00 00 fe",
// out:       "mask_bytes": "fe ff ff ff ff ff ff 7f fe",
// out:       "post_encoder_method": "fixUp",
// out:       "before_post_encoder": true,
// out:       "diagram": [
// out:         "71-65   64",
// out:         "1111111 r{1}",
// out:         "63   62-32",
// out:         "r{0} 0000000000000000000000000000000",
// out:         "31-1                            0",
// out:         "0000000000000000000000000000000 ?"
// out:       ],
// out:       "operands": [
// out:         {
// out:           "name": "r",
// out:           "kind": "register",
// out:           "type": "Reg",
// out:           "encoder_method": null,
// out:           "mask": "0x018000000000000000",
// out:           "value_width": 2,
// out:           "runs": [
// out:             {"word_lsb": 63, "value_lsb": 0, "width": 2}
// out:           ],
// out:           "output": false,
// out:           "unknown_hook": null,
// out:           "meaning": null,
// out:           "parts": []
// out:         }
// out:       ],
// out:       "needs": null,
// out:       "features": [],
// out:       "decoder_namespace": null,
// out:       "flags": [],
// out:       "implicit_uses": [],
// out:       "implicit_defs": []
// out:     }
// out:   ],
// out:   "groups": [],
// out:   "names": []
// out: }
