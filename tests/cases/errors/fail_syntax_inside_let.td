// DIFFERS: the reference complains of Watts, and hides the mistake.
class Device { int Watts = 0; }
let Watts = 40 in {
  def Lamp = Device;
}

// EXPECTED
// err: fail_syntax_inside_let.td:4:12: error: expected ':' and parents, '{' and a body, or ';', but found '=' [syntax]
// err:   def Lamp = Device;
// err:            ^
