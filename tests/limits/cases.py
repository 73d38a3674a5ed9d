"""Inputs that are past a limit, just under one, or shaped to make an algorithm quadratic or exponential."""

import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass

TIME = "s of processor time ran out in"
ALLOWANCE = "(s of processor time|MB of memory) ran out in"

Content = str | bytes | Callable[[], str | bytes]


@dataclass
class Case:
    name: str  # Also that of its file.
    content: Content
    refusal: str | None = None  # A regular expression. Without one the input must be accepted.
    command: str = "compile"
    beside: dict[str, Content] | None = None  # Other files. "fifo" makes one.
    is_checked: bool = True  # By --check, which must be quick.

    def runs_out(self) -> bool:
        return self.refusal is not None and "processor time" in self.refusal


def repeat(count: int, pattern: str) -> str:
    """In the pattern, $ is the number of the copy, and @ is one more."""
    return "".join(pattern.replace("$", str(i)).replace("@", str(i + 1)) for i in range(count))


def frag(body: str, before: str = "") -> str:
    return (
        "#version 450\nlayout(location = 0) in vec4 v; layout(location = 0) out vec4 c;\n"
        "layout(binding = 0) uniform U { int n; }; layout(binding = 1) buffer B { float b[]; };\n"
        f"{before}\nvoid main() {{ float x = v.x;\n{body}\nc = vec4(x); }}\n"
    )


def old(body: str, before: str = "") -> str:
    return (
        f"#version 120\nvarying vec4 v;\n{before}\nvoid main() {{ float x = v.x;\n{body}\ngl_FragColor = vec4(x); }}\n"
    )


def hlsl(body: str, before: str = "") -> str:
    return f"{before}\nfloat4 main(float4 v : TEXCOORD0) : SV_Target {{ float x = v.x;\n{body}\nreturn x; }}\n"


def doubling_macros(text: str, levels: int) -> str:
    return f"#define M0 {text}\n" + repeat(levels, "#define M@ M$ M$\n")


def doubling_calls(levels: int, leaf: str = "return sin(a) + 1.0;") -> str:
    return f"float f0(float a) {{ {leaf} }}\n" + repeat(levels, "float f@(float a) { return f$(f$(a)); }\n")


def doubling_structs(levels: int) -> str:
    return "struct S0 { float a; };\n" + repeat(levels, "struct S@ { S$ a; S$ b; };\n")


def files() -> Iterator[Case]:
    yield Case("large.frag", lambda: frag("") + " " * (16 << 20), "limit of 16 MB")
    yield Case("largest.frag", lambda: frag("") + "// comment\n" * 1_500_000)
    yield Case("pipe.frag", "fifo", "pipe or a device")
    yield Case("many_tokens.frag", lambda: old(";" * 16_000_000), ALLOWANCE)
    yield Case("many_warnings.frag", lambda: frag("", repeat(100_000, "#extension GL_x$ : warn\n")))
    yield Case("long_name.frag", lambda: frag("float " + "a" * 4_000_000 + ";"), "too long")
    yield Case(
        "far_sections.shader_test",
        lambda: "[require]\n" + "\n" * 16_000_000 + repeat(250, "[fragment shader]\nvoid f$() {}\n"),
        ALLOWANCE,
    )
    yield Case("sections.shader_test", repeat(300, "[fragment shader]\nvoid f$() {}\n"), "limit of 256")


