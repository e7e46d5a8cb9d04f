# Completion for animeditor-cli. It asks the program itself for commands, options and names.
# shellcheck shell=bash

# Offers those lines of standard input that start with the word. They are never expanded.
_animeditor_cli_offer() {
  local choice
  while IFS= read -r choice; do
    printf -v choice %q "$choice"
    if [[ $choice == "$1"* ]]; then COMPREPLY+=("$choice"); fi
  done
}

_animeditor_cli_names() {
  "$1" info "${2/#\~\//$HOME/}" 2>/dev/null | awk -F '\t' -v kind="$3" '$1 == kind { print $2 }'
}

# Prints what may stand at the cursor. With nothing, the shell completes file names.
_animeditor_cli_choices() {
  local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} file=${COMP_WORDS[2]-} help
  if [ "$COMP_CWORD" = 1 ]; then
    "$program" --help | awk '/^  [a-z]/ { print $1 }'
    return
  fi

  help=$("$program" "$command" --help 2>/dev/null)
  if [ "$previous" = = ]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi
  case $previous:$word in
    --format:* | -f:*) "$program" formats | awk -F '\t' '$2 ~ /write/ { print $1 }' ;;
    --animation:*) _animeditor_cli_names "$program" "$file" Animation ;;
    --target:*) _animeditor_cli_names "$program" "$file" Target ;;
    *:-*) grep -oE -- '^  (-., )?--[a-z-]+' <<<"$help" | sed 's/.* //' ;;
    --*) sed -nE "s/^  $previous=([^ ]*\|[^ ]*).*/\1/p" <<<"$help" | tr '|' '\n' ;;
    *)
      case $command:$COMP_CWORD in
        set:3 | trace:3) _animeditor_cli_names "$program" "$file" Animation ;;
        fill:3) _animeditor_cli_names "$program" "$file" Volume ;;
      esac
      ;;
  esac
}

_animeditor_cli() {
  COMPREPLY=()
  _animeditor_cli_offer "$2" < <(_animeditor_cli_choices "$@")
}

complete -o default -F _animeditor_cli animeditor-cli
