# What the checks of an installation share.

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# expect PATTERN COMMAND...: the command succeeds, and prints a line that matches the extended regular expression.
expect() {
    local pattern=$1 output
    shift
    output=$("$@") || fail "$* ended with status $?"
    grep -qE -- "$pattern" <<<"$output" || fail "$* printed nothing like '$pattern', but:"$'\n'"$(head -n 20 <<<"$output")"
}

# Prints the commands of the passlens-cli on PATH.
commands() {
    passlens-cli --help | sed -n '/^subcommands:/I,$ s/^  \([a-z][a-z-]*\).*/\1/p'
}

# Prints the long options in the --help of a command line.
options() {
    "$@" --help | sed -En 's/^ {2,10}(-., *)?(--[a-z-]+).*/\2/p'
}
