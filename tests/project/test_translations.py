"""check-translations fails on what would break the app, but not on what is left to translate."""

import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "build-aux/check-translations"

HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: test\n"
"PO-Revision-Date: 2020-01-01 00:00+0000\n"
"Last-Translator: none\n"
"Language-Team: none\n"
"Language: de\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""
SOURCE = 'printf (_ ("Wall %d"), n);\n'
GOOD = 'msgid "Wall %d"\nmsgstr "Wand %d"\n'


def check(source: str, entries: str, listed: str = "a.c") -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "po").mkdir()
        files = {"a.c": source, "po/POTFILES": listed, "po/LINGUAS": "# Sorted\nde\n"}
        for name, text in (files | {"po/de.po": HEADER + entries}).items():
            Path(folder, name).write_text(text, encoding="utf-8")
        return subprocess.run([str(SCRIPT), folder], capture_output=True, text=True)


class CheckTranslations(unittest.TestCase):
    def assert_fails(self, result: subprocess.CompletedProcess[str], naming: str) -> None:
        self.assertEqual(result.returncode, 1)
        self.assertIn(naming, result.stderr)

    def test_a_new_string_is_counted_and_passes(self) -> None:
        result = check(SOURCE + 'puts (_ ("Floor"));\n', GOOD)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("1 translated message, 1 untranslated", result.stdout)

    def test_a_wrong_format_fails_even_without_its_flag(self) -> None:
        self.assert_fails(check(SOURCE, GOOD.replace("Wand %d", "Wand %s")), "po/de.po")

    def test_broken_syntax_fails(self) -> None:
        self.assert_fails(check(SOURCE, GOOD.replace('Wand %d"', "Wand %d")), "po/de.po")

    def test_a_warning_from_extraction_fails(self) -> None:
        self.assert_fails(check(SOURCE + 'puts (_ (""));\n', GOOD), "a.c:2")

    def test_a_missing_source_fails(self) -> None:
        self.assert_fails(check(SOURCE, GOOD, listed="gone.c"), "gone.c")


if __name__ == "__main__":
    unittest.main()
