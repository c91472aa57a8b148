"""The real commands, in processes that the tests start and end."""

import subprocess
import sys
from contextlib import ExitStack

CITADEL = [sys.executable, "-P", "-m", "client"]


class Processes(ExitStack):
    def start(self, *command):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = self.enter_context(subprocess.Popen(list(map(str, command)), text=True, **pipes))
        self.callback(process.kill)
        return process

    def serve(self, *options, within=()):
        """A neutral server that is ready, and its address."""
        process = self.start(*within, *CITADEL, "serve", *options)
        line = process.stdout.readline()
        assert line.startswith("listening on "), process.stderr.read()
        return process, line.split()[-1]
