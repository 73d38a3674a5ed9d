"""What a shell should offer as the value of an option."""

import csv
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from help_text import Command, Option, output_of

EXAMPLE = Path(__file__).resolve().parents[2] / "resources/examples/loop_phi.frag"
FREE_TEXT = {"N", "NAME", "TEXT", "ID=VALUE", "NAME[=VALUE]", "'PATTERN => REPLACEMENT'"}


class Paths(Enum):
    NONE = auto()
    FILES = auto()
    FOLDERS = auto()


@dataclass(frozen=True)
class Offer:
    words: tuple[str, ...] = ()
    paths: Paths = Paths.NONE
    # A long list has a name, under which a script holds it once.
    name: str = ""
    # The user has more to type after the word, so no space follows it.
    unfinished: bool = False


class Vocabulary:
    """The names that passlens-cli knows."""

    def __init__(self, program: Path, cli: Command) -> None:
        def column(name: str, *arguments: str) -> list[str]:
            rows = csv.DictReader(output_of(program, *arguments).splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
            return [row[name] for row in rows]

        self.profiles = dict(line.split(maxsplit=1) for line in output_of(program, "profiles").splitlines())
        passes = sorted({entry.split(":")[0] for entry in column("entry", "plan")})
        settings = [setting for name in passes for setting in column("option", "plan", name)]
        # The back ends' phases are steps, but not entries of the plan.
        steps = {"first", "last", *passes}
        for profile in ("gen12", "tgsi"):
            steps.update(column("pass", "steps", str(EXAMPLE), "--profile", profile))
        options = (option for command in cli.commands for option in command.options)
        stages = next(option.choices for option in options if option.value == "STAGE" and option.choices)
        self._offers = {
            "SPEC": Offer(tuple(self.profiles), Paths.FILES, "profiles"),
            "STAGE": Offer(stages),
            "S": Offer(tuple(sorted(steps)), name="steps"),
            "PASS": Offer(tuple(passes), name="passes"),
            "PASS[:N]": Offer(tuple(passes), name="passes"),
            "PASS@STEP": Offer(tuple(f"{name}@" for name in passes), name="insertions", unfinished=True),
            "PASS[:N]@PLACE": Offer(tuple(passes), name="passes", unfinished=True),
            "PASS.OPTION=VALUE": Offer(tuple(f"{setting}=" for setting in settings), name="settings", unfinished=True),
            "DIR": Offer(paths=Paths.FOLDERS),
        }
        self.lists = {offer.name: " ".join(offer.words) for offer in self._offers.values() if offer.name}

    def for_option(self, option: Option) -> Offer:
        return Offer(option.choices) if option.choices else self._for_value(option.value)

    def for_arguments(self, command: Command) -> Offer:
        if command.commands or not command.arguments:
            return Offer(tuple(subcommand.name for subcommand in command.commands))
        argument = command.arguments[0]
        if argument.choices:
            return Offer(argument.choices)
        return self._for_value("SPEC" if command.name == "profiles" else argument.names[0])

    def _for_value(self, value: str) -> Offer:
        return self._offers.get(value, Offer(paths=Paths.NONE if value in FREE_TEXT else Paths.FILES))
