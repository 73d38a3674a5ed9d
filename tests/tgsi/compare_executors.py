#!/usr/bin/env python3
"""Runs seeded TGSI on virglrenderer and on our own executor, and compares all that the two print.

The text is written here and not by the compiler, so it has swizzles, masks and nestings that no shader led to.
"""

import argparse
import math
import struct
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from known_answers import Failure, run_tgsi
from random_tgsi import Job, Match, jobs


def as_float(text: str) -> float:
    value: float = struct.unpack("<f", struct.pack("<I", int(text, 16)))[0] if text.startswith("0x") else float(text)
    return value


def agree(theirs: str, ours: str, match: Match) -> bool:
    if theirs == ours or match is Match.BITS:
        return theirs == ours
    return math.isclose(as_float(theirs), as_float(ours), rel_tol=match.value, abs_tol=match.value)


def compare(job: Job, tools: argparse.Namespace) -> tuple[int, list[str]]:
    """How many values the shaders wrote, and which of them differ."""
    with tempfile.TemporaryDirectory() as scratch:
        files = [(tools.keep or Path(scratch)) / f"{job.name}.{number}.tgsi" for number in range(len(job.texts))]
        for file, text in zip(files, job.texts):
            file.write_text(text)
        try:
            theirs, ours = (run_tgsi(runner, *job.arguments(), *files) for runner in (tools.tgsi_run, tools.run_tgsi))
        except Failure as failure:
            return 0, [f"{job.name}: {failure}"]

    written, problems = 0, []
    for label, values in theirs.items():
        for index, (their, our) in enumerate(zip(values, ours[label], strict=True)):
            match, cause = job.meaning(label, index)
            written += job.is_result(label, their)
            if not agree(their, our, match):
                problems.append(f"{job.name}: {label}, value {index}: {their} there, {our} here {cause}".rstrip())
    return written, problems[:5] if written else [f"{job.name}: nothing was written"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tgsi_run", type=Path, help="the path of tgsi-run")
    parser.add_argument("run_tgsi", type=Path, help="the path of run_tgsi")
    parser.add_argument("--seeds", type=int, default=2, help="how many programs of each kind")
    parser.add_argument("--keep", type=Path, help="a folder that receives the programs")
    tools = parser.parse_args()

    with ThreadPoolExecutor(2) as pool:
        outcomes = list(pool.map(lambda job: compare(job, tools), jobs(tools.seeds)))
    problems = [problem for _, found in outcomes for problem in found]
    for problem in problems:
        print(problem)
    print(f"{len(outcomes)} programs, {sum(written for written, _ in outcomes)} values, {len(problems)} problems")
    return 1 if problems or not outcomes else 0


if __name__ == "__main__":
    sys.exit(main())
