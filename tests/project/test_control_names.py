"""Every control has a name, as a screen reader finds it in the real program. Needs a display."""

import functools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

try:
    import pyatspi  # type: ignore
    from gi.repository import GLib  # type: ignore
except ImportError:
    print("Skipped: python3-pyatspi is not installed")
    sys.exit(77)

SAMPLE = Path(__file__).resolve().parents[2] / "data/sample"
SETTINGS = "[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n"
PATIENCE = 90
DESCRIPTION_CHANGED = "object:property-change:accessible-description"
SPOKEN_PROJECT = """[Project]
Version=2
[Sprite s]
File=fox.png
Grid=48x48
[Animation a]
Sprite=s
Frames=4;5;6
Fps=4
Mode=oneshot
Box hit=0:1,2,3x4;2:off
Events=1:step=left
Cancel a=1-2
"""
VIEWS_PROJECT = """[Project]
Version=2
[Sprite s]
File=fox.png
Grid=48x48
[Animation a]
Sprite=s
Frames=4;5
Fps=2
Mode=oneshot
Facing=E
Mirrored=true
Cancel a=1
Tweens=x 0 to 8 over 60t inQuad; y 0 to 8 over 60t cubic-bezier(0.1,0.2,0.3,0.4)
[Volume v]
Bounds=0,0,0,2,0,0
Seeds=0,0,0;
"""

# Whatever takes the keyboard is a control, and so is each of these.
CONTROL_ROLES = re.compile("button|check box|combo box|menu item|slider|scroll bar|entry|dialog")
LEAF_ROLES = {"label", "separator", "spin button", "scroll bar"}

# GTK 4.8 calls a widget with no name after its type, and can leave a mnemonic's underline in.
NO_NAME = re.compile(r"^\s*$|^(Gtk|Adw|Anim(?!Editor$|Palette$))[A-Z]\w+$|(^| )_\w")

T = TypeVar("T")


@dataclass
class Control:
    node: Any
    role: str
    name: str
    place: str


def wait(what: str, attempt: Callable[[], T | None]) -> T:
    """The first result of an attempt. One that a widget vanishes under is made again."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except GLib.Error:
            pass
        time.sleep(0.02)
    raise AssertionError(f"Gave up waiting for {what}")


@functools.cache
def get_role(node: Any) -> str:
    return str(node.getRoleName())


@functools.cache
def is_control(node: Any) -> bool:
    return bool(CONTROL_ROLES.search(get_role(node)) or has_state(node, pyatspi.STATE_FOCUSABLE))


def has_state(node: Any, state: Any) -> bool:
    return bool(node.getState().contains(state))


def is_laid_out(node: Any) -> bool:
    """GTK 4.8 lists the hidden pages of a stack too. Those that were never shown have no size."""
    return node is not None and node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).height > 0


def walk(node: Any, place: str = "") -> Iterator[Control]:
    if node is None:
        return
    if is_control(node):
        control = Control(node, get_role(node), node.name, place)
        place += f" > {control.name or control.role}"
        yield control
    for index in range(node.childCount if get_role(node) not in LEAF_ROLES else 0):
        yield from walk(node.getChildAtIndex(index), place)


def can_be_named(control: Control) -> bool:
    """From 4.12 on, GTK gives no name to a plain container, even one that takes the keyboard.
    A label's name is its text, which it may not have until it is shown."""
    minor = int(control.node.getApplication().toolkitVersion.split(".")[1])
    if control.role == "label":
        return is_laid_out(control.node) and bool(NO_NAME.search(control.node.name))
    return minor < 12 or control.role not in ("panel", "scroll pane")


def lacks_name(control: Control) -> bool:
    """Those out of sight count too, so that it doesn't matter what has been shown so far."""
    return bool(
        NO_NAME.search(control.name)
        and can_be_named(control)
        and (CONTROL_ROLES.search(control.role) or has_state(control.node, pyatspi.STATE_FOCUSABLE))
    )


def is_open(opener: Any) -> bool:
    return opener.childCount > 1 and is_laid_out(opener.getChildAtIndex(1))


def act(node: Any, name: str = "click") -> None:
    actions = node.queryAction()
    actions.doAction([actions.getName(i) for i in range(actions.nActions)].index(name))


