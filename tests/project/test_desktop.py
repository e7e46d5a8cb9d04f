"""The shell completion and the manual page follow the real command line."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "data"
CLI = os.environ["ANIMEDITOR_CLI"]
SAMPLE = str(DATA / "sample/sample.animproj")


def complete(*words: str) -> list[str]:
    script = f"""
        source {shlex.quote(str(DATA / "animeditor-cli.bash"))}
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _animeditor_cli "$1" "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"
        printf '%s\\n' "${{COMPREPLY[@]}}"
    """
    output = subprocess.check_output(["bash", "-c", script, "bash", CLI, *words], text=True)
    return sorted(filter(None, output.splitlines()))


class Completion(unittest.TestCase):
    def test_commands_options_and_values(self) -> None:
        self.assertEqual(complete("f"), ["fill", "formats"])
        self.assertEqual(complete("trace", SAMPLE, "--rel"), ["--release"])
        self.assertEqual(complete("export", SAMPLE, "--format", "g"), ["gif", "godot4"])
        self.assertEqual(complete("check", "--rules", "=", "y"), ["yuris-revenge"])
        self.assertEqual(complete("trace", SAMPLE, "fox/ro"), ["fox/roll"])
        self.assertEqual(complete("check", "sam"), [])

    def test_a_name_stays_text(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            project = Path(folder, "p.animproj")
            project.write_text("[Project]\nVersion=1\n[Animation a $(b)]\nSprite=s\n")
            self.assertEqual(complete("set", str(project), "a"), [r"a\ \$\(b\)"])


class ManualPage(unittest.TestCase):
    def test_it_has_each_command_with_its_options(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            output = Path(folder, "page")
            template = DATA / "man/animeditor-cli.1.in"
            subprocess.run([DATA / "man/make-page.py", CLI, template, output], check=True)
            page = output.read_text("utf-8").replace("\\-", "-").replace("\\&", "")

        trace = page[page.index('.SS "trace') : page.index(".SH OPTIONS")]
        self.assertIn(".B --release=MS\nRelease at this time", trace)
        self.assertIn(".B -f, --format=ID", page)
        self.assertEqual(page.count("--grid="), 1)


if __name__ == "__main__":
    unittest.main()
