import os
import subprocess
import sys
import time

import psutil
import pytest

from common.bots.worker import Worker
from common.core.budget import Budget
from common.session.base import Session
from common.session.local import LocalLink
from tests.driver import new_match

PATIENCE = 60


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_calls_run_in_another_process_and_their_errors_come_back(worker):
    assert worker.submit(os.getpid).result(PATIENCE) not in (None, os.getpid())
    assert isinstance(worker.submit(int, "x").exception(PATIENCE), ValueError)


def test_a_worker_that_dies_is_replaced(worker):
    first = worker.submit(os.getpid).result(PATIENCE)
    psutil.Process(first).kill()
    assert worker.submit(os.getpid).result(PATIENCE) != first


def test_a_call_that_always_kills_it_is_given_up(worker):
    assert "keeps dying" in str(worker.submit(os._exit, 1).exception(PATIENCE))


def test_cancelling_stops_a_thought_in_the_middle(worker):
    thought = worker.submit(time.sleep, 3600)
    assert eventually(lambda: worker.pid)
    thought.cancel()
    assert worker.submit(abs, -1).result(PATIENCE) == 1


def test_undo_cancels_a_bots_thinking(worker):
    table = Session(LocalLink(new_match("garden", ["human", "master"]), worker, budget=Budget(seconds=3600)))
    table.submit(table.view(0).legal_moves()[0])
    table.poll(ready=True)
    table.undo()
    assert worker.submit(abs, -1).result(PATIENCE) == 1
    assert table.record().moves == ()


def test_it_does_not_outlive_a_killed_window():
    code = (
        "import os, time; from common.bots.worker import Worker; worker = Worker();"
        "pid = worker.submit(os.getpid).result();"
        "worker.submit(time.sleep, 3600); print(pid, flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as window:
        pid = int(window.stdout.readline())
        window.kill()
    assert eventually(lambda: gone(pid))
