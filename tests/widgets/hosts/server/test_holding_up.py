"""A thinking bot, a slow phone and a long download each hold up nobody else."""

import json
from concurrent.futures import Future
from threading import Event

from hypothesis import given
from hypothesis import strategies as st

from huntkit.kernel.classroom.work_queue import WorkQueue
from huntkit.widgets.hosts.server.wire import BETWEEN_PIECES, SentPieces, SocketTransport
from tests.widgets.hosts.server.remote import PATIENCE, ReceivedPieces, pupil
from tests.widgets.pages.classroom.school import Clock


def test_others_play_while_a_bot_thinks(host):
    thinking, may_answer = Event(), Event()

    def ponderer(view, moves, rng):
        thinking.set()
        assert may_answer.wait(PATIENCE)
        return moves[0]

    slow = host.open_room("night", 3, seed=1, bots={"Ana": ponderer, "Ben": "casual"})
    quick = host.open_room("night", 3, seed=1, bots=["Ben", "Cy"])
    mia = pupil(host, "Mia", slow.code, 2)
    assert thinking.wait(PATIENCE)
    pupil(host, "Tom", quick.code, 0).click("Roll the dice")
    mia.click("tab:story")
    assert (slow.game.moves, quick.game.moves[0]) == ([], "Tom: roll")
    may_answer.set()
    mia.widget.wait_for("frame")
    assert slow.game.moves[0].startswith("Ana: ")


def test_a_slow_phone_is_sent_only_the_latest_frame():
    clock, written, leaving = Clock(), [], Future()
    transport = SocketTransport(lambda data: written.append(json.loads(data)) or leaving, clock)
    for serial in range(100):
        transport.show({"html": str(serial)}, "styles")
        transport.send({"store": {f"key {serial % 2}": serial}})
        clock.run()
    assert written == [{"frame": {"html": ["0"]}, "styles": "styles"}, {"store": {"key 0": 0}}]
    leaving.set_result(None)
    clock.run()
    assert written[2:] == [{"frame": {"html": ["99"]}}, {"store": {"key 0": 98, "key 1": 99}}]


@given(st.lists(st.lists(st.sampled_from(["", "a", "1", "<p", BETWEEN_PIECES])).map("".join)))
def test_pages_arrive_whole_whatever_was_sent_before(pages):
    sent, received = SentPieces(), ReceivedPieces()
    assert [received.unpack({"html": sent.pack(page)})["html"] for page in pages] == pages


def test_a_piece_is_not_sent_twice_in_a_row():
    sent = SentPieces()
    sent.pack('<p class="board"><b class="yours">')
    assert sent.pack('<p class="theirs"><p class="board"><b') == [0, 'theirs"><p', 1]


def test_a_browser_has_one_place_in_the_queue_for_files():
    clock, made = Clock(), []
    deliveries = WorkQueue(clock)
    for browser, text in [("Mia", "a"), ("Mia", "b"), ("Tom", "c"), ("Mia", "d"), ("Kim", "e")]:
        deliveries.order(browser, text.upper, made.append)
    deliveries.cancel("Kim")
    clock.run()
    assert made == ["A", "D", "C"]