def includes() -> Iterator[Case]:
    def including(name: str) -> str:
        return frag("", f'#include "{name}"')

    yield Case(
        "include_cycle.frag",
        including("a.h"),
        "includes itself",
        beside={"a.h": '#include "b.h"\n', "b.h": '#include "a.h"\n'},
    )
    yield Case("include_deep.frag", including("a.h"), "limit of 64", beside={"a.h": '#if 1\n#include "a.h"\n#endif\n'})
    fan: dict[str, Content] = {f"{i}.h": f'#include "{i + 1}.h"\n' * 2 for i in range(40)}
    yield Case("include_fan.frag", including("0.h"), "limit of 4096 includes", beside=fan | {"40.h": "\n"})
    yield Case(
        "include_many.frag", frag("", repeat(4000, '#include "$.h"\n')), beside={f"{i}.h": "\n" for i in range(4000)}
    )
    yield Case("include_pipe.frag", including("a.h"), "cannot find", beside={"a.h": "fifo"})
    yield Case("include_device.frag", including("/dev/zero"), "cannot find")


def macros() -> Iterator[Case]:
    for suffix, wrap in (("frag", frag), ("old.frag", old), ("ps.hlsl", hlsl)):
        yield Case(f"macros_double.{suffix}", wrap("M50", doubling_macros("x += 1.0;", 50)), "macros expand too far")
    yield Case("macros_empty.frag", frag("M50", doubling_macros("", 50)), "macros expand too far")
    yield Case("macros_long.frag", frag("M40", doubling_macros("x" * 1000, 40)), "macros expand too far")
    yield Case(
        "macros_arguments.frag",
        frag("x = " + "D(" * 40 + "x" + ")" * 40 + ";", "#define D(a) a + a"),
        "macros expand too far",
    )
    yield Case(
        "macros_nested.frag", frag("x = " + "D(" * 100_000 + "x" + ")" * 100_000 + ";", "#define D(a) a"), "limit of"
    )
    yield Case("macros_chain.frag", frag("x = M100000;", "#define M0 1.0\n" + repeat(100_000, "#define M@ M$\n")))
    yield Case("macros_nest_blocks.frag", frag("M17", doubling_macros("{", 17)), "nested too deep")
    yield Case("if_nested.frag", frag("", "#if 1\n" * 100_000 + "#endif\n" * 100_000), "nesting depth")
    yield Case("if_brackets.frag", frag("", "#define A\n#if " + "(" * 4_000_000 + "\n#endif"), "MB of stack")
    yield Case("if_brackets.old.frag", old("", "#if " + "!" * 4_000_000 + "1\n#endif"), "MB of stack")


def nesting() -> Iterator[Case]:
    for suffix, wrap in (("frag", frag), ("old.frag", old), ("ps.hlsl", hlsl)):
        yield Case(f"brackets.{suffix}", wrap("x = " + "(" * 100_000 + "x" + ")" * 100_000 + ";"), "limit of 4000")
        yield Case(f"blocks.{suffix}", wrap("{" * 500_000 + "}" * 500_000), "nested too deep")
        yield Case(f"else_ifs.{suffix}", wrap(repeat(300, "if (x > $.0) { x = sin(x); } else ") + ";"), "limit of 256")
    yield Case("sum.frag", frag("x = x" + " + x" * 100_000 + ";"), "limit of 4000")
    yield Case("longest_sum.frag", frag("x = x" + " + x" * 1990 + ";"))
    yield Case("ternaries.frag", frag("x = " + repeat(300, "x > $. ? sin(x) : ") + "x;"), "limit of 256")
    yield Case("deepest_ifs.frag", frag(repeat(255, "if (x > $.0) { x = sin(x); b[$] = x; ") + "}" * 255))
    yield Case("deepest_loops.frag", frag(repeat(100, "for (int i$ = 0; i$ < n; ++i$) { x = sin(x); ") + "}" * 100))
    chain = "struct S0 { float a; };\n" + repeat(20_000, "struct S@ { S$ a; };\n")
    yield Case("structs_deep.frag", frag("S20000 s, t; t = s; s = t;", chain), "may not be larger than 255")
    yield Case("structs_inline.ps.hlsl", hlsl("", "struct { " * 200_000 + "float a; " + "} a; " * 200_000), ALLOWANCE)
    nested = "float f0(float a) { return a; }\n" + repeat(
        2100, "float f@(float a) { if (a > $.0) a = f$(sin(a)); return a; }\n"
    )
    yield Case("calls_nest_ifs.frag", frag("x = f2100(x);", nested), "limit of 2048")
    called = "float f0(float a) { return a; }\n" + repeat(20_000, "float f@(float a) { return f$(a); }\n")
    yield Case("calls_deep.frag", frag("x = f20000(x);", called), TIME)
    yield Case(
        "returns.frag",
        frag("x = f(x);", "float f(float a) { " + repeat(2100, "if (a > $.0) return a; a = sin(a);\n") + "return a; }"),
        "limit of 2048",
    )
    yield Case(
        "continues.frag",
        frag("for (int i = 0; i < n; ++i) { " + repeat(2000, "if (x > $.0) continue; x = sin(x);\n") + "}"),
    )


