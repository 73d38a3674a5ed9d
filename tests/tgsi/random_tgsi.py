"""Seeded TGSI programs for compare_executors.py. They keep to what Gallium defines and virglrenderer accepts.

Every invocation stores its results in a part of BUFFER[0] of its own, so the order of invocations does not matter.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from random import Random

UNWRITTEN = 7
CHANNELS = "xyzw"


class Match(Enum):
    """How far two floats may be apart."""

    BITS = None
    VALUE = 0  # The two zeros are equal.
    CLOSE = 2e-5
    RASTERISED = 1e-3  # A rasteriser may move a corner by a 256th of a pixel.


@dataclass
class Job:
    name: str
    texts: list[str]
    options: list[str]
    invocations: int
    results: list[tuple[Match, str]] = field(default_factory=list)  # Each register that an invocation stores.

    def arguments(self) -> list[str]:
        words = [str(UNWRITTEN)] * (4 * len(self.results) * self.invocations)
        return [*self.options, "--buffer", "0", ",".join(words)]

    def meaning(self, label: str, index: int) -> tuple[Match, str]:
        if label == "buffer 0":
            return self.results[index // 4 % len(self.results)]
        return Match.RASTERISED if label.startswith("pixel") else Match.BITS, ""

    def is_result(self, label: str, value: str) -> bool:
        return label.startswith("pixel") or (label == "buffer 0" and int(value, 16) != UNWRITTEN)


class Writer:
    """One shader. TEMP[0].x is the invocation's number, TEMP[1] is for results and TEMP[2] for addresses."""

    def __init__(self, random: Random, *header: str) -> None:
        self.random = random
        self.header = [*header, "DCL BUFFER[0]", "DCL TEMP[0..15]", "DCL TEMP[16..19], ARRAY(1)", "DCL ADDR[0..2]"]
        self.immediates: dict[tuple[int, ...], int] = {}
        self.code: list[str] = []
        self.results: list[tuple[Match, str]] = []

    def emit(self, *lines: str) -> None:
        self.code += lines

    def constant(self, *values: int | float) -> str:
        """One value stands in all four channels."""
        words = [struct.unpack("<I", struct.pack("<f", v))[0] if isinstance(v, float) else v % 2**32 for v in values]
        return f"IMM[{self.immediates.setdefault(tuple((words * 4)[:4]), len(self.immediates))}]"

    def swizzle(self) -> str:
        return "".join(self.random.choices(CHANNELS, k=4))

    def mask(self) -> str:
        return "".join(sorted(self.random.sample(CHANNELS, self.random.randint(1, 4)), key=CHANNELS.index))

    def store(self, source: str, match: Match, cause: str) -> None:
        offset = self.constant(16 * len(self.results))
        self.results.append((match, f"({cause})"))
        self.emit(f"UMAD TEMP[2].x, TEMP[0].xxxx, STRIDE, {offset}", f"STORE BUFFER[0], TEMP[2].xxxx, {source}")

    def test(self, opcode: str, mask: str, operands: str, match: Match) -> None:
        """The channels outside the mask must keep their values."""
        line = f"{opcode} TEMP[1].{mask}, {operands}"
        self.emit(f"MOV TEMP[1], {self.constant(1.5, 2.5, 3.5, 4.5)}", line)
        self.store("TEMP[1]", match, line)

    def text(self) -> str:
        code = "\n".join(self.code).replace("STRIDE", self.constant(16 * len(self.results)))
        immediates = [f"IMM[{n}] UINT32 {{{', '.join(map(str, words))}}}" for words, n in self.immediates.items()]
        return "\n".join([*self.header, *immediates, code, "END\n"])


def numbers(values: list[int] | list[float]) -> str:
    return ",".join(f"{value:.9e}" if isinstance(value, float) else str(value) for value in values)


def compute_writer(random: Random, width: int, *declarations: str) -> Writer:
    shader = Writer(random, "COMP", f"PROPERTY CS_FIXED_BLOCK_WIDTH {width}", "PROPERTY CS_FIXED_BLOCK_HEIGHT 2",
                    "PROPERTY CS_FIXED_BLOCK_DEPTH 1", "DCL SV[0], THREAD_ID", "DCL SV[1], BLOCK_ID", *declarations)
    shader.emit("MOV TEMP[1].xy, SV[0].xyyy", "MOV TEMP[2].x, SV[1].xxxx",
                f"UMAD TEMP[0].y, TEMP[1].yyyy, {shader.constant(width)}, TEMP[1].xxxx",
                f"UMAD TEMP[0].x, TEMP[2].xxxx, {shader.constant(2 * width)}, TEMP[0].yyyy")
    return shader


