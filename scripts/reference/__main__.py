"""Makes the programs' man pages in FOLDER/man, and their completion in FOLDER/shells."""

import argparse
import gzip
from pathlib import Path

import completion
from help_text import output_of, read_command
from man_page import man_page
from values import Vocabulary

TEMPLATES = Path(__file__).resolve().parents[2] / "resources/desktop"


def write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write them")
    parser.add_argument("cli", type=Path, help="the program passlens-cli")
    parser.add_argument("window", type=Path, nargs="?", help="the program passlens")
    arguments = parser.parse_args()

    programs = [read_command(path) for path in (arguments.cli, arguments.window) if path]
    vocabulary = Vocabulary(arguments.cli, programs[0])
    version = output_of(arguments.cli, "--version").strip()
    for program in programs:
        name = program.name
        page = man_page((TEMPLATES / f"{name}.1.in").read_text("utf-8"), program, version, vocabulary.profiles)
        write(arguments.folder / f"man/man1/{name}.1.gz", gzip.compress(page.encode(), mtime=0))
        for path, script in (
            (f"bash-completion/completions/{name}", completion.bash),
            (f"zsh/site-functions/_{name}", completion.zsh),
            (f"fish/vendor_completions.d/{name}.fish", completion.fish),
        ):
            write(arguments.folder / "shells" / path, script(program, vocabulary).encode())


main()