class ControlNames(unittest.TestCase):
    opened: set[str] = set()

    def start(self, *arguments: Path) -> None:
        (self.folder / "gtk-4.0").mkdir()
        (self.folder / "gtk-4.0/settings.ini").write_text(SETTINGS)
        homes = {f"XDG_{kind}_HOME": str(self.folder) for kind in ("CONFIG", "DATA", "STATE")}
        program = subprocess.Popen([os.environ["ANIMEDITOR"], *arguments], env=os.environ | homes)
        self.addCleanup(program.wait)
        self.addCleanup(program.kill)
        self.application = wait(
            "the program",
            lambda: [
                application
                for application in pyatspi.Registry.getDesktop(0)
                if application is not None and application.get_process_id() == program.pid
            ],
        )[0]

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.controls: list[Control] = []
        self.unnamed: dict[Any, str] = {}

    def tearDown(self) -> None:
        if self.unnamed:
            self.fail("\n".join(["These have no name:", *self.unnamed.values()]))

    def look(self, state: str, root: Any) -> list[Control]:
        def attempt() -> list[Control]:
            controls = list(walk(root))
            for control in filter(lacks_name, controls):
                text = f"{state}{control.place} > {control.role} “{control.name}”"
                self.unnamed.setdefault(control.node, text)
            return controls

        return wait(state, attempt)

    def get_window(self) -> Any:
        count = self.application.childCount
        return self.application.getChildAtIndex(count - 1) if count > 0 else None

    def wait_for(self, name: str) -> Control:
        def attempt() -> Control | None:
            named = (control for control in walk(self.get_window()) if control.name == name)
            return next((control for control in named if is_laid_out(control.node)), None)

        return wait(f"“{name}”", attempt)

    def check(self, state: str, landmark: str) -> None:
        """Waits until the newest window has the landmark, then checks it and its popovers."""
        self.wait_for(landmark)
        self.assertIn(get_role(self.get_window()), ("frame", "dialog"))
        self.assertNotRegex(self.get_window().name, NO_NAME)
        self.controls = self.look(state, self.get_window())
        for outer, inner in zip(self.controls, self.controls[1:]):
            if inner.place == f"{outer.place} > {outer.name}" and "button" in inner.role:
                if re.search("button|combo box", outer.role) and outer.name not in self.opened:
                    self.check_popover(state, outer, inner)

    def check_popover(self, state: str, opener: Control, toggle: Control) -> None:
        if not is_laid_out(toggle.node):
            return
        self.opened.add(opener.name)
        if not has_state(toggle.node, pyatspi.STATE_SENSITIVE):
            return
        act(toggle.node)
        wait(f"the popover of “{opener.name}”", lambda: is_open(opener.node))
        self.look(state, opener.node)
        act(toggle.node)
        wait(f"the popover of “{opener.name}” to close", lambda: not is_open(opener.node))

    def find(self, name: str, role: str = "button") -> Any:
        return [c.node for c in self.controls if c.name == name and role in c.role][-1]

    def click(self, name: str, landmark: str) -> None:
        act(self.find(name))
        self.check(name, landmark)

    def select(self, name: str, landmark: str) -> None:
        row = self.find(name, "list item")
        row.parent.querySelection().selectChild(row.getIndexInParent())
        self.check(name, landmark)

    def press(self, keys: str, landmark: str) -> None:
        window = self.get_window()
        wait("the keyboard", lambda: has_state(window, pyatspi.STATE_ACTIVE))
        subprocess.run(["xdotool", "key", *keys.split()], check=True)
        self.check(keys, landmark)

    def search(self, name: str, landmark: str) -> None:
        """Newer GTK lists only those rows of the library that are in view."""
        self.press(" ".join(["ctrl+f", "ctrl+a", *name, "Return"]), landmark)

    def open_sample(self) -> None:
        shutil.copytree(SAMPLE, self.folder / "sample")
        self.start(self.folder / "sample/sample.animproj")
        act(self.wait_for("Pause").node)
        self.check("Sprite", "Play")
        self.assertLessEqual({"Main Menu", "Speed", "Next"}, self.opened)

    def test_welcome_and_help(self) -> None:
        self.start()
        self.check("Welcome", "Main Menu")
        self.press("ctrl+question", "Search Shortcuts")
        self.press("Escape", "Main Menu")
        self.press("F1", "Back")

    def test_views_and_tabs(self) -> None:
        self.open_sample()
        act(self.get_window(), "win.first")
        act(self.get_window(), "win.time-cels")
        self.check("Cel duration", "Duration")
        self.click("Boxes", "hit")
        self.select("hit", "Centre")
        self.click("Events", "Add an Event on This Cel")
        self.search("jump", "Tweens")
        self.click("Tweens", "Add Tween")
        self.click("Easing", "Easing Graph")
        self.search("health", "Parameter")
        self.search("fight", "Grid")
        self.search("shockwave", "Depth Timeline")
        self.click("Bake…", "Cancel")

    def hear(self, keys: str, drawing: str, words: str) -> None:
        """A screen reader speaks the focused control's description when it is told of a change."""
        heard: list[tuple[str, bool, str]] = []

        def listen(event: Any) -> None:
            focused = has_state(event.source, pyatspi.STATE_FOCUSED)
            heard.append((event.source.name, focused, event.any_data))

        def attempt() -> bool:
            while GLib.MainContext.default().iteration(False):
                pass
            return (drawing, True, words) in heard

        pyatspi.Registry.registerEventListener(listen, DESCRIPTION_CHANGED)
        wait("the keyboard", lambda: has_state(self.get_window(), pyatspi.STATE_ACTIVE))
        subprocess.run(["xdotool", "key", *keys.split()], check=True)
        try:
            wait(f"“{words}”", attempt)
        except AssertionError:
            self.fail(f"Heard {heard}, but not “{words}”")
        pyatspi.Registry.deregisterEventListener(listen, DESCRIPTION_CHANGED)

    def open_text(self, project: str) -> None:
        shutil.copytree(SAMPLE, self.folder / "sample")
        (self.folder / "sample/a.animproj").write_text(project)
        self.start(self.folder / "sample/a.animproj")
        self.wait_for("Pause")

    def test_drawings_speak(self) -> None:
        self.open_text(SPOKEN_PROJECT)
        self.hear("space Home", "Stage", "cel 0, frame 4, 250 milliseconds")
        self.hear("Page_Down", "Stage", "Box “hit”, cel 0, key, x 1, y 2, 3 wide, 4 high")
        self.hear("period Right", "Stage", "Box “hit”, cel 1, key, x 2, y 2, 3 wide, 4 high")
        self.hear("F6 Right", "Cel Strip", "cel 1, frame 5, 250 milliseconds, 1 cel selected")
        self.hear("shift+Right", "Cel Strip", "cel 2, frame 6, 250 milliseconds, 2 cels selected")
        self.hear("Tab Down", "Ruler", "Cancel window “a” on cels 1 to 2, cel 2")
        self.hear("Down", "Ruler", "Box “hit”, cel 2, key, off")
        self.hear("Down comma", "Ruler", "Events, cel 1, step: left")
        self.hear("space", "Ruler", "Events, playing")
        self.hear("alt+2 Right", "Sheet", "frame 1, row 0, picked: 1")

    def test_views_speak(self) -> None:
        self.open_text(VIEWS_PROJECT)
        self.hear("space Home Tab Left", "Compass", "West, Mirrored")
        self.hear("Right", "Compass", "East")
        self.hear("alt+3 Right", "Easing Graph", "inQuad, progress 0.50, value 0.25")
        self.hear("alt+5 Right", "Flow", "From a to a: cel 1")
        self.hear("Left", "Flow", "a, Once · 1.00 s")
        self.hear("alt+4", "3D View", "playing, turned 30°, tilted 30°")
        self.hear("Home shift+Right", "3D View", "depth 0 of 2, 1 cell, turned 45°, tilted 30°")
        self.hear("Tab Right", "Slice", "1,0,0 · depth 1")
        self.hear("shift+Right", "Slice", "2,0,0 · depth 2, 2 by 1 by 1 marked")

    def test_export_dialog(self) -> None:
        self.open_sample()
        self.click("Export", "Godot 4")
        self.click("Godot 4", "Remove Target")
        self.click("Add Target", "GIF")
        self.click("GIF", "Export All")

        def find_files() -> list[Any]:
            """The button comes with the preview, which is made in the background."""
            controls = walk(self.get_window())
            return [c.node for c in controls if c.name == "Files" and "button" in c.role]

        act(wait("the preview", find_files)[-1])
        self.check("Files", "Files")
        act(self.find("Close"))
        self.wait_for("Main Menu")
        self.press("ctrl+w", "Cancel")

    def test_art_ini(self) -> None:
        (self.folder / "art.ini").write_text(
            "[FIRE]\nLoopStart=2\nLoopEnd=1\nNext=SMOKE\nBouncer=yes\n[HUT]\nActiveAnim=FIRE\n"
            "[DOG]\nSequence=S\n[S]\nWalk=0,2,2\n"
        )
        self.start(self.folder / "art.ini")
        self.wait_for("Drawing")
        self.search("walk", "Stride")
        self.search("fire", "Lands at Tick")
        self.find("ActiveAnimX", "spin button")
        self.click("Go to the Building", "ActiveAnimDamaged")
        self.click("Drawing", "Image")
        self.click("Game", "Rules")


if __name__ == "__main__":
    pyatspi.setTimeout(PATIENCE * 1000, PATIENCE * 1000)
    unittest.main(warnings="ignore")
