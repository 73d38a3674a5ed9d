#!/usr/bin/env python3
"""Measures how many lines of assembly lead to a line of source.

Every instruction of every width counts, also those that set up and end the thread. A line leads to the source if a
click on it would select a line there that holds more than a function's heading or a brace.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, Iterator

FRAME = re.compile(r"\s*([{}]?|void\s+main\s*\(\s*(void)?\s*\)\s*\{?)\s*")


@cache
def source_lines(path: str) -> list[str]:
    return Path(path).read_text(errors="replace").split("\n")


def output_of(*command: str) -> list[str]:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()


def assemblies(cli: str, arguments: list[str]) -> Iterator[dict[str, Any]]:
    steps = [row.split("\t") for row in output_of(cli, "steps", *arguments)[1:]]
    last_pass = steps[-1][2]
    widths = max(Counter(stage for stage, _, name, *_ in steps if name == last_pass).values())
    for run in range(1, widths + 1):
        yield from map(json.loads, output_of(cli, "show", *arguments, "--step", f"{last_pass}#{run}", "--as", "json"))


def verdict_of(line: dict[str, Any]) -> str:
    if "line" not in line:
        return "no line"
    return "a heading or a brace" if FRAME.fullmatch(source_lines(line["file"])[line["line"] - 1]) else "a source line"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli")
    parser.add_argument("list", type=Path)
    parser.add_argument("--profile", default="gen9")
    parser.add_argument("--min", type=float, default=0, help="the lowest percentage that passes")
    parser.add_argument("--misses", action="store_true", help="prints the lines that lead nowhere")
    options = parser.parse_args()

    verdicts: Counter[str] = Counter()
    for pipeline in options.list.read_text().splitlines():
        files = [str(options.list.parent / name) for name in pipeline.split()]
        for assembly in assemblies(options.cli, [*files, "--profile", options.profile]):
            for line in assembly["lines"]:
                if not line["key"].startswith("instruction:"):
                    continue
                verdict = verdict_of(line)
                verdicts[verdict] += 1
                if options.misses and verdict != "a source line":
                    print(files[0], assembly["stage"], verdict, line["text"], sep="\t")
    share = 100 * verdicts["a source line"] / verdicts.total()
    print(f"{share:.1f}% of {verdicts.total()} instructions lead to a source line: {dict(verdicts)}")
    return int(share < options.min)


if __name__ == "__main__":
    sys.exit(main())
