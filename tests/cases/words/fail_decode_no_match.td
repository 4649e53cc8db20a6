// A repeated bit that disagrees, another mode's encoding, and too few bytes.
// COMMAND: decode $FILE 5402
// COMMAND: decode $FILE 0709 --mode Narrow
// COMMAND: decode $FILE 07 01 --endian little --format json
include "../inputs/odd_words.td"

// EXPECTED
// out: $ decode $FILE 5402
// out: No instruction matches.
// out: $ decode $FILE 0709 --mode Narrow
// out: No instruction matches.
// out: $ decode $FILE 07 01 --endian little --format json
// out: {"version":1,"size":2,"matches":[],"following":[{"offset":1,"matches":[]}]}
