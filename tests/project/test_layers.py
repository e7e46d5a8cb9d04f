"""No #include in src points upward, and the check that says so catches those that do."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def check(src: Path) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, str(ROOT / "build-aux/check-layers"), str(src)]
    return subprocess.run(command, capture_output=True, text=True)


def check_line(source: str, line: str) -> subprocess.CompletedProcess[str]:
    """Checks a small tree in which the given line is the second of the given file."""
    files = dict.fromkeys(["ui/stage/view.h", "runtime/player.h", "formats/json/data.h"], "")
    files[source] = f"/* Test */\n{line}\n"
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            path = Path(folder, "src", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        return check(Path(folder, "src"))


class Layers(unittest.TestCase):
    def test_the_real_tree_passes(self) -> None:
        result = check(ROOT / "src")
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_downward_includes_pass(self) -> None:
        for source, line in [
            ("runtime/a.c", '#include "player.h"'),
            ("runtime/a.c", "#include <stdint.h>"),
            ("cli/a.c", '#include "runtime/player.h"'),
            ("cli/a.c", "#include <locale.h>"),
            ("codecs/a.c", "#include <png.h>"),
            ("io/a.c", "#include <unistd.h>"),
            ("formats/import/a.c", '#include "codecs/a.h"'),
            ("ui/stage/a.c", "#include <adwaita.h>"),
            ("formats/gif/a.c", '#include "formats/export/a.h"'),
            ("formats/gif/a.c", '#include "formats/gif/a.h"'),
            ("formats/love/a.c", '#include "formats/json/a.h"'),
            ("formats/anim-open.c", '#include "formats/westwood/ini/a.h"'),
            ("model/westwood/a.c", '#include "formats/westwood/art/a.h"'),
            ("document/a.c", "/* A comment may speak of Westwood. */"),
        ]:
            with self.subTest(source=source, line=line):
                self.assertEqual(check_line(source, line).returncode, 0)

    def test_other_includes_are_refused(self) -> None:
        for source, line, reason in [
            ("core/a.c", '#include "document/a.h"', "core may not use document"),
            ("model/a.h", "#  include <ui/stage/view.h>", "model may not use ui"),
            ("formats/import/a.c", '#include "../../ui/stage/view.h"', "formats may not use ui"),
            ("cli/a.c", '#include "model/a.h"', "cli may not use model"),
            ("codecs/a.c", '#include "document/a.h"', "codecs may not use document"),
            ("formats/a.c", "#include <png.h>", "formats may not use the picture libraries"),
            ("cli/a.c", "#include <gtk/gtk.h>", "cli may not use GTK"),
            ("document/a.c", "#include <gio/gio.h>", "document may not use GIO"),
            ("runtime/a.c", "#include <glib.h>", "runtime may not use GLib"),
            ("runtime/a.c", "#include <unistd.h>", "runtime may not use the system"),
            ("formats/a.c", "#include <sys/stat.h>", "formats may not use the system"),
            ("model/a.c", "#include <glib/gstdio.h>", "model may not use the system"),
            ("ui/a.c", "#include <glib-unix.h>", "ui may not use the system"),
            ("document/a.c", '#include "io/a.h"', "document may not use io"),
            ("formats/gif/a.c", '#include "formats/png/a.h"', "gif may not use the format png"),
            ("formats/gif/a.c", '#include "../json/data.h"', "gif may not use the format json"),
            ("formats/json/a.c", '#include "formats/love/a.h"', "json may not use the format"),
            ("formats/export/a.c", '#include "formats/c/a.h"', "export may not use the format c"),
            ("ui/a.c", '#include "formats/gif/a.h"', "ui may not use the format gif"),
            ("model/a.c", "if (g_file_test (path, 0))", "only io may call g_file_test()"),
            ("cli/a.c", '#include "document/westwood/a.h"', "general code may not name Westwood"),
            ("render/a.c", "y = animation->westwood.rate;", "general code may not name Westwood"),
            ("model/a.c", "role = ANIM_ROLE_OTHER;", "general code may not name Westwood"),
        ]:
            with self.subTest(source=source, line=line):
                result = check_line(source, line)
                self.assertEqual(result.returncode, 1)
                self.assertIn(f"src/{source}:2: error: {reason}", result.stderr)

    def test_a_folder_outside_the_layers_is_refused(self) -> None:
        self.assertIn("helpers is not a layer", check_line("helpers/a.c", "").stderr)


if __name__ == "__main__":
    unittest.main()
