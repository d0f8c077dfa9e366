"""A headless Firefox, driven through its own Marionette protocol, which needs no driver."""

import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager

from tests.browser.servers import PATIENCE, find_program, stop

FIREFOX_SETTING = "HUNTKIT_FIREFOX"
FIREFOX_NAMES = ("firefox-esr", "firefox")
PREFERENCES = {
    "marionette.port": 0,
    # It looks up no name, and so reaches only the address that it is sent to.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
}
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
"""The key under which WebDriver names an element."""


class FirefoxError(AssertionError):
    def __init__(self, error):
        super().__init__(f"{error['error']}: {error['message']}")
        self.kind = error["error"]


def find_firefox():
    return find_program(FIREFOX_SETTING, FIREFOX_NAMES)


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._read()
        self.command("NewSession")

    @classmethod
    @contextmanager
    def start(cls, profile):
        """All that Firefox writes goes into the folder `profile`."""
        lines = (f'user_pref("{key}", {json.dumps(on)});\n' for key, on in PREFERENCES.items())
        (profile / "user.js").write_text("".join(lines))
        with (profile / "firefox.log").open("w") as log:
            process = subprocess.Popen(
                [find_firefox(), "--headless", "--marionette", "--no-remote", "--profile", profile],
                env=os.environ | {"HOME": str(profile), "MOZ_CRASHREPORTER_DISABLE": "1"},
                stdout=log,
                stderr=log,
            )
        try:
            port = profile / "MarionetteActivePort"
            address = "127.0.0.1", int(_wait(lambda: port.exists() and port.read_text(), port.name))
            with socket.create_connection(address, PATIENCE) as line, line.makefile("rwb") as io:
                yield cls(io)
        finally:
            stop(process)

    def command(self, name, **parameters):
        packet = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(packet), packet))
        self._stream.flush()
        _, _, error, result = self._read()
        if error:
            raise FirefoxError(error)
        return result

    def _read(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))

    def evaluate(self, expression):
        return self.command("ExecuteScript", script=f"return {expression}", args=[])["value"]

    def until(self, expression):
        """The value of a JavaScript expression, once it is true."""
        return _wait(lambda: self.evaluate(expression), expression)

    def find(self, selector):
        """The first element that fits and is shown, once there is one."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.until(f"{found}.find(element => element.checkVisibility())")[ELEMENT]

    def click(self, selector):
        """With the pointer, so that it fails if something else covers the element."""

        def clicked():
            try:
                return self.command("ElementClick", id=self.find(selector))
            except FirefoxError as error:
                if error.kind != "stale element reference":
                    raise
                return None

        _wait(clicked, selector)


def _wait(attempt, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.05)
    return result