# Each letter is a source: f any float, p a positive one, i any integer, n one above 0, s a count below 16, and d, q a
# double and a positive one.
SOURCES = "fpinsdq"
OPCODES = {
    Match.BITS: "INEG:i IABS:i ISSG:i UADD:ii UMUL:ii UMAD:iii IMUL_HI:ii UMUL_HI:ii IDIV:in UDIV:in MOD:nn UMOD:in "
                "IMIN:ii IMAX:ii UMIN:ii UMAX:ii NOT:i AND:ii OR:ii XOR:ii SHL:is ISHR:is USHR:is POPC:i BREV:i LSB:i "
                "UMSB:i IMSB:i UBFE:iss IBFE:iss BFI:iiss FSLT:ff FSGE:ff FSEQ:ff FSNE:ff ISLT:ii ISGE:ii USLT:ii "
                "USGE:ii USEQ:ss USNE:ss UCMP:sii F2I:f F2U:p I2F:i U2F:n",
    Match.VALUE: "MOV:f ADD:ff MUL:ff MAD:fff MIN:ff MAX:ff SSG:f FLR:f CEIL:f TRUNC:f ROUND:f FRC:f DP2:ff DP3:ff "
                 "DP4:ff",
    Match.CLOSE: "DIV:fp LRP:fff RCP:p RSQ:p SQRT:p EX2:f LG2:p POW:pf SIN:f COS:f",
}
ONE_CHANNEL = "INEG NOT POPC BREV LSB UMSB IMSB UBFE IBFE BFI".split()  # virglrenderer mistakes other masks.
REPLICATED = "RCP RSQ SQRT EX2 LG2 POW SIN COS".split()
TO_DOUBLE = ("DNEG:d DABS:d DADD:dd DMUL:dd DDIV:dq DMAD:ddd DMIN:dd DMAX:dd DRCP:q DFLR:d DCEIL:d DTRUNC:d DROUND:d "
             "DFRAC:d F2D:f I2D:i U2D:i")
FROM_DOUBLE = "DSLT:dd DSGE:dd DSEQ:dd DSNE:dd D2I:d D2U:q D2F:d"


def register_of(kind: str, random: Random) -> list[int]:
    """Floats are multiples of a quarter, so that sums of their products are exact."""
    if kind in "fpdq":
        values = [random.randint(1 if kind in "pq" else -24, 24) / 4 for _ in range(4)]
        packed = struct.pack("<2d", *values[:2]) if kind in "dq" else struct.pack("<4f", *values)
        return list(struct.unpack("<4I", packed))
    if kind == "s":
        return [random.choice([0, random.randrange(16)]) for _ in range(4)]
    if kind == "n":
        return [random.randrange(1, 2**random.randint(1, 31)) for _ in range(4)]
    return [random.choice([0, 1, -1, 2**31, random.randint(-9, 9), *[random.getrandbits(32)] * 4]) for _ in range(4)]


