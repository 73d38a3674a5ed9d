#!/usr/bin/env python3
"""make_seeds.py PASSLENS_CLI FOLDER

Fills FOLDER/TARGET with the inputs that the fuzzer starts from: the project's examples, its tests and earlier findings.
"""

import hashlib
import lzma
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = [ROOT / name for name in ("resources", "tests", "../shared/cases", "../shared/mesa-logs")]
SOURCES = "*.vert *.tesc *.tese *.geom *.frag *.comp *.glsl *.hlsl"
# The fuzzer would spend its time on a few large inputs.
MAX_BYTES = 16384
SEPARATOR = b"\n===\n"
CLI, OUT = sys.argv[1], Path(sys.argv[2])


def paths(patterns: str) -> list[Path]:
    found = (path for folder in FOLDERS for pattern in patterns.split() for path in folder.rglob(pattern))
    return sorted(path for path in found if "fuzz" not in path.relative_to(ROOT).parts)


def contents(patterns: str) -> list[bytes]:
    return [path.read_bytes() for path in paths(patterns)]


def strings_in_tests(pattern: bytes) -> list[bytes]:
    """The raw strings of the tests' code that match."""
    raw = (text for code in contents("*.cpp") for text in re.findall(rb'R"\((.*?)\)"', code, re.DOTALL))
    return [text for text in raw if re.search(pattern, text)]


def output_of(*command: str | Path, given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, capture_output=True).stdout


def assemblies(profiles: list[str]) -> Iterator[list[bytes]]:
    """The stages of each program, with the profiles in turn."""
    for index, path in enumerate(paths("*.shader_test *.comp *.geom *.tesc *.frag")):
        with tempfile.TemporaryDirectory() as folder:
            output_of(CLI, "compile", path, "--profile", profiles[index % len(profiles)], "--out", folder)
            stages = ("vert", "tesc", "tese", "geom", "frag", "comp")
            yield [file.read_bytes() for stage in stages for file in sorted(Path(folder).glob(f"{stage}.*"))[:1]]


def arguments() -> Iterator[bytes]:
    code = (ROOT / "compiler/passes/common/algebraic_rules.cpp").read_bytes()
    yield from (b"rule " + rule for rule in re.findall(rb'"([^"]* => [^"]*)"', code))
    for page in (ROOT / "docs").glob("*.md"):
        pattern = rb"--(rule|skip|insert|move|option|step) ('?)([a-z].*?)\2(?= --|`|\n)"
        for flag, _, text in re.findall(pattern, page.read_bytes()):
            yield flag + b" " + text
            if b"fault_" not in text:
                yield b"compile\n" + flag + b" " + text
    for kind in b"float int uint bool double int64_t uint64_t".split():
        yield b"numbers " + kind + b" 1, -0x10; 2.5e3 true"
    yield b'list\n# Two pipelines\na.vert "b c.frag"\nd.shader_test # The second\n'


def eu() -> Iterator[bytes]:
    for stages in assemblies(["gen7", "gen7.5", "gen8", "gen9", "gen11", "gen12"]):
        yield from stages
        yield from map(SEPARATOR.join, zip(stages, stages[1:]))


def glsl() -> Iterator[bytes]:
    sources = [(path.name.encode(), path.read_bytes()) for path in paths(SOURCES)]
    sources += [(b"a.vert" if b"gl_Position" in text else b"a.frag", text) for text in strings_in_tests(rb"[mM]ain\w*\(")]
    for name, text in sources:
        stage = name.rpartition(b".")[2].decode()
        wrong = text.replace(b"vec4", b"vec3", 1)
        log = output_of("glslangValidator", "--stdin", "-S", stage, given=wrong) if len(text) < 400 else b""
        yield SEPARATOR.join([name, text, log])


def ir() -> Iterator[bytes]:
    parts = [part for test in contents("*.test") for part in re.split(rb"^---.*\n", test, flags=re.MULTILINE)]
    parts += contents("*.ir") + strings_in_tests(b"shader: ")
    parts += [output_of(CLI, "show", path, "--step", "first") for path in paths("*.frag *.comp *.geom *.tesc *.tese")]
    for index, text in enumerate(part for part in parts if b"impl " in part):
        yield text + {0: SEPARATOR + b"gen9", 1: SEPARATOR + b"tgsi"}.get(index % 16, b"")


