"""Adding a variable moves the environment in memory, and crashes a thread that is reading it in C."""

import os
import subprocess
import sys

import pytest

from tests.support.paths import ROOT

LAUNCH = """
import os, sys, threading
from common.cli import main
from common.ui.app import App

names, start, frame = [], threading.Thread.start, App.frame

def start_thread(thread):
    names.append(set(os.environ))
    start(thread)

def first_frame(app, elapsed):
    frame(app, elapsed)
    print(sorted(set(os.environ) - names[0]))
    app.quit()

threading.Thread.start, App.frame = start_thread, first_frame
main(sys.argv[1:])
"""


@pytest.mark.parametrize("words", [[], ["play", "garden", "--seats", "human,human"]])
def test_no_variable_is_added_once_a_thread_has_started(words):
    fresh = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
    fresh.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    said = subprocess.check_output([sys.executable, "-c", LAUNCH, *words], cwd=ROOT, env=fresh, text=True)
    assert said.strip() == "[]"