def arithmetic(name: str, random: Random) -> Job:
    shader = compute_writer(random, 8, "DCL BUFFER[1]")
    registers = {kind: f"TEMP[{3 + n}]" for n, kind in enumerate(SOURCES)}
    for n, register in enumerate(registers.values()):
        shader.emit(f"UMAD TEMP[2].x, TEMP[0].xxxx, {shader.constant(16 * len(SOURCES))}, {shader.constant(16 * n)}",
                    f"LOAD {register}, BUFFER[1], TEMP[2].xxxx")

    def operand(kind: str, swizzle: str) -> str:
        if kind in "dq":
            return f"{registers[kind]}.{random.choice(['xyxy', 'zwzw'])}"
        modifiers = random.choice(["{}", "-{}", "|{}|", "-|{}|"] if kind == "f" else ["{}"])
        return modifiers.format(f"{registers[kind]}.{swizzle}")

    def operands(kinds: str, is_scalar: bool) -> str:
        return ", ".join(operand(kind, random.choice(CHANNELS) * 4 if is_scalar else shader.swizzle())
                         for kind in kinds)

    for match, table in OPCODES.items():
        for opcode, kinds in (entry.split(":") for entry in table.split()):
            suffix = random.choice(["", "", "_SAT"]) if match is not Match.BITS else ""
            mask = random.choice(CHANNELS) if opcode in ONE_CHANNEL else shader.mask()
            shader.test(opcode + suffix, mask, operands(kinds, opcode in ONE_CHANNEL + REPLICATED), match)
    for table, masks in ((TO_DOUBLE, ["xy", "zw"]), (FROM_DOUBLE, ["x"])):
        for opcode, kinds in (entry.split(":") for entry in table.split()):
            # llvmpipe rounds a small negative double to +0.
            match = Match.VALUE if opcode in ("DCEIL", "DTRUNC", "DROUND") else Match.BITS
            shader.test(opcode, random.choice(masks), operands(kinds, True), match)
    inputs = [word for _ in range(16) for kind in SOURCES for word in register_of(kind, random)]
    return Job(name, [shader.text()], ["compute", "--buffer", "1", numbers(inputs)], 16, shader.results)


class Flow:
    """Integer arithmetic on a few registers, an array and CONST[1], in nested branches and loops."""

    STATE = [f"TEMP[{n}]" for n in (3, 4, 5, 16, 17, 18, 19)]

    def __init__(self, shader: Writer) -> None:
        self.shader = shader
        self.random = shader.random
        shader.header.append("DCL CONST[1][0..3]")

    def write(self, seed: str) -> None:
        shader = self.shader
        for register in self.STATE:
            factors, terms = (shader.constant(*(self.random.getrandbits(32) for _ in range(4))) for _ in range(2))
            shader.emit(f"UMAD {register}, {seed}, {factors}, {terms}")
        self.statements(0, 0)
        for register in self.STATE:
            shader.store(register, Match.BITS, register)

    def source(self) -> str:
        return f"{self.random.choice([*self.STATE, 'CONST[1][2]'])}.{self.shader.swizzle()}"

    def top_bits(self, count: int) -> str:
        self.shader.emit(f"USHR TEMP[2].x, {self.source()}, {self.shader.constant(32 - count)}")
        return "TEMP[2].xxxx"

    def statements(self, depth: int, loops: int) -> None:
        for _ in range(self.random.randint(1, 4) if depth else 12):
            kind = self.random.randrange(9 if depth < 3 else 6)
            if kind < 6:
                self.assignment(kind)
            elif kind < 8:
                self.branch(depth, loops)
            else:
                self.loop(depth, loops)

    def assignment(self, kind: int) -> None:
        target, first, second = self.random.choice(self.STATE), self.source(), self.source()
        if kind < 3:
            self.shader.emit(f"UARL ADDR[0].x, {self.top_bits(2)}")
        if kind == 0:
            target = "TEMP[ADDR[0].x+16](1)"
        elif kind < 3:
            first = f"{'TEMP[ADDR[0].x+16](1)' if kind == 1 else 'CONST[1][ADDR[0].x]'}.{self.shader.swizzle()}"
        opcode = self.random.choice(["UADD", "UADD", "XOR", "UMAX"])
        self.shader.emit(f"{opcode} {target}.{self.shader.mask()}, {first}, {second}")

    def branch(self, depth: int, loops: int) -> None:
        self.shader.emit(f"UIF {self.top_bits(1)}")
        self.statements(depth + 1, loops)
        if loops and self.random.random() < 0.4:
            self.shader.emit("BRK")
        if self.random.random() < 0.6:
            self.shader.emit("ELSE")
            self.statements(depth + 1, loops)
        self.shader.emit("ENDIF")

    def loop(self, depth: int, loops: int) -> None:
        counter, shader = f"TEMP[6].{CHANNELS[loops]}", self.shader
        value = counter + CHANNELS[loops] * 3
        shader.emit(f"MOV {counter}, {self.top_bits(2)}", "BGNLOOP", f"USEQ TEMP[2].x, {value}, {shader.constant(0)}",
                    "UIF TEMP[2].xxxx", "BRK", "ENDIF", f"UADD {counter}, {value}, {shader.constant(-1)}")
        self.statements(depth + 1, loops + 1)
        shader.emit("ENDLOOP")