def arrays() -> Iterator[Case]:
    yield Case("array_local.frag", frag("float a[2000000000]; a[n] = x; x = a[1];"), "limited to 65536")
    yield Case("array_largest.frag", frag("float a[16384]; a[n] = x; x = a[n + 1];"))
    yield Case(
        "array_dimensions.frag", frag("float a" + "[64]" * 12 + ", d" + "[64]" * 12 + "; d = a;"), "limited to 65536"
    )
    yield Case("array_deep.frag", frag("float a" + "[1]" * 1000 + "; x = a" + "[0]" * 1000 + ";"), "may not exceed 255")
    yield Case(
        "array_zeroed.ps.hlsl",
        hlsl("x = a[int(x)];", "struct S { float p[200000000]; }; static S s = (S)0;").replace("a[int", "s.p[int"),
        "limit",
    )
    yield Case(
        "array_input.frag", frag("x = a[n].x;", "layout(location = 1) in vec4 a[1000000000];"), "locations 0 to 63"
    )
    yield Case("array_uniform.old.frag", old("x = a[int(x)].x;", "uniform vec4 a[1000000000];"), "limit of")
    yield Case(
        "array_samplers.frag",
        frag("x = texture(a[n], v.xy).x;", "layout(binding = 2) uniform sampler2D a[100000000];"),
        "limit of 4096",
    )
    yield Case(
        "array_compared.frag",
        frag("x = float(p == q);", "layout(binding = 2) buffer C { float p[50000000], q[50000000]; };"),
        ALLOWANCE,
    )
    yield Case("array_copied.frag", frag("p = q;", "layout(binding = 2) buffer C { float p[60000], q[60000]; };"), TIME)
    yield Case(
        "constructor.frag",
        lambda: frag("x = a[n];", "const float a[] = float[](" + repeat(1_000_000, "$.0, ") + "0.0);"),
        ALLOWANCE,
    )
    yield Case("largest_table.frag", frag("x = a[n];", "const float a[] = float[](" + repeat(4095, "$.0, ") + "0.0);"))
    constants = "const S0 c0 = S0(1.0);\n" + repeat(40, "const S@ c@ = S@(c$, c$);\n")
    yield Case("constants_double.frag", frag("", doubling_structs(40) + constants), ALLOWANCE)
    yield Case("structs_double.frag", frag("S40 s, t; s = t;", doubling_structs(40)), ALLOWANCE)
    yield Case("structs_double.ps.hlsl", hlsl("S40 s = (S40)0;", doubling_structs(40)), ALLOWANCE)


