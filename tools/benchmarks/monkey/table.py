"""One table: its host, its phones, what befalls them, and the checks."""

import json
import os
import random
import subprocess
import sys
import zlib
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from common.core.game import Json
from common.net.addresses import LOOPBACK
from common.net.invitation import Invitation
from common.session.rematch import switches
from ohanami.rules import TURNS
from tools.benchmarks.net_proxy import Proxy
from tools.phones import Phone

# The chance of each before a tap.
MISHAPS = {"Back": 0.006, "reload": 0.003, "sleep": 0.008, "cut": 0.008, "silence": 0.006}
MISHAPS |= {"lost storage": 0.0025, "killed host": 0.002}
WISHES = {"sheet": 0.015, "take-back": 0.012, "second thought": 0.03}
DOUBLE_TAPS = 0.1
_IDLE_LOOKS = 60  # in a row, after which the table is stuck


class Fault(Exception):
    pass


class Player(Phone):
    """A phone behind a proxy of its own, which goes from table to table."""

    def __init__(self, browser: Browser, name: str, port: int) -> None:
        super().__init__(browser)
        self.context.add_init_script(path=Path(__file__).with_name("page.js"))
        self.name, self.proxy = name, Proxy(port)
        self.asleep = self.seated = False

    def _listen(self, socket: object) -> None:
        """It keeps no messages."""

    def do(self, call: str, argument: object = None) -> Any:
        return self.page.evaluate(f"argument => monkey.{call}(argument)", argument)

    def sleep(self, asleep: bool) -> None:
        self.asleep = self.proxy.blocked = asleep
        if asleep:
            self.proxy.silence()
        self.do("hide", asleep)
        if not asleep:
            self.do("reconnected")

    def close(self) -> None:
        super().close()
        self.proxy.close()


