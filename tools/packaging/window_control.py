"""Run by Python for Windows: finds another program's window, and presses a button there.

python window_control.py CLASS TEXT [ok | retry | close]

It exits with 1 unless a window of that class is showing that text.
"""

import ctypes
import sys

_WM_CLOSE, _WM_COMMAND = 0x10, 0x111
_MESSAGES = {"ok": (_WM_COMMAND, 1), "retry": (_WM_COMMAND, 4), "close": (_WM_CLOSE, 0)}

if sys.platform == "win32":
    user32 = ctypes.windll.user32

    def visible(parent: int | None, kind: str | None = None) -> list[int]:
        found, child = [], None
        while child := user32.FindWindowExW(parent, child, kind, None):
            if user32.IsWindowVisible(child):
                found.append(child)
        return found

    def words(window: int) -> str:
        text = ctypes.create_unicode_buffer(1000)
        user32.InternalGetWindowText(window, text, len(text))
        return "\n".join([text.value, *map(words, visible(window))])

    def main(kind: str, text: str, button: str = "") -> int:
        for window in visible(None, kind):
            if text in words(window):
                if button:
                    user32.PostMessageW(window, *_MESSAGES[button], 0)
                return 0
        return 1

    if __name__ == "__main__":
        sys.exit(main(*sys.argv[1:]))