def growth() -> Iterator[Case]:
    yield Case("calls_double.frag", frag("x = f40(x);", doubling_calls(40)), "limit of 500000")
    yield Case("calls_most.frag", frag("x = f14(x);", doubling_calls(14)))
    yield Case("calls_most.tgsi.frag", frag("x = f14(x);", doubling_calls(14)), command="compile --profile tgsi")
    branching = doubling_calls(12, "if (a > b[0]) b[1] = a; return sin(a);")
    yield Case("calls_most_ifs.frag", frag("x = f12(x);", branching))
    texture = "Texture2D t; SamplerState s; float g(Texture2D u, float a) { return u.Sample(s, a).x; }\n"
    yield Case("calls_double.ps.hlsl", hlsl("x = f40(x);", texture + doubling_calls(40, "return g(t, a);")), ALLOWANCE)
    yield Case("unroll_long.frag", frag("for (int i = 0; i < 2000000000; ++i) x = sin(x) + i;"))
    yield Case("unroll_nested.frag", frag(repeat(24, "for (int i$ = 0; i$ < 4; ++i$) ") + "x = sin(x);"))
    forced = "#extension GL_EXT_control_flow_attributes : enable"
    yield Case(
        "unroll_forced.frag", frag(repeat(4, "[[unroll]] for (int i$ = 0; i$ < 1000; ++i$) ") + "x = sin(x);", forced)
    )
    yield Case("unroll_many.frag", frag(repeat(1000, "for (int i = 0; i < 16; ++i) x = sin(x) + $.0;\n")))
    yield Case("switch_large.frag", frag("switch (n) {" + repeat(2000, "case $: x = sin(x + $.0); break;\n") + "}"))
    yield Case("switch_falling.frag", frag("switch (n) {" + repeat(2000, "case $: x = sin(x + $.0);\n") + "}"))
    yield Case("switch_huge.frag", frag("switch (n) {" + repeat(30_000, "case $: x = sin(x); break;\n") + "}"), TIME)
    yield Case("statements.frag", lambda: frag("x = sin(x) + v.y;\n" * 200_000), "limit of 500000|" + ALLOWANCE)
    yield Case("ifs_many.frag", frag(repeat(5000, "if (x > $.0) b[$] = x;\n")))
    yield Case("ifs_huge.frag", frag(repeat(60_000, "if (x > v.y) b[1] = x;\n")), TIME)
    yield Case("stores_many.frag", frag(repeat(10_000, "b[n + $] = x; x += b[$];\n")))
    live = repeat(4000, "float t$ = b[$];\n") + "b[n] = x;\n" + repeat(4000, "b[$ + n] = t$;\n")
    yield Case("values_live.frag", frag(live))
    across = (
        repeat(1500, "float t$ = b[$];\n")
        + repeat(1500, "if (b[n] > $.0) { t$ = x; b[$] = x; }\n")
        + repeat(1500, "x = x * t$ + 1.0;\n")
    )
    yield Case("values_live_across_ifs.frag", frag(across))
    yield Case(
        "doubles_many.frag",
        frag("double d = x;" + "d = sqrt(d) / (d + 1.0);\n" * 3000 + "x = float(d);"),
        "limit of",
        "compile --profile gen12",
    )
    indexed = "vec4 a[256]; " + repeat(2000, "a[n + $] = v * x; x = a[n - $].x;\n")
    yield Case("indices_many.frag", frag(indexed), command="compile --profile tgsi-basic")


