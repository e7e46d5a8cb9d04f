"""With the German catalogue loaded, commands print and write the same bytes as in English."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.path.abspath(os.environ["ANIMEDITOR_CLI"])
SAMPLE = Path(__file__).resolve().parents[2] / "data/sample"
PROJECT = "sample.animproj"

ENGLISH = {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}
GERMAN = {"LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}

Output = tuple[int, bytes, bytes]


def run(locale: dict[str, str], arguments: list[str], folder: Path | None = None) -> Output:
    done = subprocess.run(
        [CLI, *arguments], cwd=folder, env=os.environ | locale, capture_output=True
    )
    return done.returncode, done.stdout, done.stderr


def run_on_sample(
    locale: dict[str, str], commands: list[str], folder: Path
) -> tuple[list[Output], dict[Path, bytes]]:
    """Returns what each command printed, and then every file of a fresh copy of the sample."""
    shutil.copytree(SAMPLE, folder, ignore=shutil.ignore_patterns("generator"))
    outputs = [run(locale, command.split(), folder) for command in commands]
    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    shutil.rmtree(folder)
    return outputs, files


def has_german_locale() -> bool:
    point = subprocess.run(
        ["locale", "decimal_point"], env=os.environ | GERMAN, capture_output=True
    )
    return point.stdout.strip() == b","


@unittest.skipUnless(has_german_locale(), "The locale de_DE.UTF-8 is not installed")
class Locale(unittest.TestCase):
    def setUp(self) -> None:
        # Without the catalogue, every comparison would pass and show nothing.
        self.assertIn(b"\nBefehle:\n", run(GERMAN, ["--help"])[1])

    def compare(self, *commands: str, status: int = 0, writes: str = "") -> bytes:
        """Returns all that was printed. There must be files in the folder `writes`."""
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "sample")
            outputs, files = run_on_sample(ENGLISH, list(commands), folder)
            german_outputs, german_files = run_on_sample(GERMAN, list(commands), folder)

        self.assertEqual([output[0] for output in outputs], [status] * len(commands))
        self.assertTrue(any(path.is_relative_to(folder / writes) for path in files))
        self.assertEqual(german_outputs, outputs)
        self.assertEqual(german_files.keys(), files.keys())
        self.assertEqual([path for path in files if german_files[path] != files[path]], [])
        return b"".join(out + err for _, out, err in outputs)

    def test_help_follows_the_locale(self) -> None:
        self.assertIn(b"Diese Hilfe anzeigen", run(GERMAN, ["trace", "--help"])[1])
        self.assertIn(b"Show this help", run(ENGLISH, ["trace", "--help"])[1])

    def test_reading(self) -> None:
        printed = self.compare(
            "formats",
            f"info {PROJECT}",
            f"info {PROJECT} --json",
            f"trace {PROJECT} fox/roll --events --release 450.5 --limit 20",
            f"trace {PROJECT} health --param 0.5",
            f"fill {PROJECT} shockwave --summary",
            "ease cubic-bezier(0.3,0,0.2,1)",
        )
        self.assertIn(b"\t83.333\t", printed)

    def test_editing_and_its_problems(self) -> None:
        printed = self.compare(
            f"set {PROJECT} fox/roll Fps=12.5 LoopEnd=99",
            f"check {PROJECT}",
            f"check {PROJECT} --json",
            "import fox.png --output new.animproj",
        )
        self.assertIn(b"Loop End", printed)

    def test_errors(self) -> None:
        printed = self.compare(
            f"set {PROJECT} fox/roll Fps=12,5",
            "check gone.animproj",
            f"export {PROJECT} --format json --output fox.png/below",
            status=1,
        )
        self.assertIn(b"not a comma", printed)

    def test_every_export(self) -> None:
        rows = [line.split("\t") for line in run(ENGLISH, ["formats"])[1].decode().splitlines()]
        formats = [row[0] for row in rows if "write" in row[1]]
        self.assertIn("json", formats)
        for name in formats:
            with self.subTest(name):
                self.compare(f"export {PROJECT} --format {name} --output out", writes="out")


if __name__ == "__main__":
    unittest.main()