class Table:
    def __init__(
        self, seed: int, seats: str, players: list[Player], port: int, home: Path, roughness: float
    ) -> None:
        self.tally: Counter[str] = Counter()
        self.games: dict[str, str] = {}  # the kind of each that has ended, by match id
        self.deeds: list[str] = []
        self._seed, self._seats, self._home, self._port, self._roughness = seed, seats, home, port, roughness
        self._chance = random.Random(seed)
        self._players = players[: seats.count("phone")]
        self._meant: defaultdict[tuple[str, str], Json] = defaultdict(dict)  # by match id and name
        self._read: set[tuple[str, str]] = set()
        self._mark = 0
        self._standing: Json = {}

    @property
    def fingerprint(self) -> str:
        """The same whenever the same choices were made."""
        return f"{zlib.crc32(repr(self.deeds).encode()):08x}"

    def play(self, games: int) -> None:
        """Raises Fault."""
        first = self._chance.choice(list(switches(len(self._seats.split(",")))))
        setup = ["--mode", first.mode, "--seats", self._seats, "--seed", str(1000 * self._seed)]
        code = self._start(first.game, *setup, "--save", str(self._home / "game.json")).code
        try:
            for player in self._players:
                player.seated = False
                player.page.goto("about:blank")
                player.page.goto(f"http://{LOOPBACK}:{player.proxy.port}/{code}")
                self._turn(player, "", last=False)
                player.do("rest")
            self._ask_host()
            self._play(games)
        finally:
            self._kill()
            for player in self._players:
                player.asleep = player.proxy.blocked = False
                player.proxy.downstream.clear()

    def _play(self, games: int) -> None:
        chance, idle, player = self._chance, 0, self._players[0]
        while len(self.games) < games or len(self._read) < games * len(self._players):
            if idle or chance.random() < 0.1:
                player = chance.choice(self._players)
            if player.asleep and idle < 3:
                idle += 1
                continue
            if player.asleep:
                player.sleep(False)
                self._ask_host()
            elif not idle and (mishap := self._draw(MISHAPS)):
                self._befall(player, mishap)
                continue
            tapped = self._turn(player, "" if idle else self._draw(WISHES), last=len(self.games) >= games)
            idle = 0 if tapped else idle + 1
            if faults := [fault for each in self._players for fault in each.faults]:
                raise Fault(f"page errors: {faults}")
            if idle > _IDLE_LOOKS * len(self._players):
                raise Fault(f"nobody can go on: {[each.page.inner_text('body') for each in self._players]}")

    def _draw(self, chances: dict[str, float]) -> str:
        weights = [self._roughness * each for each in chances.values()]
        return self._chance.choices([*chances, ""], [*weights, 1 - sum(weights)])[0]

    def _turn(self, player: Player, wish: str, *, last: bool) -> bool:
        """Look at the page once all is still, and tap if there is something to do."""
        chance = self._chance
        order = {"name": player.name, "wish": wish, "chance": chance.random(), "which": chance.random()}
        ended = len(self.games)
        for _attempt in range(30):
            if seen := player.do("look", order | {"mark": self._mark, "last": last}):
                break
            self._ask_host()
        else:
            raise Fault(f"{player.name} does not hear the host")
        if seen.get("name") != player.name and (player.seated or seen.get("name")):
            raise Fault(f"{player.name} has lost their seat: {player.page.inner_text('body')}")
        player.seated = bool(seen.get("name"))
        if seen["result"]:
            self._read.add((seen["result"], player.name))
        if not seen.get("point") or len(self.games) > ended:
            return False
        if seen["deed"] == "join":
            player.page.fill("input", player.name)
        self._meant[seen.get("match"), player.name] |= seen["staged"]
        self._note(player, seen["deed"], seen["label"])
        self.tally["tap"] += 1
        player.press(*seen["point"])
        if chance.random() < DOUBLE_TAPS:
            self._note(player, "double tap")
            player.do("again", chance.random() < 0.5)
            player.press(*seen["point"])
            if player.do("landed"):
                raise Fault(f"the second half of a double tap on {seen['label']!r} changed something")
        if len(self._players) > 1 and player.do("rest"):
            self._ask_host()
        return True

    def _befall(self, player: Player, mishap: str) -> None:
        everybody = all(each.seated for each in self._players)
        if player.do("rest"):
            self._ask_host()
        if not everybody or (mishap == "killed host" and self._standing["over"]):
            return
        self._note(player, mishap)
        if mishap == "sleep":
            player.sleep(True)
            return
        if mishap == "reload":
            player.page.reload()
        elif mishap == "Back":
            player.page.go_back()
            if player.page.url == "about:blank":
                player.page.go_forward()
        elif mishap in ("cut", "silence"):
            self._lose_connection(player, silently=mishap == "silence")
        else:
            for each in self._players:
                if each.asleep:
                    each.sleep(False)
            if mishap == "lost storage":
                player.seated = False
                player.page.evaluate("localStorage.clear()")
                player.page.reload()
            else:
                self._kill()
                self._start("--resume", str(self._home / "game.json"))
                for each in self._players:
                    each.do("reconnected")
        player.do("rest")
        self._ask_host()

    def _lose_connection(self, player: Player, *, silently: bool) -> None:
        """The next tap is made before the page knows, so a move may be lost on its way."""
        order = {"name": player.name, "wish": "", "chance": 0.5, "which": self._chance.random(), "last": True}
        while not (seen := player.do("look", order | {"mark": self._mark})):
            self._ask_host()
        player.proxy.silence()
        if seen.get("point") and not seen["deed"]:
            self._meant[seen["match"], player.name] |= seen["staged"]
            self._note(player, "", seen["label"])
            self.tally["tap"] += 1
            player.press(*seen["point"])
        if not silently:
            player.proxy.cut()
        player.do("reconnected", silently)

    def _note(self, player: Player, deed: str, label: str = "") -> None:
        self.deeds.append(f"{player.name}: {deed} {label}")
        self.tally[deed] += bool(deed)

    def _start(self, *arguments: str) -> Invitation:
        where = ("--headless", "--listen", LOOPBACK, "--port", str(self._port))
        self._host = subprocess.Popen(
            [sys.executable, "-m", f"{__package__}.host", "host", *arguments, *where],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=Path(__file__).parents[3],
            env=os.environ | {"SPRING_TABLE_HOME": str(self._home)},
        )
        return Invitation.parse(self._hear())

    def _kill(self) -> None:
        self._host.kill()
        self._host.communicate()

    def _hear(self) -> str:
        assert self._host.stdout
        if not (line := self._host.stdout.readline().strip()):
            raise Fault("the host has ended")
        return str(line)

    def _ask_host(self) -> None:
        self._mark += 1
        print(self._mark, file=self._host.stdin, flush=True)
        self._standing = standing = json.loads(self._hear())
        if standing["over"] and standing["match"] not in self.games:
            self.games[standing["match"]] = standing["kind"]
            meant = [name and self._meant[standing["match"], name] for name in standing["names"]]
            self.tally["move checked"] += check_moves(standing["moves"], meant)


def check_moves(moves: list[Json], meant: list[Json | None]) -> int:
    """How many were a phone's. Each must be the last that its page showed for that decision. Raises Fault."""
    picks: Counter[int] = Counter()
    checked = 0
    for number, move in enumerate(moves):
        seat = move["seat"]
        decision = f"card {move['card']}" if "card" in move else f"move {number}"
        if "pick" in move:
            decision = f"pick {picks[seat]}"
            picks[seat] += 1
        if (shown := meant[seat]) is None or ("pick" in move and picks[seat] % TURNS == 0):
            continue
        if shown.get(decision, {}) | {"seat": seat} != move:
            raise Fault(f"{move} was played, but the page had shown {shown.get(decision)}")
        checked += 1
    return checked
