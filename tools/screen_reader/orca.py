"""Orca, the screen reader of Linux, and what it has spoken."""

import re
import subprocess
import time
from collections.abc import Iterator

from tools.screen_reader.desktop import Desktop, wait_for

_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{|None|$)", re.DOTALL | re.MULTILINE)
_FILES = {
    "orca/orca-customizations.py": "import orca.debug; orca.debug.debugFile.reconfigure(line_buffering=True)",
    "speech-dispatcher/speechd.conf": 'AudioOutputMethod "alsa"\nAudioALSADevice "null"\n',
}
_PAUSE = 1.5  # seconds
_LETTERS_A_SECOND = 15


class Orca:
    def __init__(self, desktop: Desktop) -> None:
        self._log, self._heard = desktop.folder / "orca.log", 0
        self._log.touch()
        for name, text in _FILES.items():
            (desktop.folder / name).parent.mkdir()
            (desktop.folder / name).write_text(text, "utf-8")
        desktop.switch_reader_on()
        desktop.start("orca", "--disable", "braille", "--debug-file", self._log, stdout=subprocess.DEVNULL)
        wait_for(lambda: list(self.listen()), "Orca's greeting")

    def listen(self) -> Iterator[str]:
        """What it says from the last call until it falls silent. Each sentence is given its time."""
        new: list[str] = []
        while True:
            time.sleep(_PAUSE + len("".join(new)) / _LETTERS_A_SECOND)
            spoken = _SPEECH.findall(self._log.read_text("utf-8", "replace"))
            new, self._heard = spoken[self._heard :], len(spoken)
            if not new:
                return
            yield from filter(None, new)
