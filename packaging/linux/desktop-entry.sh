#!/bin/sh
# Adds setgui to this user's applications menu, or removes it again.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$(readlink -f -- "$0")")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/setgui.desktop
icon=$data/icons/hicolor/scalable/apps/setgui.svg

add() {
    # A desktop entry escapes twice: once within the quotes of Exec, and once more as a string.
    program=$(printf '%s\n' "$here/setgui" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    # Desktops look for the program before they undo %%, and so would not find it.
    case $here in *%*) starter='/usr/bin/env ' ;; *) starter='' ;; esac
    mkdir -p -- "${entry%/*}" "${icon%/*}"
    cat -- "$here/setgui.svg" >"$icon"
    { grep -v '^Exec=' -- "$here/setgui.desktop" && printf 'Exec=%s"%s" %%F\n' "$starter" "$program"; } >"$entry"
    echo "setgui is in your applications menu. If you move this folder, run this script again."
}

remove() {
    rm -f -- "$entry" "$icon"
    echo "setgui is out of your applications menu. This folder and your puzzles are untouched."
}

usage="Usage: desktop-entry.sh [add | remove]"
case ${1:-add} in
    add | --add) add ;;
    remove | --remove) remove ;;
    -h | --help) echo "$usage" ;;
    *) echo "$usage" >&2 && exit 2 ;;
esac
# Desktops reread their icons when the theme's folder is newer than their cache.
touch -c -- "$data/icons/hicolor"
