def A {
  code Body = [{ return 1;
}

// EXPECTED
// err: fail_unclosed_code.td:2:15: error: this code block has no '}]' [unclosed-code]
// err:   code Body = [{ return 1;
// err:               ^
