"""A full house on loopback: how long a move takes to reach its seats, and what a seat weighs.

Run from the repository's root: python -m benchmarks.host
"""

import asyncio
import json
import re
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from tornado.websocket import websocket_connect

import huntkit as hk
from huntkit.kernel.classroom.access import new_token
from huntkit.widgets.hosts.lock import ONE_AT_A_TIME
from tests.widgets.hosts.server.remote import ReceivedPieces
from tests.widgets.hosts.server.running import HostProcess

SEATS = 5
GAMES = ("night", "creatures")
VOILA_MB = 80
BUTTON = re.compile(r'data-do="((?:line|spot) [^"]+|confirm)" data-answers="([^"]+)"')


def prepare(folder, rooms, stored):
    """The tokens of each playing room's seats. Rooms are at different stages of their games."""
    with hk.host(folder, port=0) as host, ONE_AT_A_TIME:
        classroom, tokens = host._classroom, []
        played = [hk.new_game(GAMES[n % 2], SEATS, seed=n).autoplay("random") for n in range(rooms)]
        for number in range(stored):
            game = played[number % rooms]
            if number >= rooms:
                host.open_room(game)._room.begin()
                continue
            room = host.open_room(game.at(len(game.moves) * (number // 2 % 4) // 8))._room
            room.set_pace(1000)
            tokens.append([new_token() for _ in range(SEATS)])
            for seat, token in enumerate(tokens[-1]):
                room.sit(classroom.join(token, f"Pupil {number}.{seat}", room), seat)
    return tokens


class Phone:
    async def open(self, url, **hello):
        self.buttons, self.arrived, self.news = [], 0.0, asyncio.Event()
        self._pieces = ReceivedPieces()
        self.socket = await websocket_connect(
            f"ws{url.removeprefix('http')}socket",
            compression_options={},
            on_message_callback=self._hear,
        )
        self.send({"hello": hello})
        self.send({"stored": {}, "width": 390})
        await self.news.wait()
        return self

    def send(self, message):
        self.socket.write_message(json.dumps(message))

    def _hear(self, text):
        if text and text.startswith('{"frame"'):
            html = self._pieces.unpack(json.loads(text)["frame"])["html"]
            self.buttons = [found for found in BUTTON.findall(html) if "reveal" not in found[0]]
            self.arrived = time.perf_counter()
            self.news.set()


async def move(phones, rng):
    """Seconds from the last tap of a move until every seat has it. None while the dice roll."""
    mover = next((phone for phone in phones if phone.buttons), None)
    while mover:
        id_, answers = rng.choice(mover.buttons)
        for phone in phones:
            phone.news.clear()
        sent = time.perf_counter()
        mover.send({"do": id_, "answers": answers})
        await mover.news.wait()
        if all(asked != answers for _, asked in mover.buttons):
            await asyncio.gather(*(phone.news.wait() for phone in phones))
            return max(phone.arrived for phone in phones) - sent
    return None


async def play(phones, seconds, rng):
    """One move a second, at a moment of the second that is this room's own, by chance."""
    times, start = [], time.perf_counter() + rng.random()
    for second in range(seconds):
        await asyncio.sleep(start + second - time.perf_counter())
        times.append(await asyncio.wait_for(move(phones, rng), 60))
    return [taken for taken in times if taken]


async def measure(host, tokens, seconds, *, together):
    """The times of moves, the server's megabytes for each seat, and its share of a core."""
    server = psutil.Process(host.process.pid)
    teacher = await Phone().open(host.url, role="teacher", key=host.teacher_url.partition("#")[2])
    empty = server.memory_info().rss
    rooms = [[await Phone().open(host.url, role="pupil", token=t) for t in ts] for ts in tokens]
    server.cpu_percent()
    if together:
        times = await asyncio.gather(*(play(r, seconds, Random(n)) for n, r in enumerate(rooms)))
    else:
        times = [await play(room, seconds, Random(n)) for n, room in enumerate(rooms)]
    load, grown = server.cpu_percent(), server.memory_info().rss - empty
    for phone in (teacher, *(phone for room in rooms for phone in room)):
        phone.socket.close()
    return [taken for room in times for taken in room], grown / 2**20 / (len(rooms) * SEATS), load


def run(title, rooms, stored, seconds, *, together=True):
    with tempfile.TemporaryDirectory() as folder:
        tokens = prepare(folder, rooms, stored)
        with HostProcess(Path(folder)) as host:
            times, weight, load = asyncio.run(measure(host, tokens, seconds, together=together))
    slow = quantiles(times, n=20, method="inclusive")[-1]
    print(
        f"{title:<28} {len(times):>5} moves, median {median(times) * 1000:5.1f} ms, "
        f"95th percentile {slow * 1000:6.1f} ms, server at {load:.0f}% of a core"
    )
    return slow, weight


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=40)
    parser.add_argument("--seconds", type=int, default=40)
    args = parser.parse_args()
    rooms, seconds = args.rooms, args.seconds
    few = min(rooms, 8)
    idle, _ = run("one room at a time", few, few, max(seconds // 4, 2), together=False)
    full, weight = run(f"{rooms} rooms", rooms, rooms, seconds)
    deep, _ = run(f"{rooms} rooms of {10 * rooms} stored", rooms, 10 * rooms, seconds)
    print(f"A full house takes {full / idle:.2f} times as long as one room (target: at most 3).")
    print(f"With ten times the stored rooms, it takes {deep / full:.2f} times as long again.")
    print(f"A seat takes {weight:.2f} MB (target: under 2; a visitor of Voilà takes {VOILA_MB}).")


if __name__ == "__main__":
    main()
