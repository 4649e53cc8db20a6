// ARGS: -gen-exegesis
include "../inputs/tiny.td"

def NoResource : PfmIssueCounter<"", "port:0">;
def A : ProcPfmCounters { let IssueCounters = [NoResource]; }
def NoCounter : PfmValidationCounter<InstructionRetired, "">;
def B : ProcPfmCounters { let ValidationCounters = [NoCounter]; }

// EXPECTED
// err: fail_empty_names.td:4:5: error: a counter of 'A' has an empty 'ResourceName' [empty-counter-name]
// err: def NoResource : PfmIssueCounter<"", "port:0">;
// err:     ^
// err: fail_empty_names.td:6:5: error: a counter of 'B' has an empty 'Counter' [empty-counter-name]
// err: def NoCounter : PfmValidationCounter<InstructionRetired, "">;
// err:     ^
