import os
import subprocess
import sys
import time

import psutil
import pytest

from common.bots import cancellation, think
from common.bots.worker import Worker
from common.core.budget import Budget
from common.session.base import Session
from common.session.local import LocalLink
from tests.support.driver import example, new_match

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


def spin_until(path):
    """Counts its beginnings in a file beside the one that it waits for."""
    with path.with_suffix(".begun").open("a") as begun:
        begun.write("x")
    while not path.exists():
        cancellation.checkpoint()
        time.sleep(0.001)
    return os.getpid()


def test_a_spare_call_gives_way_to_another_and_is_begun_again(worker, tmp_path):
    goal, begun = tmp_path / "goal", tmp_path / "goal.begun"
    spare = worker.submit_spare(spin_until, goal)
    assert eventually(lambda: begun.exists() and begun.read_text() == "x")
    pid = worker.submit(os.getpid).result(PATIENCE)
    assert not spare.done()
    goal.touch()
    assert (spare.result(PATIENCE), begun.read_text()) == (pid, "xx")


def test_cancelling_a_spare_call_keeps_the_process(worker, tmp_path):
    pid = worker.submit(os.getpid).result(PATIENCE)
    for pause in range(40):  # before it is sent, on its way, and in its middle
        spare = worker.submit_spare(spin_until, tmp_path / "never")
        time.sleep(pause / 10_000)
        spare.cancel()
        assert worker.submit_spare(os.getpid).result(PATIENCE) == pid


@pytest.mark.parametrize("name", ["garden-standard-2", "garden-solo-easy-1", "ohanami-standard-2"])
def test_the_search_stops_on_request_at_every_turn_of_a_game(name):
    match = example(name)
    cancellation.requested.set()
    try:
        for state in match.states[:-1]:
            view = state.view(state.view(None).to_move[0])
            with pytest.raises(cancellation.Cancelled):
                think.rate(match.game.id, view, Budget(effort=1))
    finally:
        cancellation.requested.clear()