def constants_for(random: Random, *stages: str) -> list[str]:
    words = numbers([random.getrandbits(32) for _ in range(16)])
    return [argument for stage in stages for argument in ("--const", stage, "1", words)]


def workgroups(name: str, random: Random) -> Job:
    """Two groups of 80 invocations pass values round through shared memory, and sum them up atomically."""
    shader = compute_writer(random, 40, "DCL BUFFER[1]", "DCL MEMORY[0], SHARED")
    Flow(shader).write("TEMP[0].xxxx")
    four, step = shader.constant(4), shader.constant(random.randrange(1, 80))
    shader.emit(f"UMUL TEMP[2].x, TEMP[0].yyyy, {four}", "STORE MEMORY[0].x, TEMP[2].xxxx, TEMP[3].xxxx", "BARRIER",
                f"UADD TEMP[2].x, TEMP[0].yyyy, {step}", f"UMOD TEMP[2].x, TEMP[2].xxxx, {shader.constant(80)}",
                f"UMUL TEMP[2].x, TEMP[2].xxxx, {four}")
    shader.test("LOAD", "x", "MEMORY[0], TEMP[2].xxxx", Match.BITS)
    atomics = ["ATOMUADD", "ATOMUMIN", "ATOMUMAX", "ATOMAND", "ATOMOR", "ATOMXOR"]
    for n, opcode in enumerate(atomics):
        shader.emit(f"{opcode} TEMP[1].x, BUFFER[1], {shader.constant(4 * n)}.xxxx, TEMP[4].yyyy")
    shader.emit(f"UMAD TEMP[7].x, TEMP[0].xxxx, {four}, {shader.constant(4 * len(atomics))}",
                f"AND TEMP[7].y, TEMP[0].xxxx, {shader.constant(1)}")
    shader.test("ATOMCAS", "x", "BUFFER[1], TEMP[7].xxxx, TEMP[7].yyyy, TEMP[5].xxxx", Match.BITS)
    shader.test("ATOMXCHG", "x", "BUFFER[1], TEMP[7].xxxx, TEMP[5].yyyy", Match.BITS)
    shader.test("RESQ", "x", "BUFFER[1]", Match.BITS)
    options = ["compute", "--grid", "2", "--buffer", "1", numbers([0, -1, 0, -1, 0, 0] + [1] * 160)]
    return Job(name, [shader.text()], options + constants_for(random, "COMP"), 160, shader.results)


def vertex_stage(random: Random) -> Writer:
    shader = Writer(random, "VERT", "DCL IN[0]", "DCL IN[1]", "DCL SV[0], VERTEXID", "DCL OUT[0], POSITION",
                    "DCL OUT[1], GENERIC[0]")
    scale, shift = shader.constant(1.0, 1.0, 3.0, -2.0), shader.constant(0.0, 0.0, 0.5, 1.0)
    shader.emit("MOV TEMP[0].x, SV[0].xxxx", "MOV OUT[0], IN[0]", f"MAD OUT[1], IN[1].xyyx, {scale}, {shift}")
    return shader


def control_stage(random: Random) -> Writer:
    shader = Writer(random, "TESS_CTRL", "PROPERTY TCS_VERTICES_OUT 3", "DCL IN[][0], POSITION",
                    "DCL IN[][1], GENERIC[0]", "DCL SV[0], INVOCATIONID", "DCL SV[1], PRIM_ID",
                    "DCL OUT[][0], POSITION", "DCL OUT[][1], GENERIC[0]", "DCL OUT[2], TESSOUTER",
                    "DCL OUT[3], TESSINNER", "DCL OUT[4], PATCH")
    two = shader.constant(2.0)
    shader.emit("MOV TEMP[0].y, SV[0].xxxx", "MOV TEMP[0].z, SV[1].xxxx",
                f"UMAD TEMP[0].x, TEMP[0].zzzz, {shader.constant(3)}, TEMP[0].yyyy", "UARL ADDR[1].x, TEMP[0].yyyy",
                "MOV OUT[ADDR[1].x][0], IN[ADDR[1].x][0]", "MOV OUT[ADDR[1].x][1], IN[ADDR[1].x][1]",
                *(f"MOV OUT[2].{channel}, {two}" for channel in "xyz"), f"MOV OUT[3].x, {two}", "BARRIER",
                f"ADD OUT[4], OUT[{random.randrange(3)}][1].{shader.swizzle()}, IN[{random.randrange(3)}][1]")
    return shader


