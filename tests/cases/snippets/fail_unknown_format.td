// COMMAND: snippets $FILE --format xml
include "inputs/chain.td"

def Add : Op<(outs Int:$d), (ins Int:$a, Int:$b)>;

// EXPECTED
// err: tablewright: error: --format must be one of table, asm, yaml, json, not 'xml' [usage]
