#!/usr/bin/env python3
"""Gives passlens-cli each input of cases.py, and prints its processor time, its peak memory and what it said."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from cases import Case, all_cases

USUAL_LIMIT = 8
GRACE_SECONDS = 2
MOST_MEGABYTES = 2000


@dataclass
class Run:
    status: int
    seconds: float  # With those of the helper processes.
    megabytes: int  # Of the largest process.
    said: str


def write_files(case: Case, folder: Path) -> None:
    for name, content in ({case.name: case.content} | (case.beside or {})).items():
        made = content() if callable(content) else content
        if made == "fifo":
            os.mkfifo(folder / name)
        else:
            (folder / name).write_bytes(made.encode() if isinstance(made, str) else made)


def run(cli: Path, case: Case, limit: int, folder: Path) -> Run:
    write_files(case, folder)
    command, *options = case.command.split()
    measuring = ["/usr/bin/time", "-o", "cost", "-f", "%U %S %M"]  # A child of ours would start with our peak memory.
    protecting = ["prlimit", f"--cpu={limit + 2 * GRACE_SECONDS}", f"--as={6 << 30}"]
    done = subprocess.run(
        [*measuring, *protecting, cli, command, case.name, *options],
        cwd=folder,
        capture_output=True,
        env=os.environ | {"PASSLENS_TIME_LIMIT": str(limit)},
        timeout=600,
        check=False,
    )
    user, system, kilobytes = (folder / "cost").read_text().split()[-3:]
    lines = (done.stdout if command == "run" else done.stderr).decode(errors="replace").splitlines()
    said = next((line for line in lines if "warning: " not in line), "")
    return Run(
        done.returncode,
        float(user) + float(system),
        int(kilobytes) >> 10,
        re.sub(r".*?(error|fail): ", "", said, count=1),
    )


def is_right(case: Case, result: Run, limit: int) -> bool:
    if result.seconds > limit + GRACE_SECONDS or result.megabytes > MOST_MEGABYTES:
        return False
    if case.refusal is None:
        return result.status == 0
    return result.status == 1 and re.search(case.refusal, result.said) is not None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path)
    parser.add_argument("--only", default="", metavar="REGEX", help="the cases whose names match")
    parser.add_argument(
        "--check",
        action="store_true",
        help="exits with 1 if a case has the wrong outcome or costs too "
        "much. It leaves out the largest accepted ones, and one that may run out of time gets a limit of 1 s",
    )
    parser.add_argument("--limit", type=int, default=USUAL_LIMIT, metavar="SECONDS")
    parser.add_argument("--jobs", type=int, default=2, metavar="N")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="receives a new folder with the files of each case")
    arguments = parser.parse_args()

    def limit_of(case: Case) -> int:
        return 1 if arguments.check and case.runs_out() else int(arguments.limit)

    def measure(case: Case) -> Run:
        if arguments.keep:
            (arguments.keep / case.name).mkdir(parents=True)
            write_files(case, arguments.keep / case.name)
        with tempfile.TemporaryDirectory() as folder:
            return run(arguments.cli.resolve(), case, limit_of(case), Path(folder))

    cases = [case for case in all_cases() if re.search(arguments.only, case.name)]
    cases = [case for case in cases if case.is_checked or not arguments.check]
    results: dict[str, Run] = {}
    wrong = []
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for case, result in zip(cases, pool.map(measure, cases)):
            results[case.name] = result
            if not is_right(case, result, limit_of(case)):
                wrong.append(case.name)
            mark = "WRONG" if case.name in wrong else ""
            print(
                f"{mark:5} {case.name:30} {result.seconds:5.2f} s {result.megabytes:5} MB  exit {result.status}  "
                f"{result.said[:110]}",
                flush=True,
            )

    slowest = max(results, key=lambda name: results[name].seconds)
    largest = max(results, key=lambda name: results[name].megabytes)
    print(
        f"{len(results) - len(wrong)} of {len(results)} are right, in {sum(each.seconds for each in results.values()):.0f} s. "
        f"At most {results[slowest].seconds:.1f} s ({slowest}) and {results[largest].megabytes} MB ({largest})"
    )
    return 1 if arguments.check and wrong else 0


if __name__ == "__main__":
    sys.exit(main())
