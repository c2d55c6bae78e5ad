"""Someone who runs an install, from a folder of their own."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tests.packaging.installs import Install

PATIENCE = 120  # seconds: only a hang should fail, however busy the machine


@dataclass(frozen=True)
class User:
    install: Install
    folder: Path

    @property
    def home(self):
        return self.folder / "data"

    def start(self, program, *arguments, mounts=(), stdin=subprocess.DEVNULL, **variables):
        command = [self.install.programs / program, *arguments]
        environment = {"SETGUI_HOME": str(self.home), "SETGUI_DAILY_URL": "http://127.0.0.1:9/", **variables}
        environment["SETGUI_NO_TRASH"] = "1"
        if self.install.root:
            own = "--dev", "/dev", "--proc", "/proc", "--bind", self.folder, self.folder, "--chdir", self.folder
            command = ["bwrap", "--unshare-pid", "--die-with-parent", *self.install.root, *own, *mounts, *command]
            environment |= {"HOME": str(self.folder), "PATH": os.defpath}  # and no locale, as under cron
        else:
            environment = {**os.environ, **environment}
        pipes = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, cwd=self.folder, env=environment, encoding="utf-8", errors="replace", **pipes)

    def run(self, program, *arguments, **options):
        with self.start(program, *arguments, **options) as process:
            try:
                out, errors = process.communicate(timeout=PATIENCE)
            finally:
                process.kill()
        return subprocess.CompletedProcess(process.args, process.returncode, out, errors)

    def console(self, *commands, flags=(), ok=True, **options):
        """The reply to the last command."""
        arguments = [word for command in commands for word in ("-c", command)]
        done = self.run("setgui-console", "--json", *arguments, *flags, **options)
        assert done.returncode == (0 if ok else 1), done.stdout + done.stderr + self.log()
        return json.loads(done.stdout.splitlines()[-1])

    def log(self):
        """Any bugs that the programs have recorded."""
        return "".join(path.read_text("utf-8") for path in self.home.glob("setgui.log"))
