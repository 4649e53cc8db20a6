// DIFFERS: the reference folds bit 64 onto bit 0.
def Wide {
  bits<65> High = 0;
  let High{64} = 1;
  bits<65> Higher = 1;
  let Higher{64} = 1;
  bits<65> Low = 1;
  int Fits = Low;
  list<int> Tests = [!if(High, 1, 0), !not(High), !cond(High : 1, true : 0)];
  list<bit> Equal = [!eq(High, 1), !eq(High, Low), !eq(High, Higher), !eq(High, High)];
  list<bit> Less = [!lt(Low, High), !lt(High, Higher), !lt(Higher, High), !lt(High, 2)];
}

// EXPECTED
// out: ------------- Classes -----------------
// out: ------------- Defs -----------------
// out: def Wide {
// out:   bits<65> High = { 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 };
// out:   bits<65> Higher = { 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1 };
// out:   bits<65> Low = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1 };
// out:   int Fits = 1;
// out:   list<int> Tests = [1, 0, 1];
// out:   list<bit> Equal = [0, 0, 0, 1];
// out:   list<bit> Less = [1, 1, 0, 0];
// out: }
