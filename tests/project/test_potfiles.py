"""update-potfiles finds each way of marking a string, and notices a list that is out of date."""

import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "build-aux/update-potfiles"

TRANSLATED = {
    "data/app.desktop.in": "Name=App",
    "src/context.c": 'C_ ("verb", "Loop")',
    "src/deferred.h": 'N_("Start")',
    "src/plain.c": 'f (_ ("Open"))',
    "src/plural.c": 'ngettext ("cel", "cels", n)',
    "src/ui/window.ui": '<property name="label" translatable="yes">Save</property>',
}
UNTRANSLATED = {
    "po/POTFILES": "",
    "src/maths.c": "private_ (1); G_STRINGIFY_ (2);",
    "src/ui/box.ui": '<property name="spacing">6</property>',
}


class Potfiles(unittest.TestCase):
    def test_a_stale_list_fails_until_it_is_updated(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            for name, text in (TRANSLATED | UNTRANSLATED).items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_text(text)
            check = [str(SCRIPT), "--check", folder]

            stale = subprocess.run(check, capture_output=True, text=True)
            self.assertEqual(stale.returncode, 1)
            self.assertIn("+src/plural.c", stale.stderr)

            subprocess.run([str(SCRIPT), folder], check=True)
            self.assertEqual(Path(folder, "po/POTFILES").read_text().split(), sorted(TRANSLATED))
            self.assertEqual(subprocess.run(check).returncode, 0)


if __name__ == "__main__":
    unittest.main()
