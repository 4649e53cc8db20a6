// ARGS: -DWIDTH=32
def A;

// EXPECTED
// err: tablewright-tblgen: error: -D takes the name of a macro, not 'WIDTH=32'; a macro has no value [bad-option-value]
