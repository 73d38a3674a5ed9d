"""Fills the lists of a man page's template."""

from string import Template

from help_text import Command, Option


def escaped(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    return rf"\&{text}" if text.startswith(".") else text


def bold(text: str) -> str:
    return rf"\fB{escaped(text)}\fR"


def italic(text: str) -> str:
    return rf"\fI{escaped(text)}\fR"


def signature(option: Option) -> str:
    if not option.names[0].startswith("-"):
        return italic(option.names[0]) + ("..." if option.repeats else "")
    names = ", ".join(map(bold, option.names))
    if option.choices and len("".join(option.choices)) < 40:
        return f"{names} {'|'.join(map(bold, option.choices))}"
    return f"{names} {italic(option.value)}" if option.value else names


def item(tag: str, text: str) -> str:
    return f".TP\n{tag}\n{escaped(text.rstrip('.'))}."


def option_item(option: Option) -> str:
    sentences = [option.description.rstrip(".")]
    if option.choices and bold(option.choices[0]) not in signature(option):
        sentences.append(f"It is one of {', '.join(option.choices)}")
    if option.limits:
        sentences.append(f"It is from {option.limits}")
    if option.default:
        sentences.append(f"The default is {option.default}")
    return item(signature(option), ". ".join(filter(None, sentences)))


def common_options(program: Command) -> list[Option]:
    """Those of most commands, which are listed once."""
    options = [option for command in program.commands for option in command.options]
    return [option for option in dict.fromkeys(options) if 2 * options.count(option) > len(program.commands)]


def command_section(command: Command, common: list[Option]) -> str:
    takes_all = all(option in command.options for option in common)
    own = [option for option in command.options if option not in common or not takes_all]
    usage = [bold(command.name)]
    usage += [signature(word) if word.required else f"[{signature(word)}]" for word in command.arguments]
    usage += [signature(option) for option in own if option.required]
    lines = [f".SS {' '.join(usage)}", escaped(command.description.rstrip(".")) + "."]
    if not takes_all:
        lines.append("It takes only these options.")
    return "\n".join(lines + [option_item(option) for option in command.arguments + own])


def man_page(template: str, program: Command, version: str, profiles: dict[str, str]) -> str:
    common = common_options(program)
    return Template(template).substitute(
        version=version,
        commands="\n".join(command_section(command, common) for command in program.commands),
        options="\n".join(map(option_item, common or program.arguments + program.options)),
        profiles="\n".join(item(bold(name), description) for name, description in profiles.items()),
    )
