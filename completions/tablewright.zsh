#compdef tablewright tablewright-tblgen
# The words come from the program's own --help.

local -a command=(${~words[1]}) found
[[ $service == tablewright ]] && ((CURRENT > 2)) && command+=($words[2])

if [[ $PREFIX == -* ]]; then
  found=($($command --help 2>/dev/null | sed -nE 's/^ {2,6}(-[^ =]*).*/\1/p' |
    sed -E 's/\{[^}]*\}//g' | tr , '\n'))
elif [[ $service == tablewright ]] && ((CURRENT == 2)); then
  found=($($command --help 2>/dev/null | sed -nE '/^Subcommands:/,$ s/^  ([a-z][^ ]*).*/\1/p'))
elif [[ $words[CURRENT-1] == --emit ]]; then
  compset -P '*,'
  found=($($command[1]-tblgen --help 2>/dev/null | sed -nE 's/^  -gen-([^ ]*).*/\1/p'))
else
  _files
  return
fi
compadd -a found
