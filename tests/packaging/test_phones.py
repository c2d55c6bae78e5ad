"""An install serves phones: the page with all its files, a seat, and the cards of both games."""

import json
import subprocess
from contextlib import closing

from tests.packaging.installs import ROOT
from tests.packaging.user import PATIENCE
from tests.phones.computer import BarePhone


def test_a_phone_joins_and_plays(user):
    with user.start("setgui-console", "--json", stdin=subprocess.PIPE) as process:

        def run(line):
            print(line, file=process.stdin, flush=True)
            reply = json.loads(process.stdout.readline())
            assert reply["ok"], reply["error"] + user.log()
            return reply

        with closing(BarePhone(run("phones on at 127.0.0.1")["url"])) as phone:
            phone.http.timeout = PATIENCE
            assert 'name="name"' in phone.http.get("").text
            for path in (ROOT / "resources" / "phones").glob("*.*s"):
                assert phone.http.get(path.name).is_success
            phone.join("Ann").raise_for_status()
            run("start classic with Ann")
            assert "<path" in phone.http.get(f"card/{phone.screen()['pictures'][0]}/cue.svg").text
            state = run("dobble start tower with Ann")
            assert phone.http.get(f"card/{phone.screen()['pictures'][0]}/card.png").content.startswith(b"\x89PNG")
            (match,) = set(state["center"]) & set(state["hands"]["Ann"])
            choices = phone.screen()["view"]["groups"][-1]["rows"][0][0]["choices"]
            assert phone.claim([choice["id"] for choice in choices if choice["name"] == match]) == "found"
            assert run("resume")["scores"] == {"Ann": 1}
        process.stdin.close()
        assert (process.wait(PATIENCE), user.log()) == (0, "")
