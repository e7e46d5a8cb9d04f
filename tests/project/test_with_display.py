"""The window tests trust with-display to pass on their verdict, and to leave nothing behind."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = str(Path(__file__).resolve().parents[2] / "build-aux/with-display")


class WithDisplay(unittest.TestCase):
    def test_status_and_streams_are_the_commands(self) -> None:
        command = [SCRIPT, "sh", "-c", "xprop -root >/dev/null && cat; echo err >&2; exit 7"]
        result = subprocess.run(command, input="in\n", capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stdout, result.stderr), (7, "in\n", "err\n"))

    def test_a_crash_is_a_failure(self) -> None:
        result = subprocess.run([SCRIPT, "sh", "-c", "kill -KILL $$"], capture_output=True)
        self.assertEqual(result.returncode, 128 + 9)

    def test_the_machines_looks_stay_outside(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "icons/Other").mkdir(parents=True)
            desktop = {"GTK_THEME": "Other", "GDK_SCALE": "2", "XDG_DATA_DIRS": folder}
            script = '''echo "$GTK_THEME$GDK_SCALE"; fc-list -f '%{family[0]}\\n'
                        IFS=:; for dir in $XDG_DATA_DIRS; do ls "$dir/icons"; done'''
            found = subprocess.check_output(
                [SCRIPT, "sh", "-c", script], env=os.environ | desktop, text=True
            )
        names = set(found.strip().splitlines())
        self.assertEqual(names, {"DejaVu Sans", "DejaVu Sans Mono", "Adwaita"})

    def test_termination_leaves_nothing_behind(self) -> None:
        command = [SCRIPT, "sh", "-c", 'echo "$HOME"; exec sleep 600']
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as script:
            assert script.stdout is not None
            home = Path(script.stdout.readline().strip())
            self.assertTrue(home.is_dir())
            started = subprocess.check_output(["pgrep", "--parent", str(script.pid)], text=True)
            script.terminate()
        self.assertEqual(script.returncode, 128 + 15)
        self.assertFalse(home.exists())
        self.assertEqual([pid for pid in started.split() if Path("/proc", pid).exists()], [])


if __name__ == "__main__":
    unittest.main()
