"""The two text files are the --help of one command, as CLI11 2.1 and 2.7 print it."""

import unittest
from pathlib import Path

from help_text import Command, Option, read_help
from man_page import option_item


def read(version: str) -> Command:
    return read_help("compare", Path(__file__).with_name(f"help_{version}.txt").read_text())[0]


def option(name: str) -> Option:
    return next(option for option in read("2.1").options if name in option.names)


class HelpTextTest(unittest.TestCase):
    def test_both_versions_give_the_same(self) -> None:
        self.assertEqual(read("2.1"), read("2.7"))

    def test_command(self) -> None:
        command = read("2.1")
        self.assertEqual(command.description, "Prints what another profile or an edit changes, and why")
        self.assertEqual([(argument.names, argument.repeats) for argument in command.arguments], [(("FILE",), True)])
        self.assertEqual(len(command.options), 25)
        self.assertTrue(all(option.description for option in command.options))

    def test_values(self) -> None:
        for name, value in {
            "--validate": "",
            "--profile": "SPEC",
            "--spec": "ID=VALUE",
            "-D": "NAME[=VALUE]",
            "--rule": "'PATTERN => REPLACEMENT'",
            "--step": "S",
            "--jobs": "N",
        }.items():
            self.assertEqual(option(name).value, value)

    def test_checks_and_defaults(self) -> None:
        self.assertEqual(option("--as").choices, ("json", "text"))
        self.assertEqual(option("--patch-vertices").limits, "1 to 32")
        self.assertEqual(option("--profile").default, "gen9")

    def test_other_text_is_refused(self) -> None:
        with self.assertRaises(ValueError):
            read_help("other", "usage: other [-h]\n")

    def test_a_description_is_not_taken_for_roff(self) -> None:
        odd = Option(("--odd",), "", (), "", "", False, False, r".so it's \fB")
        self.assertEqual(option_item(odd).splitlines()[-1], r"\&.so it\(aqs \efB.")


unittest.main()