def evaluation_stage(random: Random) -> Writer:
    shader = Writer(random, "TESS_EVAL", "PROPERTY TES_PRIM_MODE 4", "PROPERTY TES_SPACING 2",
                    "PROPERTY TES_VERTEX_ORDER_CW 0", "PROPERTY TES_POINT_MODE 0", "DCL IN[][0], POSITION",
                    "DCL IN[][1], GENERIC[0]", "DCL IN[2], PATCH", "DCL SV[0], TESSCOORD", "DCL SV[1], PRIM_ID",
                    "DCL OUT[0], POSITION", "DCL OUT[1], GENERIC[0]")
    # Four times u and v, rounded, number the seven points of a patch.
    shader.emit("MOV TEMP[7].xyz, SV[0].xyzz", f"MUL TEMP[1].xy, TEMP[7], {shader.constant(4.0)}",
                "ROUND TEMP[1].xy, TEMP[1]", "F2U TEMP[1].xy, TEMP[1]", "MOV TEMP[1].z, SV[1].xxxx",
                f"UMAD TEMP[0].x, TEMP[1].zzzz, {shader.constant(5)}, TEMP[1].yyyy",
                f"UMAD TEMP[0].x, TEMP[0].xxxx, {shader.constant(5)}, TEMP[1].xxxx")
    for n in range(2):
        shader.emit(f"MUL TEMP[1], IN[0][{n}], TEMP[7].xxxx", f"MAD TEMP[1], IN[1][{n}], TEMP[7].yyyy, TEMP[1]",
                    f"MAD TEMP[1], IN[2][{n}], TEMP[7].zzzz, TEMP[1]", f"MOV OUT[{n}], TEMP[1]")
    shader.emit("ADD OUT[1].zw, TEMP[1], IN[2]")
    return shader


def geometry_stage(random: Random) -> Writer:
    shader = Writer(random, "GEOM", "PROPERTY GS_INPUT_PRIMITIVE TRIANGLES",
                    "PROPERTY GS_OUTPUT_PRIMITIVE TRIANGLE_STRIP", "PROPERTY GS_MAX_OUTPUT_VERTICES 3",
                    "PROPERTY GS_INVOCATIONS 2", "DCL IN[][0], POSITION", "DCL IN[][1], GENERIC[0]",
                    "DCL IN[2], PRIM_ID", "DCL SV[0], INVOCATIONID", "DCL OUT[0], POSITION", "DCL OUT[1], GENERIC[0]")
    zero, swizzle = shader.constant(0), shader.swizzle()[:2]
    shader.emit("MOV TEMP[0].y, SV[0].xxxx", "MOV TEMP[0].z, IN[2].xxxx",
                f"UMAD TEMP[0].x, TEMP[0].zzzz, {shader.constant(2)}, TEMP[0].yyyy", "UIF TEMP[0].yyyy")
    for vertex in range(3):
        shader.emit(f"UARL ADDR[1].x, {shader.constant(vertex)}", "MOV OUT[0], IN[ADDR[1].x][0]",
                    f"MOV OUT[1], IN[{vertex}][1].xy{swizzle}", f"EMIT {zero}.xxxx")
    shader.emit(f"ENDPRIM {zero}.xxxx", "ENDIF")
    return shader


def fragment_stage(random: Random) -> Writer:
    shader = Writer(random, "FRAG", "DCL IN[0], GENERIC[0], PERSPECTIVE", "DCL IN[1], POSITION, LINEAR",
                    "DCL OUT[0], COLOR")
    shader.emit("F2U TEMP[1].xy, IN[1]", f"UMAD TEMP[0].x, TEMP[1].yyyy, {shader.constant(4)}, TEMP[1].xxxx",
                "MOV OUT[0], IN[0]")
    return shader


STAGES = {"VERT": vertex_stage, "TESS_CTRL": control_stage, "TESS_EVAL": evaluation_stage, "GEOM": geometry_stage,
          "FRAG": fragment_stage}


