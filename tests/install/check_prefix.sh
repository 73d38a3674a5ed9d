#!/usr/bin/env bash
# check_prefix.sh CMAKE BUILD: installs into a temporary prefix, moves that, and uses what is in it.
set -euo pipefail
source "$(dirname "$0")/expect.sh"
cmake=$1
build=$(realpath "$2")

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
# With a component's name, the manifest of the user's own installation is left alone.
env -u DESTDIR "$cmake" --install "$build" --component Unspecified --prefix "$folder/first" >/dev/null
prefix="$folder/moved prefix"
mv first "$prefix"
export PATH="$prefix/bin:$PATH" HOME=$folder
share=$prefix/share
shader=$share/passlens/examples/loop_phi.frag

[[ $(command -v passlens-cli) == "$prefix"/* ]] || fail "passlens-cli is not installed"
expect 'send.*EOT' passlens-cli compile "$shader"
expect '^FRAG' passlens-cli compile "$shader" --profile "$share/passlens/profiles/tgsi.toml"
[[ -f $share/doc/passlens/docs/installing.md ]] || fail "the documentation is not installed"
if [[ -f $build/libexec/passlens/passlens-mesa-host ]]; then
    [[ -x $prefix/libexec/passlens/passlens-mesa-host ]] || fail "the host of Mesa's driver is not installed"
fi

# documents PROGRAM WORD...: its man page and each shell's completion have the words.
documents() {
    local program=$1 word
    shift
    (($# > 10)) || fail "the --help of $program gave too few words: $*"
    zcat "$share/man/man1/$program.1.gz" | sed 's/\\f.//g; s/\\-/-/g' >man
    cp "$share/bash-completion/completions/$program" bash
    cp "$share/zsh/site-functions/_$program" zsh
    sed 's/-l /--/g' "$share/fish/vendor_completions.d/$program.fish" >fish
    for word in $(printf '%s\n' "$@" | sort -u); do
        if grep -Lw -- "$word" man bash zsh fish | grep .; then
            fail "these lack $word of $program"
        fi
    done
}
documents passlens-cli mesa-skl $(commands) $(for command in $(commands); do options passlens-cli "$command"; done)

if grep -qiE '^PASSLENS_WINDOW:BOOL=(on|1|true|yes)' "$build/CMakeCache.txt"; then
    "$prefix/bin/passlens" --screenshot window.png
    expect PNG head -c 4 window.png
    documents passlens mesa-skl $(options passlens)
elif [[ -e $share/applications ]]; then
    fail "a desktop entry is installed without the window"
fi
