"""A real `huntkit host` in a process of its own, on loopback."""

import re
import subprocess
import sys
from contextlib import AbstractContextManager


class HostProcess(AbstractContextManager):
    """`printed` is all that it has written to its terminal, once it has been stopped."""

    def __init__(self, folder):
        self.folder, self.printed = folder, ""
        self.start("--port", "0")

    def start(self, *flags):
        command = [sys.executable, "-m", "huntkit", "host", "--no-browser", "--folder", self.folder]
        self.process = subprocess.Popen(
            [*command, *flags], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        )
        for line in self.process.stdout:
            self.printed += line
            if found := re.match(r"Pupils join at (\S+) with the code (\w+)", line):
                self.url, self.code = found.groups()
                door = (self.folder / "teacher.html").read_text(encoding="utf-8")
                self.teacher_url = re.search(r'href="([^"]+)"', door)[1]
                return
        raise AssertionError(self.printed)

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.printed += self.process.communicate()[0]

    def __exit__(self, *failure):
        if self.process.poll() is None:
            self.kill()
