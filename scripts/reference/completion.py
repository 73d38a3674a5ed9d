"""Writes a program's completion for bash, zsh and fish."""

import re
from shlex import quote
from string import Template

from help_text import Command, Option
from values import Offer, Paths, Vocabulary

BASH = Template("""\
# Completion of $program, made from its --help.
$function() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command= words=
    ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
    # Bash splits --option=value into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $word == -* ]]; then
        previous=-
    fi
    case "$command $previous" in
$cases
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -F $function $program
""")

ZSH = Template("""\
#compdef $program
# Made from its --help.
$lists
$body
""")


def bash_actions(offer: Offer) -> str:
    actions = [f"words={quote(' '.join(offer.words))}"] if offer.words else []
    if offer.paths != Paths.NONE:
        actions.append("compopt -o default" if offer.paths == Paths.FILES else "compopt -o dirnames")
    if offer.unfinished:
        actions.append("compopt -o nospace")
    return "; ".join(actions)


def bash(program: Command, vocabulary: Vocabulary) -> str:
    # Most commands share their options, so each list of words is written once.
    values: dict[Offer, list[str]] = {}
    rest = []
    for command in [*program.commands, program]:
        pattern = "*" if command is program else command.name
        for option in command.options:
            if option.value:
                patterns = (f"{pattern}\\ {name}" for name in option.names)
                values.setdefault(vocabulary.for_option(option), []).extend(patterns)
        names = tuple(name for option in command.options for name in option.names)
        rest += [(Offer(names), [f"{pattern}\\ -"]), (vocabulary.for_arguments(command), [f"{pattern}\\ *"])]
    cases = (f"    {'|'.join(patterns)})\n        {bash_actions(offer)} ;;" for offer, patterns in [*values.items(), *rest])
    function = "_" + program.name.replace("-", "_")
    return BASH.safe_substitute(program=program.name, function=function, cases="\n".join(cases))


def zsh_escaped(text: str) -> str:
    return re.sub(r"([][:\\])", r"\\\1", text)


def zsh_action(offer: Offer) -> str:
    paths = {Paths.NONE: " ", Paths.FILES: "_files", Paths.FOLDERS: "_files -/"}[offer.paths]
    if not offer.words:
        return paths
    add = "compadd -S ''" if offer.unfinished else "compadd"
    add += f" -a passlens_{offer.name}" if offer.name else f" -- {' '.join(offer.words)}"
    return f"{{{add}}}" if offer.paths == Paths.NONE else f"{{{add} || {paths}}}"


def zsh_option(name: str, option: Option, vocabulary: Vocabulary) -> str:
    start = ("*" if option.repeats else "") + name
    description = f"[{zsh_escaped(option.description)}]"
    if not option.value:
        return start + description
    joint = "=" if name.startswith("--") else "+"
    return f"{start}{joint}{description}:{zsh_escaped(option.value)}:{zsh_action(vocabulary.for_option(option))}"


def zsh_arguments(command: Command, vocabulary: Vocabulary) -> str:
    specs = [zsh_option(name, option, vocabulary) for option in command.options for name in option.names]
    if command.commands:
        rows = (f"{row.name}\\:{quote(zsh_escaped(row.description))}" for row in command.commands)
        specs.append(f"1:command:(({' '.join(rows)}))")
    elif command.arguments:
        argument = command.arguments[0]
        action = zsh_action(vocabulary.for_arguments(command))
        specs.append(f"{'*' if argument.repeats else '1'}:{argument.names[0]}:{action}")
    return " \\\n        ".join(["_arguments", *map(quote, specs)])


def zsh(program: Command, vocabulary: Vocabulary) -> str:
    cases = [
        f"{command.name})\n    shift words\n    ((CURRENT--))\n    {zsh_arguments(command, vocabulary)} ;;"
        for command in program.commands
    ]
    body = zsh_arguments(program, vocabulary)
    if cases:
        body = "\n".join(["case ${${words[1,CURRENT-1]}[2]} in", *cases, f"*)\n    {body} ;;", "esac"])
    lists = "\n".join(f"local -a passlens_{name}=({words})" for name, words in vocabulary.lists.items())
    return ZSH.substitute(program=program.name, lists=lists, body=body)


def fish_quoted(text: str) -> str:
    return "'" + re.sub(r"(['\\])", r"\\\1", text) + "'"


def fish_offer(offer: Offer) -> str:
    words = "(__fish_complete_directories)" if offer.paths == Paths.FOLDERS else " ".join(offer.words)
    if offer.name:
        words = f"$__passlens_{offer.name}"
    return ("-F" if offer.paths == Paths.FILES else "-f") + (f" -a {fish_quoted(words)}" if words else "")


def fish(program: Command, vocabulary: Vocabulary) -> str:
    lines = [f"# Completion of {program.name}, made from its --help."]
    lines += [f"set -g __passlens_{name} {words}" for name, words in vocabulary.lists.items()]
    for command in [program, *program.commands]:
        start = f"complete -c {program.name}"
        if command.commands:
            start += " -n __fish_use_subcommand"
            lines += [f"{start} -f -a {row.name} -d {fish_quoted(row.description)}" for row in command.commands]
        else:
            if command is not program:
                start += f" -n 'contains -- {command.name} (commandline -opc)[2]'"
            offer = vocabulary.for_arguments(command)
            # Fish offers files by default, and asking for them here would add them to every option's values.
            lines.append(f"{start} {fish_offer(offer).removeprefix('-F')}".rstrip())
        for option in command.options:
            names = " ".join(f"-l {name[2:]}" if name.startswith("--") else f"-s {name[1:]}" for name in option.names)
            value = f" -r {fish_offer(vocabulary.for_option(option))}" if option.value else ""
            lines.append(f"{start} {names}{value} -d {fish_quoted(option.description)}")
    return "\n".join(lines) + "\n"
