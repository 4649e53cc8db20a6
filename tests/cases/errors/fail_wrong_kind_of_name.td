class Class;
multiclass Multi { def _a; }
def Record;
def A : Multi;
def B : Record;
defm C : Class;
def D { Class c = Class; }

// EXPECTED
// err: fail_wrong_kind_of_name.td:4:9: error: 'Multi' is a multiclass, which only 'defm' can instantiate [unknown-class]
// err: def A : Multi;
// err:         ^
// err: fail_wrong_kind_of_name.td:5:9: error: 'Record' is a record, and a class is needed here [unknown-class]
// err: def B : Record;
// err:         ^
// err: fail_wrong_kind_of_name.td:6:10: error: 'Class' is a class, and a multiclass is needed here [unknown-multiclass]
// err: defm C : Class;
// err:          ^
// err: fail_wrong_kind_of_name.td:7:19: error: 'Class' is a class and not a value; 'Class<>' makes a record of it [unknown-name]
// err: def D { Class c = Class; }
// err:                   ^