def back_ends() -> Iterator[Case]:
    """Calls make large shaders of which glslang and SPIRV-Tools see little."""
    live = repeat(1000, "vec4 t$ = v * b[$];\n")
    used = repeat(1000, "x = x * t$.x + t$.y * t$.z - t$.w;\n")
    shapes = {
        "memory": ("x = f13(x);", doubling_calls(13, "b[n + 1] = a; b[int(a)] = a; return b[n];")),
        "ifs": ("x = f13(x);", doubling_calls(13, "if (a > 2.0) b[2] = a; if (a > 1.0) b[1] = a; return sin(a);")),
        "loops": ("x = f13(x);", doubling_calls(13, "while (a > 1.0) a = sin(a); return a + 1.0;")),
        "textures": (
            "x = f14(x);",
            "layout(binding = 2) uniform sampler2D s;" + doubling_calls(14, "return texture(s, vec2(a)).x;"),
        ),
        "pressure": (live + "x = f12(x);" + used, doubling_calls(12, "if (a > 1.0) b[1] = a; return sin(a);")),
        "loads": ("x = f13(x);", doubling_calls(13, "float t = b[int(a)]; return a * t + t;")),
        "wide": (
            "x = f13(x);",
            "float f0(float a) { return sin(a); }"
            + repeat(13, "float f@(float a) { return f$(a + v.y) * f$(a * v.z); }\n"),
        ),
        "all_live": (
            "x = f12(x);" + repeat(4096, "x += dot(t[$], v);"),
            "vec4 t[4096]; int k = 0;" + doubling_calls(12, "t[k++] = v * a; b[n] = a; return b[0];"),
        ),
        "phis": (
            live
            + repeat(30, "for (int i = 0; i < n; ++i) {")
            + live.replace("vec4 ", "").replace("= v", "*= v")
            + "}" * 30
            + used,
            "",
        ),
    }
    for name, (body, before) in shapes.items():
        for profile in ("gen12", "tgsi"):
            yield Case(
                f"large_{name}.{profile}.frag",
                frag(body, before),
                command=f"compile --profile {profile}",
                is_checked=name == "pressure",
            )


def module(types: str, code: str = "", notes: str = "", functions: str = "") -> str:
    return (
        '; Version: 1.3\nOpCapability Shader\nOpMemoryModel Logical GLSL450\nOpEntryPoint GLCompute %main "main"\n'
        f"OpExecutionMode %main LocalSize 1 1 1\n{notes}%void = OpTypeVoid\n%fn = OpTypeFunction %void\n"
        "%int = OpTypeInt 32 0\n%one = OpConstant %int 1\n%bool = OpTypeBool\n%true = OpConstantTrue %bool\n"
        f"{types}%main = OpFunction %void None %fn\n%entry = OpLabel\n{code}OpReturn\nOpFunctionEnd\n{functions}"
    )


