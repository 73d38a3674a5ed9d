#!/usr/bin/env python3
"""Compiles shaders whose answers are known, and runs their TGSI on virglrenderer, on our own executor, or on both.

The expected values are Python expressions in each shader's comments, so no part of PassLens has a say in them:

    put(a + b); // = 5, sin(0.5)    the next words of storage buffer 0; a float may be slightly off
    put(x * y); // = D(0.1 * 3)     a double, which takes two words and may be off in its last bits
    // pixel 1 0: 0.5, 0.0, 0.0, 1.0   the colour of a pixel in a 2 by 2 target
    // const FRAG 1: 1.0, 2            the contents of a stage's CONST[1]
    // buffer 1: 1, 2, 3               the contents of BUFFER[1]
    // grid: 2, 1, 1                   the number of workgroups
    // also: -DFOLD                    runs the shader once more with these options

NAME.frag is drawn with NAME.vert, or else with quad.vert, and with NAME.tesc, NAME.tese and NAME.geom where they exist.
It is drawn in each form that the keys io_arrays and indirect_io give to the arrays between the stages.
"""

import argparse
import math
import re
import struct
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

SHADERS = Path(__file__).with_suffix("")
TOLERANCE = 2e-4
DOUBLE_TOLERANCE = 1e-15
PIXEL_TOLERANCE = 1e-3  # A rasteriser may move a corner by a 256th of a pixel.
PROFILE = "tgsi-virgl"
FORMS = [f"{PROFILE},io_arrays={ranged},indirect_io={indexed}" for ranged in ("on", "off") for indexed in ("on", "off")]

Number = int | float
Printed = dict[str, list[str]]  # The values on each line of a runner's output, by the line's label.


class Double(float):
    """A number of two words."""


class Failure(Exception):
    """A tool refused the shader."""


@dataclass
class Case:
    shader: Path
    words: list[tuple[int, Number]] = field(default_factory=list)  # With the line that expects each.
    pixels: dict[str, tuple[int, list[Number]]] = field(default_factory=dict)
    run_options: list[str] = field(default_factory=list)
    variants: list[list[str]] = field(default_factory=lambda: [[]])


def evaluate(expressions: str) -> list[Number]:
    values: list[Number] = eval(f"[{expressions}]", {**vars(math), "D": Double})
    return values


def to_bytes(value: Number) -> bytes:
    if isinstance(value, float):
        return struct.pack("<d" if isinstance(value, Double) else "<f", value)
    return struct.pack("<I", value % 2**32)


def word_list(expressions: str) -> str:
    data = b"".join(map(to_bytes, evaluate(expressions)))
    return ",".join(str(word) for word, in struct.iter_unpack("<I", data))


def read_case(shader: Path) -> Case:
    case = Case(shader)
    for number, line in enumerate(shader.read_text().splitlines(), 1):
        if found := re.search(r"// = (.*)", line):
            case.words += [(number, value) for value in evaluate(found[1])]
        elif found := re.match(r"// (pixel \d \d): (.*)", line):
            case.pixels[found[1]] = (number, evaluate(found[2]))
        elif found := re.match(r"// ((?:const|buffer|grid)[\w ]*): (.*)", line):
            case.run_options += [*f"--{found[1]}".split(), word_list(found[2])]
        elif found := re.match(r"// also: (.*)", line):
            case.variants.append(found[1].split())
    if shader.suffix == ".frag":
        case.variants[:1] = [["--profile", form] for form in FORMS]
    return case


def call(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    if done.returncode != 0:
        raise Failure((done.stdout + done.stderr).strip() or f"{command[0]} ended with {done.returncode}")
    return done.stdout


def run_tgsi(runner: Path, *arguments: str | Path) -> Printed:
    lines = call(runner, *arguments).splitlines()
    return {label: values.split() for label, _, values in (line.partition(": ") for line in lines)}


def execute(case: Case, options: list[str], tools: argparse.Namespace) -> dict[Path, Printed]:
    """What each runner prints."""
    if case.shader.suffix == ".comp":
        sources = [case.shader]
        # The one word more shows a result that nobody expected.
        count = sum(len(to_bytes(value)) for _, value in case.words) // 4 + 1
        mode = ["compute", "--buffer", "0", ",".join("0" * count)]
    else:
        vertex = case.shader.with_suffix(".vert")
        between = filter(Path.exists, map(case.shader.with_suffix, (".tesc", ".tese", ".geom")))
        sources = [vertex if vertex.exists() else SHADERS / "quad.vert", *between, case.shader]
        mode = ["draw", "--size", "2"]
    with tempfile.TemporaryDirectory() as folder:
        call(tools.cli, "compile", *sources, "--validate", "--out", folder,
             *([] if "--profile" in options else ["--profile", PROFILE]), *options)
        return {runner: run_tgsi(runner, *mode, *case.run_options, *Path(folder).iterdir()) for runner in tools.runners}


def is_close(actual: float, expected: Number, tolerance: float = TOLERANCE) -> bool:
    if isinstance(expected, Double):
        return math.isclose(actual, expected, rel_tol=DOUBLE_TOLERANCE)
    return math.isclose(actual, expected, rel_tol=tolerance, abs_tol=tolerance / 10)


def wrong_values(case: Case, printed: Printed) -> list[str]:
    problems = []
    if case.shader.suffix == ".comp":
        last_line = case.words[-1][0]
        data = b"".join(to_bytes(int(text, 16)) for text in printed["buffer 0"])
        for line, expected in [*case.words, (last_line, 0)]:
            wanted = to_bytes(expected)
            got, data = data[:len(wanted)], data[len(wanted):]
            whole = int.from_bytes(got, "little")
            as_float = struct.unpack("<d" if len(got) == 8 else "<f", got)[0]
            if not (is_close(as_float, expected) if isinstance(expected, float) else got == wanted):
                problems.append(f"{line}: expected {expected}, got {whole:#x} ({whole}, or {as_float})")
    for label, (line, colour) in case.pixels.items():
        pairs = zip(printed[label], colour, strict=True)
        if not all(is_close(float(text), expected, PIXEL_TOLERANCE) for text, expected in pairs):
            problems.append(f"{line}: expected {colour}, got {' '.join(printed[label])}")
    return problems


def check(case: Case, options: list[str], tools: argparse.Namespace) -> list[str]:
    try:
        if not case.words and not case.pixels:
            raise Failure("the shader expects nothing")
        problems = [f"{problem} from {runner.name}" for runner, printed in execute(case, options, tools).items()
                    for problem in wrong_values(case, printed)]
    except Failure as failure:
        problems = [f" {failure}"]
    return [f"{case.shader}:{problem} {' '.join(options)}".rstrip() for problem in problems]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cli", type=Path, help="the path of passlens-cli")
    parser.add_argument("runners", type=Path, nargs="+", help="the paths of tgsi-run and of run_tgsi")
    parser.add_argument("--shaders", type=Path, nargs="+", help="only these")
    tools = parser.parse_args()

    shaders = tools.shaders or sorted([*SHADERS.glob("*.comp"), *SHADERS.glob("*.frag")])
    runs = [(case, options) for case in map(read_case, shaders) for options in case.variants]
    with ThreadPoolExecutor(2) as pool:
        problems = [problem for found in pool.map(lambda run: check(*run, tools), runs) for problem in found]
    for problem in problems:
        print(problem)
    values = sum(len(case.words) + 4 * len(case.pixels) for case, _ in runs)
    print(f"{len(runs)} runs, {values} values, each on {len(tools.runners)} runners, {len(problems)} problems")
    return 1 if problems or not runs else 0


if __name__ == "__main__":
    sys.exit(main())
