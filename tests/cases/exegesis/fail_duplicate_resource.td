// ARGS: -gen-exegesis
include "../inputs/tiny.td"

def First : PfmIssueCounter<"Alu", "port:0">;
def Second : PfmIssueCounter<"Alu", "port:1">;
def Core : ProcPfmCounters { let IssueCounters = [First, Second]; }

// EXPECTED
// err: fail_duplicate_resource.td:5:5: error: 'Core' has a second counter for the resource 'Alu' [duplicate-counter]
// err: def Second : PfmIssueCounter<"Alu", "port:1">;
// err:     ^
// err: fail_duplicate_resource.td:4:5: note: the first is here
// err: def First : PfmIssueCounter<"Alu", "port:0">;
// err:     ^
