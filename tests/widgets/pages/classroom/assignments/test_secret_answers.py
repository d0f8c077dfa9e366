"""Twin quizzes differ only in which answer is right. Real sockets on loopback must not tell."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

from tornado.websocket import websocket_connect

import huntkit as hk
from huntkit.widgets.hosts.server.wire import encode
from tests.widgets.hosts.server.remote import ReceivedPieces

QUESTION = """
[[question]]
ask = "How much damage?"
right = {right}
wrong = [{wrong}, 9]
why = "It is {right}."
why_not = ["Not {wrong}.", "Far too much."]
rule = "{rule}"
position.players = 4
"""
TWINS = [
    {"right": 2, "wrong": 3, "rule": "robe"},
    {"right": 3, "wrong": 2, "rule": "attack-damage"},
]


class Socket:
    """`heard` is every message that the server has sent, as it came."""

    @classmethod
    async def open(cls, host, **hello):
        self = cls()
        self.heard, self._code, self._pieces = [], host.code, ReceivedPieces()
        self._socket = await websocket_connect(host.url.replace("http", "ws", 1) + "socket")
        await self.send({"hello": hello})
        return self

    async def send(self, message, *buffers):
        await self._socket.write_message(encode(message, buffers), binary=bool(buffers))
        await self.catch_up()

    async def catch_up(self):
        await self._socket.write_message(encode({"ping": True}))
        while "pong" not in (message := json.loads(text := await self._socket.read_message())):
            self.heard.append(re.sub(rf"(:\d+/)?{self._code}", "CODE", text))
            if "frame" in message:
                self.frame = self._pieces.unpack(message["frame"])

    async def click(self, id_, value=None, *buffers):
        control = re.search(f'data-do="{id_}"[^>]*', self.frame["html"])[0]
        decision = re.search('data-answers="([^"]*)"', control)
        message = {"do": id_, "value": value, "serial": self.frame["serial"]}
        await self.send({**message, "answers": decision and decision[1]}, *buffers)


async def overhear(host, quiz):
    """What a pupil can have before the first answer is shown, and what the phone gets then."""
    me = {"role": "pupil", "token": "a" * 32, "code": host.code}
    phone = await Socket.open(host, **me)
    await phone.click("name", "Mia")
    await phone.click("join")
    teacher = await Socket.open(host, role="teacher", key=host.teacher_url.partition("#")[2])
    await teacher.click("class:assignments")
    await teacher.click("set file", "twin.toml", quiz.encode())
    await teacher.click("set")
    await phone.catch_up()
    await phone.click("answer 1")
    reloaded = await Socket.open(host, **me)
    projector = await Socket.open(host, role="projector", code=host.code)
    await phone.send({"do": "reveal", "answers": "1 (True, 1, False)"})
    before = [*phone.heard, *reloaded.heard, projector.heard[0]]
    await teacher.click("reveal")
    await phone.catch_up()
    return before, phone.heard[-1]


def test_no_byte_tells_the_right_answer_before_the_teacher_shows_it(tmp_path):
    overheard = []
    for twin in TWINS:
        # The browser tests leave an event loop running in this thread.
        with hk.host(tmp_path / twin["rule"], port=0) as host, ThreadPoolExecutor() as thread:
            quiz = 'game = "night"' + QUESTION.format(**twin) * 2
            listening = asyncio.wait_for(overhear(host, quiz), 60)
            overheard.append(thread.submit(asyncio.run, listening).result())
    (before, after), (twins_before, twins_after) = overheard
    assert before == twins_before
    assert "Your answer is in." in before[-2]
    assert "1 of 1 has answered" in before[-1]
    assert ("It is 2." in after, "Not quite." in after) == (True, False)
    assert ("It is 3." in twins_after, "Not quite." in twins_after) == (True, True)
