#!/usr/bin/env python3
"""press_tab.py SHELL: types each line of standard input and Tab into bash or zsh, and prints what the line became."""

import os
import pty
import re
import select
import sys

START = {
    "bash": (["bash", "--norc", "-i"], "source /usr/share/bash-completion/bash_completion"),
    "zsh": (["zsh", "-f", "-i"], "bindkey -e; autoload -U compinit; compinit -u -D"),
}
# Ctrl+A goes to the start of the line, and Ctrl+E to its end.
PRINT_LINE = "\x01printf '<%s>\\n' \"\x05\"\n"


def answer(terminal: int, keys: str) -> str:
    os.write(terminal, keys.encode())
    seen = b""
    while not (printed := re.search(rb"<([^%<>]*)>\r\n", seen)):
        if not select.select([terminal], [], [], 60)[0]:
            sys.exit(f"the shell gave no answer to {keys!r}, but {seen!r}")
        seen += os.read(terminal, 4096)
    return printed[1].decode()


def main() -> None:
    command, setup = START[sys.argv[1]]
    lines = sys.stdin.read().splitlines()
    shell, terminal = pty.fork()
    if shell == 0:
        os.execvpe(command[0], command, os.environ | {"TERM": "xterm"})
    answer(terminal, f"{setup}; printf '<%s>\\n' ready\n")
    for line in lines:
        print(answer(terminal, f"{line}\t{PRINT_LINE}").rstrip())
    os.close(terminal)
    os.waitpid(shell, 0)


if __name__ == "__main__":
    main()
