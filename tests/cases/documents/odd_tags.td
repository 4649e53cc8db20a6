// ARGS: -gen-ctags
// DIFFERS: the reference lets these names break its columns and lines.
def "two\tcolumns";
def "two\nlines";
def "two words";

// EXPECTED
// out: !_TAG_FILE_FORMAT	1	/original ctags format/
// out: !_TAG_FILE_SORTED	1	/0=unsorted, 1=sorted, 2=foldcase/
// out: two words	odd_tags.td	5
