"""Run by Python for Windows: finds another program's window, and presses a button or a key there.

python window_control.py CLASS TEXT [ok | retry | close | enter]...

It exits with 1 unless a window of that class is showing that text.
"""

import ctypes
import sys
import time

_WM_CLOSE, _WM_KEYDOWN, _WM_KEYUP, _WM_COMMAND = 0x10, 0x100, 0x101, 0x111
_ENTER = (0x0D, 0x1C << 16)  # its virtual key and its scan code
_MESSAGES = {
    "ok": [(_WM_COMMAND, 1, 0)],
    "retry": [(_WM_COMMAND, 4, 0)],
    "close": [(_WM_CLOSE, 0, 0)],
    "enter": [(_WM_KEYDOWN, *_ENTER), (_WM_KEYUP, *_ENTER)],
}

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

    def main(kind: str, text: str, *presses: str) -> int:
        for window in visible(None, kind):
            if text in words(window):
                for press in presses:
                    for message in _MESSAGES[press]:
                        user32.PostMessageW(window, *message)
                    time.sleep(0.1)
                return 0
        return 1

    if __name__ == "__main__":
        sys.exit(main(*sys.argv[1:]))
