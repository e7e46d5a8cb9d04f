"""The window tests trust with-display to pass on their verdict, and to leave nothing behind."""

import subprocess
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
