// A default of `?` is no default.
class Strict<string name, int known = ?> { int Known = known; }
def Refused : Strict<"x">;

// EXPECTED
// err: fail_defaults.td:2:21: warning: 'Strict' never uses its template argument 'name' [unused-argument]
// err: class Strict<string name, int known = ?> { int Known = known; }
// err:                     ^
// err: fail_defaults.td:3:15: error: 'Strict' needs a value for its template argument 'known' [missing-argument]
// err: def Refused : Strict<"x">;
// err:               ^
// err: fail_defaults.td:2:31: note: declared here, with no default other than '?'
// err: class Strict<string name, int known = ?> { int Known = known; }
// err:                               ^
