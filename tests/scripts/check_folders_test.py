"""Gives scripts/check-folders small trees, each with one kind of fault."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path


class CheckFoldersTest(unittest.TestCase):
    def problems_in(self, includes: dict[str, str]) -> list[str]:
        with tempfile.TemporaryDirectory() as root:
            for name, headers in includes.items():
                file = Path(root, name)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text("".join(f"#include {header}\n" for header in headers.split()))
            done = subprocess.run([sys.executable, "scripts/check-folders", root], stdout=subprocess.PIPE, text=True)
        self.assertEqual(done.returncode, 1 if done.stdout else 0)
        return done.stdout.splitlines()

    def assert_blames(self, includes: dict[str, str], *starts: str) -> None:
        problems = self.problems_in(includes)
        self.assertEqual(len(problems), len(starts), problems)
        for problem, start in zip(problems, starts):
            self.assertTrue(problem.startswith(start), problem)

    def test_one_direction_passes(self) -> None:
        self.assert_blames({
            "app/main.cpp": '"app/window/w.h" "views/a/a.h" <QWidget>',
            "views/a/a.h": '"views/a/b.h" "compiler/ir/ir.h"',
            "compiler/ir/ir.h": '<queue> <fmt/core.h> "generated.inc"',
        })

    def test_a_layer_uses_none_above_it(self) -> None:
        self.assert_blames({"compiler/a/a.h": '"views/v.h" <app/a.h>', "views/v.h": '"app/a.h"', "app/a.h": '"tests/t.h"'},
                           "compiler/a/a.h:1:", "compiler/a/a.h:2:", "views/v.h:1:", "app/a.h:1:")

    def test_the_compiler_has_no_qt(self) -> None:
        self.assert_blames({"compiler/a/a.inc": "<QString> <QtCore/qglobal.h> <qglobal.h>"},
                           "compiler/a/a.inc:1:", "compiler/a/a.inc:2:", "compiler/a/a.inc:3:")

    def test_a_cycle_is_blamed_on_its_weakest_link(self) -> None:
        self.assert_blames({
            "views/a/a.h": '"views/b/b.h" "views/b/other.h"',
            "views/b/b.h": '"views/c/c.h" "views/c/other.h"',
            "views/c/c.h": '"../a/a.h"',
        }, "views/c/c.h:1: includes views/a/a.h, which closes the cycle")

    def test_subfolders_count(self) -> None:
        self.assert_blames({"app/a/a.h": '"app/a/in/i.h" "app/a/in/j.h"', "app/a/in/i.h": '"app/a/a.h"'}, "app/a/in/i.h:1:")
        self.assert_blames({"app/a/x/x.h": '"app/b/y/y.h" "app/b/y/z.h"', "app/b/z/z.h": '"app/a/w/w.h"'}, "app/b/z/z.h:1:")

    def test_an_empty_tree_does_not_pass(self) -> None:
        self.assertIn("has no sources", self.problems_in({})[0])


if __name__ == "__main__":
    unittest.main()
