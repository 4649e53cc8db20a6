// Some operators make a default count as incomplete; see also defaults.td.
class Thing;
class Strict<string name, int known = !exists<Thing>(name)> { int Known = known; }
def Refused : Strict<"x">;

// EXPECTED
// err: fail_defaults.td:4:15: error: 'Strict' needs a value for its template argument 'known' [missing-argument]
// err: def Refused : Strict<"x">;
// err:               ^
// err: fail_defaults.td:3:31: note: declared here, with no default that is free of '?'
// err: class Strict<string name, int known = !exists<Thing>(name)> { int Known = known; }
// err:                               ^
