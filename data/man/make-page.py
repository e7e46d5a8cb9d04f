#!/usr/bin/env python3
"""Fills the command line's manual page with its own help, so that the two can't disagree.

Usage: make-page.py PROGRAM TEMPLATE OUTPUT
"""

import os
import re
import subprocess
import sys
from pathlib import Path


def ask(program: str, *arguments: str) -> str:
    environment = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}
    return subprocess.check_output([program, *arguments], env=environment, encoding="utf-8")


def escape(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("…", "...")


def list_options(section: str) -> list[str]:
    options = re.findall(r"^  (-\S+(?: --\S+)?)  +(.*)$", section, re.MULTILINE)
    options = [option for option in options if option[0] != "-h, --help"]
    return [f".TP\n.B {escape(name)}\n{escape(text)}." for name, text in options]


def describe(program: str) -> str:
    lines = [".SH COMMANDS"]
    shared = ""
    for name, summary in re.findall(r"^  (\w+) +(.*)$", ask(program, "--help"), re.MULTILINE):
        text = ask(program, name, "--help")
        usage = text.splitlines()[1].split(maxsplit=1)[1]
        shared, own = text.split("Options for reading art:")[1].split("\n\n", 1)
        lines += [f'.SS "{escape(usage)}"', escape(summary) + ".", *list_options(own)]
    return "\n".join([*lines, ".SH OPTIONS OF EVERY COMMAND", *list_options(shared)])


def main() -> None:
    program, template, output = sys.argv[1:]
    page = Path(template).read_text("utf-8").replace("@COMMANDS@", describe(program))
    Path(output).write_text(page, "utf-8")


if __name__ == "__main__":
    main()