def mesa() -> Iterator[bytes]:
    for log in contents("*.log") + [lzma.decompress(packed) for packed in contents("*.log.xz")]:
        pieces = re.split(rb"^(?=Native code|shader: |GLSL IR for)", log, flags=re.MULTILINE)
        yield from (b"".join(pieces[at : at + 2])[:4096] for at in range(0, len(pieces), max(1, len(pieces) // 6)))
    job = b"\1".ljust(8, b"\0") + b"a" + b"\1".ljust(8, b"\0") + b"b" + b"\1".ljust(8, b"\0") + bytes(66)
    for last in (b"d", b"i4\t8\t12", b"eSPIR-V offset 96: bad 96 bytes into\0FvkCreate\t-3", b"Olimit\t9\t8", b"Lwhy"):
        yield SEPARATOR.join([(ROOT / "tests/mesa/logs/intel.log").read_bytes(), b"llib.so\0vMesa\0c0\0wslow\0" + last, job])


def profile() -> Iterator[bytes]:
    for text in contents("*.toml"):
        yield text
        yield text + SEPARATOR + b":gl,gl_version=3.3,vulkan.float64=off,int64=off"
    yield b'version = 1\nextends = "gen9" # Ours\n[hardware]\nregisters = 64' + SEPARATOR + b":vulkan,encoding=gen8"


def records() -> Iterator[bytes]:
    yield (ROOT / "tests/recovery_view/version1.json").read_bytes()


def session() -> Iterator[bytes]:
    for text in contents("*.passlens"):
        yield text
        tables = re.split(rb"^(?=\[[\[a-z])", text, flags=re.MULTILINE)
        yield from (b'format = 1\n[[files]]\nname = "a.frag"\ntext = "a"\n' + table for table in tables[1:])


def shader_test() -> Iterator[bytes]:
    for text in contents("*.shader_test"):
        yield text
        # Most commands would wait behind a uniform that the target's own shaders lack.
        commands = text.partition(b"[test]")[2]
        yield from (b"[test]\n" + re.sub(rb"uniform .*\n", b"", part) for part in commands.split(b"\n\n"))
    lines = {line for code in contents("exec_script_test.cpp") for line in re.findall(rb'"([a-z][^"]*)"', code)}
    yield from (b"[test]\n" + line.replace(b"\\n", b"\n") for line in lines)


def spirv() -> Iterator[bytes]:
    yield from contents("*.spv *.spvasm")
    with tempfile.TemporaryDirectory() as folder:
        for index, path in enumerate(paths(SOURCES)):
            module = Path(folder, f"{index}.spv")
            output_of("glslangValidator", "-V", "--auto-map-locations", "--auto-map-bindings", path, "-o", module)
            if module.exists():
                yield module.read_bytes()
                yield output_of("spirv-dis", "--no-indent", module) if index % 3 == 0 else b""


def tgsi() -> Iterator[bytes]:
    yield from (test.partition(b"--- tgsi\n")[2] for test in contents("*.test"))
    yield from (text for stages in assemblies(["tgsi", "tgsi-basic", "tgsi-virgl"]) for text in stages)


def window() -> Iterator[bytes]:
    yield from contents("*.md")
    for back in (b"1 -> 0 [id=1]", b"0 -> 1 [id=1, dir=back]"):
        graph = b"digraph { 0 [id=0]; 1 [id=1]; subgraph cluster0 { id=0; 1 } 0 -> 1 [id=0]; %s }" % back
        yield output_of("dot", "-Tjson0", given=graph)


def write(seeds: Callable[[], Iterator[bytes]]) -> None:
    folder = OUT / seeds.__name__
    folder.mkdir(parents=True, exist_ok=True)
    kept = [path.read_bytes() for path in ROOT.glob(f"tests/fuzz/*/{folder.name}/*")]
    for seed in [*seeds(), *kept]:
        if 0 < len(seed) <= MAX_BYTES:
            (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


if __name__ == "__main__":
    for target in (arguments, eu, glsl, ir, mesa, profile, records, session, shader_test, spirv, tgsi, window):
        write(target)
