"""Exports pages with passlens-cli, and uses them in Chromium."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import ALT, Browser

CLI = os.environ["PASSLENS_CLI"]
ANSWERS = os.environ["PASSLENS_PAGE_ANSWERS"]
EXAMPLES = Path("resources/examples")
LOOP = EXAMPLES / "loop_phi.frag"
PIPELINE = EXAMPLES / "pipelines/linking.shader_test"
MARKUP = "</script><!--<img src=x onerror=\"console.log(1)\">&amp;\u2028{data}"

SHADER = """#version 450
#extension GL_GOOGLE_include_directive : require
#include "wave.glsl"
layout(location = 0) in vec4 v;
layout(location = 0) out float colour;
void main() {
    float root = sqrt(v.x);
    colour = root * wave(v.y);
}
"""
INCLUDED = "float wave(float x) {\n    return sin(x);\n}\n"
MODULE = """OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint Fragment %main "main" %out
OpExecutionMode %main OriginUpperLeft
OpName %out "NAME"
OpName %main "NAME"
OpDecorate %out Location 0
%void = OpTypeVoid
%function = OpTypeFunction %void
%float = OpTypeFloat 32
%pointer = OpTypePointer Output %float
%out = OpVariable %pointer Output
%one = OpConstant %float 1
%main = OpFunction %void None %function
%entry = OpLabel
OpStore %out %one
OpReturn
OpFunctionEnd
"""


def run_cli(*arguments: object, path: str = os.environ["PATH"]) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([CLI, *map(str, arguments)], capture_output=True, text=True, errors="replace",
                          env={**os.environ, "PATH": path})


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.page = self.folder / "page.html"

    def write(self, name: str, content: bytes) -> Path:
        (self.folder / name).write_bytes(content)
        return self.folder / name


class CommandTest(InFolder):
    def assert_refused(self, status: int, words: str, *arguments: object) -> None:
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        result = run_cli("export", *arguments)
        self.assertEqual(result.returncode, status)
        self.assertIn(words, result.stderr)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)

    def test_a_refusal_changes_no_file(self) -> None:
        self.page.write_text("old")
        self.assert_refused(2, "no step", LOOP, "--html", self.page, "--step", "nothing")
        self.assert_refused(2, "no vert shader", LOOP, "--html", self.page, "--only", "vert")
        self.assert_refused(1, "cannot read", self.folder / "missing.frag", "--html", self.page)
        self.assert_refused(1, "cannot write", LOOP, "--html", self.folder / "missing/page.html")
        self.assert_refused(2, "no web page", "--html", self.write("a.vert", b"void main() {}"), LOOP)
        self.assert_refused(2, "no web page", LOOP, "--html", self.folder)

    def test_a_log_past_the_limit_is_refused(self) -> None:
        log = Path("tests/mesa/logs/print.log").read_bytes()
        line = re.findall(rb".* = load_const.*\n", log)[0]
        large = self.write("large.log", log.replace(line, line * 1_000_001, 1))
        self.assert_refused(1, "a page holds at most 1000000", large, "--html", self.page)

    def test_the_page_is_small_and_replaces_an_older_one(self) -> None:
        self.page.write_text("old")
        self.assertEqual(run_cli("export", LOOP, "--html", self.page).returncode, 0)
        self.assertEqual(list(self.folder.iterdir()), [self.page])
        self.assertTrue(50_000 < self.page.stat().st_size < 150_000)


class BrowserTest(InFolder):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self) -> None:
        self.browser.evaluate("0")
        requests, self.browser.requests = self.browser.requests, []
        complaints, self.browser.complaints = self.browser.complaints, []
        self.assertEqual(complaints, [])
        self.assertEqual({url for url in requests if not url.startswith("data:")}, {self.page.as_uri()})

    def export(self, *arguments: object, status: int = 0) -> None:
        result = run_cli("export", *arguments, "--html", self.page)
        self.assertEqual(result.returncode, status, result.stderr)
        self.browser.open(self.page)

    def export_wave(self, *options: str) -> None:
        self.write("wave.glsl", INCLUDED.encode())
        self.export(self.write("a.frag", b"\xef\xbb\xbf" + SHADER.replace("\n", "\r\n").encode()), *options)

    def text(self, selector: str) -> str:
        return "\n".join(self.browser.texts(selector))

    def step_name(self) -> str:
        return str(self.browser.evaluate("document.querySelector('.step[aria-current=true]').dataset.name"))

    def test_each_listing_and_diff_is_the_command_lines(self) -> None:
        self.export(LOOP, "--step", "0")
        self.browser.click("#as-listing")
        names = []
        while self.step_name() not in names:
            names.append(self.step_name())
            self.assertEqual(self.browser.texts("#code .text"),
                             run_cli("show", LOOP, "--step", names[-1]).stdout.splitlines(), names[-1])
            self.browser.press("j")
        self.assertGreater(len(names), 30)

        self.browser.press("d")
        for name in ("lower_vars_to_ssa#1", "opt_algebraic#1", "opt_dce#1"):
            self.browser.click(f".step[data-name='{name}']")
            shown = self.browser.evaluate("""findAll('#code :is(.added, .removed)').map((row) => {
                const reason = row.querySelector('.reason')?.textContent ?? '';
                return row.textContent.slice(0, row.textContent.length - reason.length).replace('−', '-');
            })""")
            wanted = [line[0] + line[2:] for line in
                      run_cli("show", LOOP, "--step", name, "--as", "diff").stdout.splitlines() if line[0] != " "]
            self.assertTrue(0 < len(shown) == len(wanted))
            for line, whole in zip(shown, wanted):
                self.assertIn(whole.removeprefix(line)[:5], ("", "  // "), name)

    def test_links_are_those_of_the_compiler(self) -> None:
        for profile, shader in (("gen9", LOOP), ("tgsi", EXAMPLES / "inline_return.frag"), ("gen12", PIPELINE),
                                ("gen9", EXAMPLES / "languages/old_glsl.vert")):
            with self.subTest(profile=profile, shader=shader.name):
                self.export(shader, "--profile", profile)
                printed = subprocess.run([ANSWERS, profile, shader], capture_output=True, text=True, check=True).stdout
                answers = [list(map(int, line.split())) for line in printed.splitlines()]
                self.assertGreater(sum(len(answer) > 5 for answer in answers), 100)
                wrong = self.browser.evaluate(f"""{json.dumps(answers)}.filter(([stage, from, line, to, ...linked]) =>
                    String(linkedLines(report.stages[stage], from, line, to)) !== String(linked))""")
                self.assertEqual(wrong[:5], [])

    def test_a_click_marks_the_other_panels_and_lasts(self) -> None:
        self.export_wave()
        self.browser.click("#source .text", "sqrt")
        for panel in ("#code", "#graph", "#assembly"):
            self.assertRegex(self.text(f"{panel} .row.selected"), "sqr?t")
            self.assertNotIn("sin", self.text(f"{panel} .row.selected"))

        self.browser.click("#assembly .text", "sin")
        self.assertEqual(self.text("#source .detail"), "wave.glsl")
        self.assertEqual(self.text("#source .selected"), "    return sin(x);")
        self.assertIn("fsin", self.text("#code .selected"))
        self.browser.click(".step", "spirv")
        self.assertIn("Sin", self.text("#code .selected"))
        self.browser.press("ArrowDown", ALT)
        self.assertEqual(self.step_name(), "spirv_to_ir#1")
        self.assertIn("fsin", self.text("#code .selected"))

        self.browser.click("#graph .text", "fsqrt")
        self.assertEqual(self.text("#source .selected"), "    float root = sqrt(v.x);")
        self.assertIn("math.sqt", self.text("#assembly .selected"))
        self.browser.press("ArrowDown", ALT)
        self.browser.press("Escape")
        self.assertEqual(self.browser.texts(".selected"), [])

    def test_uses_of_a_phi(self) -> None:
        self.export(LOOP, "--step", "lower_vars_to_ssa")
        value = re.findall(r"(%\d+) = phi", self.text("#code .text"))[0]
        self.browser.click("#code [data-defines]", value)
        listing = run_cli("show", LOOP, "--step", "lower_vars_to_ssa").stdout
        self.assertEqual(self.text("#uses h2"), f"Uses of {value}")
        roles = self.browser.texts("#uses td:first-child")
        self.assertEqual(roles[0], "definition")
        self.assertEqual(len(roles), len(re.findall(rf"{value}\b", listing)))

    def test_the_graph_has_each_block_and_edge(self) -> None:
        self.export(LOOP, "--step", "lower_vars_to_ssa")
        dot = run_cli("show", LOOP, "--step", "lower_vars_to_ssa", "--as", "dot").stdout
        joined = self.browser.evaluate("""[...document.querySelectorAll('#graph path')].map((path) =>
            [0, path.getTotalLength()].map((length) => {
                const {x, y} = path.getPointAtLength(length);
                return [...document.querySelectorAll('.block')].find((block) =>
                    Math.abs(x - block.offsetLeft - block.offsetWidth / 2) < block.offsetWidth / 2 + 3 &&
                    Math.abs(y - block.offsetTop - block.offsetHeight / 2) < block.offsetHeight / 2 + 3)
                    .querySelector('b').textContent.split(' ')[0];
            }).join(' -> '))""")
        self.assertEqual(joined, re.findall(r"b\d+ -> b\d+", dot))
        self.assertEqual(len(self.browser.texts("#graph path.back")), 1)
        self.assertTrue(self.browser.texts(".block.changed"))

    def test_steps_fold_and_filter(self) -> None:
        self.export(LOOP)
        listed = len(self.browser.texts(".step"))
        folded = int(re.findall(r"\d+", self.browser.texts(".fold-steps")[0])[0])
        self.browser.click(".fold-steps")
        self.assertEqual(len(self.browser.texts(".step")), listed + folded)
        for key in "/cse":
            self.browser.press(key)
        self.assertEqual(set(self.browser.texts(".step > :first-child")), {"opt_cse"})

    def test_the_address_names_stage_and_step(self) -> None:
        self.export(PIPELINE)
        self.browser.click("#stages button", "Fragment")
        self.browser.press("k")
        fragment, step = self.browser.evaluate("location.hash"), self.step_name()
        self.browser.open(self.page, fragment)
        self.assertEqual((self.text("#stages [aria-pressed=true]"), self.step_name()), ("Fragment", step))
        self.browser.open(self.page, "#stage=nothing&step=%3C")
        self.assertEqual(self.text("#stages [aria-pressed=true]"), "Vertex")
        self.export(PIPELINE, "--only", "frag")
        self.assertEqual(self.browser.texts("#stages button"), ["Fragment"])

    def test_profile_edits_and_colour_scheme(self) -> None:
        self.export(LOOP, "--profile", "gen9,pln=off", "--rule", "fneg(fneg(x)) => x")
        self.browser.click("#show-edits")
        self.assertEqual(self.browser.texts("dialog td"), ["--rule", "fneg(fneg(x)) => x"])
        self.browser.click("dialog button")
        self.browser.click("#show-profile")
        self.assertIn("pln\noff", self.text("dialog td"))
        for scheme, paper in (("dark", "rgb(26, 29, 36)"), ("light", "rgb(255, 255, 255)")):
            self.browser.prefer(scheme)
            self.assertEqual(self.browser.evaluate("getComputedStyle(find('#code')).backgroundColor"), paper)

    def test_names_and_comments_stay_text(self) -> None:
        name = os.fsdecode(b'<b>"&lt;<!--\xff\xe2\x80\xa8.frag')
        comment = b"// " + MARKUP.encode() + b"\xff\xc3"
        self.export(self.write(name, LOOP.read_bytes() + comment))
        for selector in ("h1", "#source .detail"):
            self.assertEqual(self.text(selector), '<b>"&lt;<!--\ufffd\u2028.frag')
        self.assertEqual(self.browser.texts("#source .text")[-1], comment.decode(errors="replace"))

        spelt = MARKUP.replace('"', '\\"').encode() + b"\xff"
        self.export(self.write("a.spvasm", MODULE.encode().replace(b"NAME", spelt)), "--step", "spirv")
        for panel in ("#source", "#code"):
            self.assertIn("</script><!--<img src=x", self.text(f"{panel} .text"))
        for _ in range(3):
            self.assertEqual(self.browser.texts("main img, main script, h1 *"), [])
            self.browser.press("j")

    def test_a_failure_keeps_its_steps_and_problems(self) -> None:
        self.export(self.write("a.frag", b"#version 450\nvoid main() {\n    missing = 1;\n}\n"), status=1)
        self.assertIn("a.frag:3", self.text(".problem"))
        self.assertEqual(self.text("#source .selected"), "    missing = 1;")
        self.export(EXAMPLES / "languages/doubles.frag", "--profile", "gen9,float64=off", status=1)
        self.assertIn("Error", self.text(".problem"))
        self.assertIn("OpCapability Float64", self.text("#code .text"))
        self.assertEqual(self.text("#assembly .placeholder"), "This shader has no assembly.")

    def test_without_graphviz(self) -> None:
        result = run_cli("export", LOOP, "--html", self.page, path=str(self.folder))
        self.assertEqual((result.returncode, result.stderr.count("Install Graphviz")), (0, 1))
        self.browser.open(self.page)
        self.assertIn("Install Graphviz", self.text("#graph .placeholder"))
        self.browser.click("#source .text", "heat +=")
        self.assertTrue(self.browser.texts("#assembly .selected"))

    def test_a_log_of_mesas(self) -> None:
        log = "tests/mesa/logs/print.log"
        self.export(log, "--only", "frag", "--step", "last")
        self.browser.click("#as-listing")
        self.assertEqual(self.browser.texts("#code .text"),
                         run_cli("show", log, "--only", "frag", "--step", "last").stdout.splitlines())
        self.browser.click("#code [data-defines]", "ssa_")
        self.assertIn("definition", self.text("#uses td"))

    def test_the_policy_forbids_requests(self) -> None:
        self.export(LOOP)
        self.assertEqual(self.browser.evaluate("fetch('data:,x').then(() => 'allowed', () => 'refused')"), "refused")
        self.browser.evaluate("0")
        self.assertIn("Content Security Policy", self.browser.complaints[0])
        self.browser.complaints.clear()


if __name__ == "__main__":
    unittest.main()