def spirv() -> Iterator[Case]:
    doubled = "%s0 = OpTypeStruct %int\n" + repeat(29, "%s@ = OpTypeStruct %s$ %s$\n")
    offsets = "OpMemberDecorate %s0 0 Offset 0\n" + "".join(
        f"OpMemberDecorate %s{i + 1} 0 Offset 0\nOpMemberDecorate %s{i + 1} 1 Offset {4 << i}\n" for i in range(29)
    )
    bound = "OpDecorate %s29 Block\nOpDecorate %v DescriptorSet 0\nOpDecorate %v Binding 0\n"
    yield Case(
        "structs_double.spvasm",
        module(
            doubled + "%p = OpTypePointer StorageBuffer %s29\n%v = OpVariable %p StorageBuffer\n", notes=offsets + bound
        ),
        TIME,
    )
    yield Case(
        "null_double.spvasm",
        module(
            doubled + "%p = OpTypePointer Function %s29\n%null = OpConstantNull %s29\n",
            "%v = OpVariable %p Function %null\n",
        ),
        TIME,
    )
    nested = "%a0 = OpTypeArray %int %one\n" + repeat(200_000, "%a@ = OpTypeArray %a$ %one\n")
    yield Case(
        "arrays_deep.spvasm",
        module(nested + "%p = OpTypePointer Function %a200000\n", "%v = OpVariable %p Function\n"),
        "limit of",
    )
    sums = "%k0 = OpSpecConstant %int 1\n" + repeat(200_000, "%k@ = OpSpecConstantOp %int IAdd %k$ %k$\n")
    yield Case("constants_chain.spvasm", module(sums, "%x = OpIAdd %int %k200000 %one\n"))
    yield Case("blocks_chain.spvasm", module("", repeat(200_000, "OpBranch %b$\n%b$ = OpLabel\n")), TIME)
    yield Case("blocks_chain_short.spvasm", module("", repeat(9000, "OpBranch %b$\n%b$ = OpLabel\n")))
    opened = repeat(20_000, "OpSelectionMerge %m$ None\nOpBranchConditional %true %t$ %m$\n%t$ = OpLabel\n")
    closed = "".join(f"OpBranch %m{i}\n%m{i} = OpLabel\n" for i in reversed(range(20_000)))
    yield Case("ifs_deep.spvasm", module("", opened + closed).replace("; Version: 1.3\n", ""), "limit of 256")
    for uses, blocks, name, refusal in ((25_000, 2500, "uses_far", None), (100_000, 30_000, "uses_very_far", TIME)):
        far = repeat(blocks, "OpBranch %b$\n%b$ = OpLabel\n") + repeat(uses, "%x$ = OpIAdd %int %first %first\n")
        yield Case(f"{name}.spvasm", module("", "%first = OpIAdd %int %one %one\n" + far), refusal)
    copies = repeat(8000, "%n$ = OpCopyObject %s8 %null\n")
    yield Case(
        "structs_copied.spvasm",
        module(
            "%s0 = OpTypeStruct %int\n" + repeat(8, "%s@ = OpTypeStruct %s$ %s$\n") + "%null = OpConstantNull %s8\n",
            copies,
        ),
        "limit of 500000",
    )
    # Each merge block stands before the blocks of its construct, which hides the depth from a look at the order.
    hidden = "OpBranch %t0\n" + "".join(
        f"%t{i} = OpLabel\nOpSelectionMerge %m{i} None\nOpBranchConditional %true %t{i + 1} %m{i}\n%m{i} = OpLabel\n"
        + (f"OpBranch %m{i - 1}\n" if i else "OpReturn\n")
        for i in range(1000)
    )
    yield Case("ifs_deep_hidden.spvasm", module("", hidden + "%t1000 = OpLabel\n"), "limit of 256")
    callee = "%f$ = OpFunction %void None %fn\n%l$ = OpLabel\n%c$ = OpFunctionCall %void %f@\nOpReturn\nOpFunctionEnd\n"
    deep = "".join(
        f"OpSelectionMerge %m{i}_$ None\nOpBranchConditional %true %t{i}_$ %m{i}_$\n%t{i}_$ = OpLabel\n"
        for i in range(30)
    )
    deep += "%c$ = OpFunctionCall %void %f@\n" + "".join(
        f"OpBranch %m{i}_$\n%m{i}_$ = OpLabel\n" for i in reversed(range(30))
    )
    last = "%f{0} = OpFunction %void None %fn\n%last = OpLabel\nOpReturn\nOpFunctionEnd\n"
    for count, name in ((1100, "calls_chain"), (100_000, "calls_deep")):
        yield Case(
            f"{name}.spvasm",
            module("", "%c = OpFunctionCall %void %f0\n", functions=repeat(count, callee) + last.format(count)),
            TIME if count > 2000 else None,
        )
    nesting_callees = repeat(1500, callee.replace("%c$ = OpFunctionCall %void %f@\n", deep)) + last.format(1500)
    yield Case(
        "calls_nest_ifs.spvasm",
        module("", "%c = OpFunctionCall %void %f0\n", functions=nesting_callees),
        "limit of 2048|" + TIME,
    )
    alike = module(repeat(60_000, "%k$ = OpConstant %int $\n"), notes=repeat(60_000, 'OpName %k$ "same"\n'))
    yield Case("names_alike.spvasm", alike, command="show --step spirv")
    fewer = module(repeat(1150, "%k$ = OpConstant %int $\n"), notes=repeat(1150, 'OpName %k$ "same"\n'))
    yield Case("names_alike_few.spvasm", fewer, command="show --step spirv")
    header = [0x07230203, 0x10300, 0, 0xFFFFFFFF, 0]
    yield Case("bound.spv", struct.pack("<10I", *header, 2 << 16 | 17, 1, 3 << 16 | 14, 0, 1), "invalid SPIR-V")
    yield Case(
        "nops.spv",
        lambda: struct.pack("<5I", *header[:3], 9, 0) + struct.pack("<I", 1 << 16) * 4_000_000,
        "invalid SPIR-V|" + ALLOWANCE,
    )


