# shellcheck shell=bash
# Completion for tablewright and tablewright-tblgen. The words come from the program's own --help.

# The options that start a line of the help.
_tablewright_options() {
  "$@" --help 2>/dev/null | sed -nE 's/^ {2,6}(-[^ =]*).*/\1/p' |
    sed -E 's/\{[^}]*\}//g' | tr , '\n'
}

_tablewright() {
  local program=${1/#\~/$HOME} word=$2 previous=$3 words=""
  if [[ $program == *tblgen ]]; then
    # Any option may have one dash or two.
    local dashes=-
    [[ $word != --* ]] || dashes=--
    [[ $word != -* ]] || words=$(_tablewright_options "$program" | sed -E "s/^-+/$dashes/")
  elif ((COMP_CWORD == 1)); then
    words=$(
      "$program" --help 2>/dev/null | sed -nE '/^Subcommands:/,$ s/^  ([a-z][^ ]*).*/\1/p'
      [[ $word != -* ]] || _tablewright_options "$program"
    )
  elif [[ $previous == --emit ]]; then
    # Each generator, after those that are already in the list.
    local name
    for name in $(_tablewright_options "$program-tblgen" | sed -n 's/^-gen-//p'); do
      words+=" ${word%"${word##*,}"}$name"
    done
  elif [[ $word == -* ]]; then
    words=$(_tablewright_options "$program" "${COMP_WORDS[1]}")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

# With no words, the shell completes the names of files.
complete -o default -F _tablewright tablewright tablewright-tblgen
