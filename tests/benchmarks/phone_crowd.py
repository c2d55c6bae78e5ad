"""Forty phones, as a program of their own. It prints how long each claim took to reach them all, as JSON.

Its arguments are `game` or `race`, the address, the number of claims, and the seconds between them.
"""

import asyncio
import json
import sys
import time

import aiohttp

from setgui.set.card import parse_card
from setgui.set.sets import find_sets

PHONES = 40


class Phone:
    def __init__(self, session, url):
        self.session, self.url, self.screen, self.changed = session, url, None, asyncio.Event()

    async def post(self, path, message):
        async with self.session.post(self.url + path, json=message, raise_for_status=True) as response:
            return await response.json()

    async def join(self, name):
        self.seat = (await self.post("join", {"name": name}))["seat"]
        self.listening = asyncio.create_task(self.listen(await self.session.get(f"{self.url}events/{self.seat}")))

    async def listen(self, response):
        async for line in response.content:
            if line.startswith(b"data: {"):
                self.screen = json.loads(line[6:])["screen"]
                self.changed.set()

    async def until(self, wanted):
        while not (self.screen and wanted(self.screen)):
            self.changed.clear()
            await self.changed.wait()

    async def claim(self, audience):
        """The seconds from its last pick until all of the audience show other scores."""
        await self.until(lambda screen: screen["view"] and screen["view"]["groups"] and not screen["view"]["over"])
        view, before = self.screen["view"], self.screen["standings"]
        cards = [parse_card(card["face"][0]) for row in view["groups"][0]["rows"] for card in row]
        for card in find_sets(cards)[0]:
            start = time.perf_counter()
            await self.post(f"pick/{self.seat}", {"choice": card.code, "table": view["table"]})
        for phone in audience:
            await phone.until(lambda screen: screen["standings"] != before)
        return time.perf_counter() - start


async def main(kind, url, claims, pause):
    headers, times = {"Origin": "/".join(url.split("/")[:3])}, []
    async with aiohttp.ClientSession(headers=headers, connector=aiohttp.TCPConnector(limit=0)) as session:
        phones = [Phone(session, url) for _ in range(PHONES)]
        for number, phone in enumerate(phones):
            await phone.join(f"P{number}")
        await asyncio.sleep(1)
        for turn in range(claims):
            phone = phones[turn % (PHONES if kind == "race" else 8)]
            times.append(await phone.claim([phone] if kind == "race" else phones))
            await asyncio.sleep(pause)
    return times


if __name__ == "__main__":
    print(json.dumps(asyncio.run(main(sys.argv[1], sys.argv[2], int(sys.argv[3]), float(sys.argv[4])))))
