"""Reads a program's commands and options from its --help, in the layouts of CLI11 2.1 and 2.7."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

DESCRIPTION_COLUMN = 30
HEADING = re.compile(r"([A-Z][\w ]*):")
SENTENCE = re.compile(r"[A-Z][a-z]*[ ,]")
SIGNATURE = re.compile(
    r"""(?P<names>[^\s,]+(?:,\ ?-[^\s,]+)*)
        (?:\ (?P<value>.+?))??
        (?:\ \[(?P<bracketed_default>[^\s\]]+)\]|=(?P<default>[a-z0-9][^\s\]]*))?
        (?P<repeats>\ \.\.\.)?
        (?P<required>\ REQUIRED)?
        (?:\ (?:Needs|Excludes):.*)?""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Option:
    """An option, or a positional argument. `value` names what it takes, and is empty for a flag."""

    names: tuple[str, ...]
    value: str
    choices: tuple[str, ...]
    limits: str
    default: str
    repeats: bool
    required: bool
    description: str


@dataclass(frozen=True)
class Command:
    name: str
    description: str
    arguments: list[Option]
    options: list[Option]
    commands: list["Command"]


def output_of(program: Path, *arguments: str) -> str:
    return subprocess.run([program, *arguments], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def split_row(line: str) -> tuple[str, str]:
    """A signature that is too wide for its column has the line to itself."""
    left, right = line[:DESCRIPTION_COLUMN], line[DESCRIPTION_COLUMN:]
    if left.endswith("  ") and not right.startswith("...") or left.endswith(" ") and SENTENCE.match(right):
        return left, right
    return line, ""


def read_sections(text: str) -> dict[str, list[tuple[str, str]]]:
    """The signatures and descriptions under each heading."""
    sections: dict[str, list[tuple[str, str]]] = {}
    rows = None
    for line in map(str.rstrip, text.splitlines()):
        if heading := HEADING.fullmatch(line):
            rows = sections.setdefault(heading[1].lower(), [])
        elif rows and line.startswith(" " * DESCRIPTION_COLUMN):
            rows[-1] = (rows[-1][0], f"{rows[-1][1]} {line.strip()}".strip())
        elif rows is not None and line.startswith("  "):
            signature, description = split_row(line)
            rows.append((" ".join(signature.split()), description))
    return sections


def read_option(signature: str, description: str) -> Option:
    parts = SIGNATURE.fullmatch(signature)
    if not parts:
        raise ValueError(f"cannot read this line of --help: {signature}")
    value = parts["value"] or ""
    # A check follows the value's name, as in STAGE:{vert,frag} or N:INT in [1 - 32].
    choices = re.search(r":\{(.*)\}", value)
    limits = re.search(r":\w+ in \[(\S+) - (\S+)\]", value)
    if check := choices or limits:
        value = value[: check.start()]
    return Option(
        names=tuple(re.split(", ?", parts["names"])),
        value="N" if value in ("INT", "UINT") else value,
        choices=tuple(choices[1].split(",")) if choices else (),
        limits=f"{limits[1]} to {limits[2]}" if limits else "",
        default=parts["default"] or parts["bracketed_default"] or "",
        repeats=bool(parts["repeats"]),
        required=bool(parts["required"]),
        description=description,
    )


def read_help(name: str, text: str) -> tuple[Command, list[str]]:
    """The command without its subcommands, and their names."""
    sections = read_sections(text)
    subcommands = [signature for signature, _ in sections.pop("subcommands", [])]
    arguments = [read_option(*row) for row in sections.pop("positionals", [])]
    options = [read_option(*row) for rows in sections.values() for row in rows]
    if not any("--help" in option.names for option in options):
        raise ValueError(f"cannot read the --help of {name}")
    description = re.split(r"\n\n|\nUsage:", text.strip())[0]
    return Command(name, " ".join(description.split()), arguments, options, []), subcommands


def read_command(program: Path, *path: str) -> Command:
    command, subcommands = read_help(path[-1] if path else program.name, output_of(program, *path, "--help"))
    command.commands.extend(read_command(program, *path, name) for name in subcommands)
    return command