def ir(body: str, before: str = "") -> str:
    return f"ir_version: 1\nshader: comp\n{before}impl main () (entrypoint) {{\n{body}}}\n"


def ir_text() -> Iterator[Case]:
    yield Case("loops_deep.ir", ir("loop {\n" * 100_000 + "break\n}\n" * 100_000), "limit|deep")
    yield Case("id.ir", ir("32 %4000000000 = load_const (1)\n32 %9999999 = load_const (1)\n"))
    stages = "".join(ir("32 %9999999 = load_const (1)\n").replace("comp", stage) for stage in ("vert", "frag", "comp"))
    yield Case("ids.ir", stages)
    yield Case("array.ir", ir("decl_var function_temp float[2000000000] a\n"), "limited to")
    yield Case(
        "array_deep.ir", ir("decl_var function_temp float" + "[1]" * 1_000_000 + " a\n"), "limit|deep|expected a name"
    )
    types = "decl_type S0 {\nfloat a\n}\n" + repeat(60, "decl_type S@ {\nS$ a\nS$ b\n}\n")
    yield Case("structs_double.ir", ir("decl_var function_temp S60 s\n", types), "limited to")
    yield Case("instructions.ir", lambda: ir("32 %a0 = load_const (1)\n" + repeat(400_000, "32 %a@ = fneg %a$\n")))
    yield Case(
        "stages.ir", "ir_version: 1\n" + "shader: comp\nimpl main () (entrypoint) {\n}\n" * 100_000, "limit of 6"
    )


def test(body: str, commands: str, size: int = 1) -> str:
    return (
        f"[require]\nGLSL >= 4.50\n[compute shader]\nlayout(local_size_x = {size}) in;\n"
        f"layout(std430, binding = 0) buffer B {{ float b[]; }};\nvoid main() {{ float x = b[0]; {body} b[1] = x; }}\n"
        f"[test]\nssbo 0 16\n{commands}"
    )


def execution() -> Iterator[Case]:
    endless = "while (b[2] < 1.0 || x == x) x = sin(x);"
    long = "for (int i = 0; i < 1000000; ++i) x = sin(x);"
    for on in ("first", "asm", "asm --profile tgsi"):
        name, command = on.split()[-1], f"run --on {on}"
        yield Case(f"endless_{name}.shader_test", test(endless, "compute 1 1 1\n"), "budget", command)
        yield Case(f"long_loops_{name}.shader_test", test(long, "compute 512 512 1\n", 256), TIME, command)
    yield Case(
        "endless_heavy.shader_test",
        test("while (x == x) {" + "x = sin(x) + b[2];" * 5000 + "}", "compute 1 1 1\n", 1024),
        TIME,
        "run",
    )
    yield Case("dispatch.shader_test", test("", "compute 65535 65535 65535\n"), "limit|at most|more than", "run")
    yield Case("dispatches.shader_test", test("", "compute 512 512 1\n" * 10_000, 256), TIME, "run")
    yield Case("buffers.shader_test", test("", repeat(200, "ssbo $ 67108864\n")), "limit|at most|more than", "run")
    yield Case(
        "clears.shader_test", test("", "clear\n" * 1_000_000).replace("4.50", "4.50\nSIZE 2048 2048"), TIME, "run"
    )
    yield Case(
        "long_check.shader_test", test(long, "compute 512 512 1\n", 256).replace("1000000", "100000"), TIME, "check"
    )
    yield Case("endless_check.frag", frag("while (x == x) x = sin(x);"), command="check")
    yield Case("heavy_check.frag", frag("while (x == x) x = f12(x);", doubling_calls(12)), TIME, "check")


def all_cases() -> Iterator[Case]:
    for group in (files, includes, macros, nesting, arrays, growth, back_ends, spirv, ir_text, execution):
        yield from group()
