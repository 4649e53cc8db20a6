// A body that cannot be evaluated still shows its syntax errors.
def A : Missing { int x = ; }
let x = missing in {
  def B { int y 1; }
}

// EXPECTED
// err: fail_syntax_in_abandoned_body.td:2:9: error: there is no class 'Missing' [unknown-class]
// err: def A : Missing { int x = ; }
// err:         ^
// err: fail_syntax_in_abandoned_body.td:2:27: error: expected a value, but found ';' [syntax]
// err: def A : Missing { int x = ; }
// err:                           ^
// err: fail_syntax_in_abandoned_body.td:3:9: error: 'missing' is not defined at this point [unknown-name]
// err: let x = missing in {
// err:         ^
// err: fail_syntax_in_abandoned_body.td:4:17: error: expected ';' to end the statement, but found a number [syntax]
// err:   def B { int y 1; }
// err:                 ^
