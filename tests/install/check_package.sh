#!/usr/bin/env bash
# Builds the Debian package, installs it, and uses it with the build folder moved away. Then it undoes both.
set -euo pipefail
tests=$(dirname "$(realpath "$0")")
root=$(realpath "$tests/../..")
source "$tests/expect.sh"

"$root/scripts/install-packages" lintian appstream desktop-file-utils shared-mime-info libglib2.0-bin man-db \
    bash-completion zsh fish netpbm
if dpkg-query -W -f='${db:Status-Status}' passlens 2>/dev/null | grep -qx installed; then
    fail "the package passlens is installed already, and this check would remove it"
fi
package=$("$root/scripts/package")
lintian --allow-root --fail-on error,warning "$package"

as_root=()
((EUID == 0)) || as_root=(sudo)
folder=$(mktemp -d)
away=$root/build.away
undo() {
    [[ ! -d $away ]] || mv -T "$away" "$root/build"
    "${as_root[@]}" dpkg --purge passlens >/dev/null
    rm -rf "$folder"
}
trap undo EXIT
"${as_root[@]}" dpkg --install "$package" >/dev/null
mv -T "$root/build" "$away"

cd "$folder"
mkdir home
unset DISPLAY WAYLAND_DISPLAY LANGUAGE "${!XDG_@}" "${!LC_@}"
export HOME=$folder/home PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8
examples=/usr/share/passlens/examples
cp $examples/loop_phi.frag sky.frag
cp /usr/share/passlens/profiles/tgsi.toml own.toml

echo "The command line"
expect '^gen12 ' passlens-cli profiles
expect 'send.*EOT' passlens-cli compile sky.frag
expect '^FRAG' passlens-cli compile sky.frag --profile own.toml
expect 'native_code' passlens-cli steps sky.frag --profile mesa-skl
expect '^[1-9][0-9]* values agree' passlens-cli check $examples/unroll.frag

echo "The window"
passlens --screenshot example.png
expect 'PNG image data, 1920 x 1080' file example.png
passlens sky.frag --profile mesa-skl --screenshot mesa.png
# Times differ from one picture to the next, so only the top is compared, which has the menus.
menus() {
    LANGUAGE=$1 passlens sky.frag --screenshot "$1.png"
    pngtopnm "$1.png" | pamcut -height 24 | sha256sum
}
english=$(menus en)
[[ $(menus C) == "$english" ]] || fail "two English windows have different menus"
for language in de zh_CN; do
    translated=$(menus $language)
    [[ $translated != "$english" ]] || fail "LANGUAGE=$language gives English menus"
done

passlens-cli session sky.frag --step opt_cse --out sky.passlens
expect '^-.*load_const' passlens-cli show sky.passlens --as diff
LANGUAGE=de passlens sky.passlens --lesson 2 --screenshot lesson.png
passlens-cli export sky.passlens --html sky.html
expect 'HTML document' file sky.html

echo "Man pages"
expect '^ +--screenshot PNG' man passlens
expect '^ +compile FILE\.\.\.' man passlens-cli

echo "Completion"
typed=$(cut -f 1 "$tests/completions.tsv")
for shell in bash zsh; do
    "$tests/press_tab.py" $shell <<<"$typed" | diff <(cut -f 2 "$tests/completions.tsv") - || fail "$shell completes wrongly"
done
while IFS=$'\t' read -r line wanted; do
    # Fish also offers words that only contain the typed letters.
    offered=$(fish -c 'complete --do-complete $argv[1]' "$line" | cut -f 1 | awk -v start="${line##* }" 'index($0, start) == 1')
    [[ "${line% *} ${offered:-${line##* }}" == "$wanted" ]] || fail "for '$line', fish offers '$offered'"
done <"$tests/completions.tsv"

echo "The desktop's files"
id=org.passlens.PassLens
desktop-file-validate /usr/share/applications/$id.desktop
appstreamcli validate --no-net /usr/share/metainfo/$id.metainfo.xml
expect 'SVG' file /usr/share/icons/hicolor/scalable/apps/$id.svg
passlens-cli show sky.frag --step first >sky.ir
passlens-cli show sky.frag --step spirv >sky.spvasm
glslangValidator -V --quiet sky.frag -o sky.spv
echo 'version = 1' | tee lecture.passlens sky.hlsl sky.shader_test other.spv other.fs >/dev/null
printf 'ir_version: 1\nproducer_name: "other"\n' >other.ir
type_of() {
    gio info --attributes=standard::content-type "$1" | sed -n 's/.*content-type: //p'
}
for pair in lecture.passlens=application/x-passlens-session sky.ir=text/x-passlens-ir sky.spv=application/x-spirv \
    sky.spvasm=text/x-spirv-assembly sky.frag=text/x-glsl sky.hlsl=text/x-hlsl sky.shader_test=text/x-shader-test; do
    expect "^${pair#*=}\$" type_of "${pair%=*}"
    expect "$id.desktop" gio mime "${pair#*=}"
done
for other in other.*; do
    expect '^text/plain$' type_of "$other"
done
echo "package: works"
