// COMMAND: check $FILE -I $ROOT/tests/cases/inputs --format json
include "words.td"

def Plain : Fixed<0x10> { let Predicates = [IsFast]; }
def Copy : Fixed<0x10, (ins Four:$x)>;
def Gap : Word { let Inst{7-1} = 0; }

// EXPECTED
// out: {
// out:   "version": 1,
// out:   "root": "fail_json.td",
// out:   "encodings": 3,
// out:   "jobs": 5,
// out:   "errors_elsewhere": 0,
// out:   "counts": {
// out:     "conflict": 1,
// out:     "overlap": 0,
// out:     "unset-bits": 1,
// out:     "unencoded-operand": 1,
// out:     "collision": 0,
// out:     "swallowed-encoding": 0,
// out:     "swallowed-syntax": 0,
// out:     "unscheduled": 0,
// out:     "dropped-pattern": 0,
// out:     "untested-predicate": 0,
// out:     "sub-register-offset": 0,
// out:     "hidden-argument": 0,
// out:     "build": 0
// out:   },
// out:   "findings": [
// out:     {
// out:       "kind": "conflict",
// out:       "message": "no decoder can tell 'Copy' from 'Plain': 0x10 matches both (with +fast)",
// out:       "severity": "error",
// out:       "code": "conflict",
// out:       "file": "fail_json.td",
// out:       "line": 5,
// out:       "column": 5,
// out:       "notes": [
// out:         {
// out:           "message": "'Plain' is defined here",
// out:           "file": "fail_json.td",
// out:           "line": 4,
// out:           "column": 5
// out:         }
// out:       ],
// out:       "others": [],
// out:       "mode": null,
// out:       "encodings": [
// out:         {
// out:           "instruction": "Copy",
// out:           "record": "Copy",
// out:           "file": "fail_json.td",
// out:           "line": 5,
// out:           "column": 5
// out:         },
// out:         {
// out:           "instruction": "Plain",
// out:           "record": "Plain",
// out:           "file": "fail_json.td",
// out:           "line": 4,
// out:           "column": 5
// out:         }
// out:       ],
// out:       "word": "0x10",
// out:       "namespace": "",
// out:       "features": [
// out:         "fast"
// out:       ]
// out:     },
// out:     {
// out:       "kind": "unset-bits",
// out:       "message": "'Gap' leaves bit 0 of its word unset",
// out:       "severity": "warning",
// out:       "code": "unset-bits",
// out:       "file": "fail_json.td",
// out:       "line": 6,
// out:       "column": 5,
// out:       "notes": [],
// out:       "others": [],
// out:       "mode": null,
// out:       "encodings": [
// out:         {
// out:           "instruction": "Gap",
// out:           "record": "Gap",
// out:           "file": "fail_json.td",
// out:           "line": 6,
// out:           "column": 5
// out:         }
// out:       ],
// out:       "mask": "0x01",
// out:       "fields": []
// out:     },
// out:     {
// out:       "kind": "unencoded-operand",
// out:       "message": "'Copy' never encodes its operand 'x'",
// out:       "severity": "warning",
// out:       "code": "unencoded-operand",
// out:       "file": "fail_json.td",
// out:       "line": 5,
// out:       "column": 5,
// out:       "notes": [],
// out:       "others": [],
// out:       "mode": null,
// out:       "encodings": [
// out:         {
// out:           "instruction": "Copy",
// out:           "record": "Copy",
// out:           "file": "fail_json.td",
// out:           "line": 5,
// out:           "column": 5
// out:         }
// out:       ],
// out:       "operands": [
// out:         "x"
// out:       ]
// out:     }
// out:   ]
// out: }
