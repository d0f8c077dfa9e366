"""A study is the same wherever its games are played."""

import os
import sys
import threading
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from itertools import count

import pytest

import huntkit as hk
from huntkit import _progress
from huntkit.kernel.analysis.trials import repeat
from tests.programs import output_of

STUDY = {"game": "night", "games": 9, "seed": 4, "bots": {"Ana": lambda view, moves, rng: moves[0]}}


def assert_as_on_one_core(study):
    alone = hk.simulate(**STUDY)
    assert study.games.equals(alone.games)
    assert study.summary().equals(alone.summary())
    assert study.cards().equals(alone.cards())


def test_workers_change_nothing():
    assert_as_on_one_core(hk.simulate(**STUDY, workers=2))


def test_an_executor_changes_nothing_and_stays_open():
    game = hk.new_game("night", seed=1)
    with ThreadPoolExecutor(3) as pool:
        assert_as_on_one_core(hk.simulate(**STUDY, executor=pool))
        shared = hk.compare_moves(game, games=3, seed=1, executor=pool)
    assert shared.equals(hk.compare_moves(game, games=3, seed=1))
    with pytest.raises(hk.HuntkitError, match="takes no work"):
        hk.simulate(**STUDY, executor=pool)


def test_a_dask_cluster_changes_nothing():
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    http = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, scheduler_kwargs=http, **loopback
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        assert_as_on_one_core(hk.simulate(**STUDY, executor=client.get_executor()))
        assert_as_on_one_core(hk.simulate(**STUDY, executor=client))
    with pytest.raises(hk.HuntkitError, match=r"takes no work.*Start a new one"):
        hk.simulate(**STUDY, executor=client)


def test_an_executor_that_is_closed_midway_keeps_the_finished_trials():
    class Closing(Executor):
        def __init__(self, batches):
            self.left = iter(range(batches))

        def submit(self, function, *args):
            future = Future()
            if next(self.left, None) is None:
                future.cancel()
            else:
                future.set_result(function(*args))
            return future

    assert repeat(str, 10, 1, executor=Closing(3)) == repeat(str, 3, 1)
    with pytest.raises(hk.HuntkitError, match="closed before it had finished"):
        repeat(str, 10, 1, executor=Closing(0))


def test_a_plain_script_can_send_its_own_bot_to_other_processes(tmp_path):
    script = tmp_path / "mine.py"
    script.write_text(
        "import os, huntkit as hk\n"
        "home = os.getpid()\n"
        "def away(view, moves, rng):\n"
        "    assert os.getpid() != home\n"
        "    return moves[0]\n"
        "print(len(hk.simulate('night', games=4, bots=away, workers=2)))\n"
    )
    assert output_of(sys.executable, script) == "4\n"


def test_a_bot_that_cannot_travel_is_explained():
    lock = threading.Lock()
    with pytest.raises(hk.HuntkitError, match="cannot be sent to workers"):
        hk.simulate("night", bots=lambda view, moves, rng: lock and moves[0], workers=2)


def test_a_lost_worker_is_explained():
    with pytest.raises(hk.HuntkitError, match="The workers stopped"):
        hk.simulate("night", games=2, bots=lambda *_: os._exit(1), workers=2)


def test_a_terminal_shows_progress_and_is_left_clean(monkeypatch, capsys):
    monkeypatch.setattr(_progress, "monotonic", count().__next__)
    hk.simulate("night", games=2, bots="random")
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    hk.simulate("night", games=4, bots="random")
    printed = capsys.readouterr().err
    assert "2 of 4 games" in printed
    assert printed.endswith("\r\033[K")


def test_an_interrupt_stops_the_workers_quietly_and_keeps_the_finished_trials(caplog, capfd):
    def interrupt(done):
        if done == 120:
            raise KeyboardInterrupt

    assert repeat(str, 10**6, 1, workers=2, progress=interrupt) == repeat(str, 120, 1)
    assert (caplog.text, capfd.readouterr().err) == ("", "")
