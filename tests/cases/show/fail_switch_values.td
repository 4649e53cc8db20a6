// COMMAND: show $FILE A --color=sometimes
// COMMAND: show $FILE A --fields=some
def A;

// EXPECTED
// out: $ show $FILE A --color=sometimes
// out: $ show $FILE A --fields=some
// err: tablewright: error: --color: sometimes not in {always,never,auto}; see --help [usage]
// err: tablewright: error: fields was given a disallowed flag override; see --help [usage]
