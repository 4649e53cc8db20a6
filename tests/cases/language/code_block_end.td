// DIFFERS: in the reference a brace hides the next, so the first block runs on through Second.
def First { code Text = [{ f{1}}]; }
def Second { code Text = [{ g }]; }

// EXPECTED
// out: ------------- Classes -----------------
// out: ------------- Defs -----------------
// out: def First {
// out:   code Text = [{ f{1}}];
// out: }
// out: def Second {
// out:   code Text = [{ g }];
// out: }
