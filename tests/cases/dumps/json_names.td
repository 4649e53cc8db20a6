// ARGS: -dump-json
// Records sort among the dump's own keys. One hides the version, and the instances hide another.
def " before";
def "!instanceof";
def "!j";
def "!tablegen_json_version";
def "quote\"" { string Text = "tab\t backslash\\ line\n é/"; }

// EXPECTED
// out: {" before":{"!anonymous":false,"!fields":[],"!locs":["json_names.td:3"],"!name":" before","!superclasses":[]},"!instanceof":{},"!j":{"!anonymous":false,"!fields":[],"!locs":["json_names.td:5"],"!name":"!j","!superclasses":[]},"!tablegen_json_version":{"!anonymous":false,"!fields":[],"!locs":["json_names.td:6"],"!name":"!tablegen_json_version","!superclasses":[]},"quote\"":{"!anonymous":false,"!fields":[],"!locs":["json_names.td:7"],"!name":"quote\"","!superclasses":[],"Text":"tab\t backslash\\ line\n é/"}}
