// COMMAND: show $FILE Lod
// COMMAND: show $FILE Load --format yaml
def Load;

// EXPECTED
// out: $ show $FILE Lod
// out: $ show $FILE Load --format yaml
// err: tablewright: error: there is no record or class 'Lod'; did you mean 'Load'? [unknown-record]
// err: tablewright: error: --format must be one of text, json, not 'yaml' [usage]