def flow_in(stage: str, name: str, random: Random) -> Job:
    """The stages before and after it carry a varying to the pixels."""
    present = ["VERT", "FRAG", *(["TESS_CTRL", "TESS_EVAL"] if stage.startswith("TESS") else [stage])]
    shaders = {each: make(random) for each, make in STAGES.items() if each in present}
    Flow(shaders[stage]).write("TEMP[0].xxxx")
    texts = [shader.text() for shader in shaders.values()]
    return Job(name, texts, ["draw", *constants_for(random, stage)], 50, shaders[stage].results)


def fragments(name: str, random: Random) -> Job:
    """Derivatives, interpolation and textures, and then a discard that the last store must not get past."""
    shader = fragment_stage(random)
    shader.header += [f"DCL SAMP[{n}]" for n in range(4)] + [f"DCL SVIEW[{n}], 2D, FLOAT" for n in range(4)]
    shader.emit(f"MUL TEMP[3], IN[0].{shader.swizzle()}, IN[0].{shader.swizzle()}")
    # A coarse derivative may be taken as finely as a driver likes, so it gets only what is linear.
    for opcode, source in (("DDX", "IN[0]"), ("DDY", "IN[0]"), ("DDX_FINE", "TEMP[3]"), ("DDY_FINE", "TEMP[3]")):
        shader.test(opcode, shader.mask(), f"{source}.{shader.swizzle()}", Match.CLOSE)
    offset = shader.constant(*(random.randint(-8, 7) / 16 for _ in range(2)))
    shader.test("INTERP_OFFSET", "xyzw", f"IN[0], {offset}", Match.CLOSE)
    shader.test("INTERP_CENTROID", "xy", "IN[0]", Match.CLOSE)
    shader.store("IN[1]", Match.CLOSE, "the position")

    def unit() -> str:
        return f"SAMP[{random.randrange(4)}], 2D"

    zero, shift = shader.constant(0), shader.constant(random.randint(-1, 1), random.randint(-1, 1))
    shader.emit(f"MOV TEMP[4], IN[0].{random.choice(['xy', 'yx'])}xx", f"MOV TEMP[4].w, {shader.constant(0.5)}",
                "ADD TEMP[5], TEMP[4], TEMP[4]", "F2I TEMP[5].xy, TEMP[5]", f"MOV TEMP[5].zw, {zero}",
                f"UARL ADDR[2].x, {shader.constant(random.randrange(3))}")
    for opcode in ("TEX", "TXP", "TXB", "TXL"):
        shader.test(opcode, shader.mask(), f"TEMP[4], {unit()}", Match.VALUE)
    shader.test("TEX", "xyzw", f"TEMP[4], {unit()}, {shift}.xyx", Match.VALUE)
    shader.test("TEX", "xyzw", "TEMP[4], SAMP[ADDR[2].x+1], 2D", Match.VALUE)
    shader.test("TXD", "xyzw", f"TEMP[4], TEMP[3], TEMP[3].zwzw, {unit()}", Match.VALUE)
    shader.test("TG4", "xyzw", f"TEMP[4], {shader.constant(random.randrange(3))}.xxxx, {unit()}", Match.VALUE)
    shader.test("TXF", "xyzw", f"TEMP[5], {unit()}", Match.VALUE)
    for mask in ("xy", "w"):
        shader.test("TXQ", mask, f"{zero}.xxxx, {unit()}", Match.BITS)

    edges = shader.constant(-random.choice([0.05, 0.3, 0.55]), -0.3)
    shader.emit(f"ADD TEMP[3], IN[0].xyxy, {edges}", "KILL_IF TEMP[3]")
    shader.store("IN[0]", Match.CLOSE, "after KILL_IF")
    return Job(name, [vertex_stage(random).text(), shader.text()], ["draw"], 16, shader.results)


def jobs(seeds: int) -> Iterator[Job]:
    for seed in range(seeds):
        for make in (arithmetic, workgroups, fragments):
            name = f"{make.__name__}_{seed}"
            yield make(name, Random(name))
        for stage in STAGES:
            name = f"{stage.lower()}_{seed}"
            yield flow_in(stage, name, Random(name))
