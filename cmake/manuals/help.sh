#!/bin/sh
# Stands in for $PROGRAM before help2man, which wants the usage line first and knows nothing of
# subcommands. "*Words*" begins a section.
set -eu
[ "$1" = --help ] || exec "$PROGRAM" "$1"

tidy() {
  sed -E -e 's/^(  -[a-z]),--/\1, --/' -e 's/^(Options|Positionals):$//'
}

help=$("$PROGRAM" --help)
echo "$help" | grep '^Usage:'
echo
echo "$help" | sed -e '/^Usage:/d' -e 's/^Options:$/\n*Options*/' -e 's/^Subcommands:$/*Subcommands*/' | tidy
for name in $(echo "$help" | sed -En '/^Subcommands:/,$ s/^  ([a-z-]+).*/\1/p'); do
  printf '\n*Subcommand %s*\n\n' "$name"
  "$PROGRAM" "$name" --help |
    sed -E "1d; /^  -h,--help/d; s/^Usage: .*\b($name\b)/$(basename "$PROGRAM") \1/" | tidy
done
