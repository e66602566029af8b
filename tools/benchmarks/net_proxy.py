"""A bad network on loopback: a TCP proxy that delays, stalls, cuts and silently drops connections."""

import asyncio
import contextlib
import random
import socket
from collections import Counter
from dataclasses import dataclass

from common.net.addresses import LOOPBACK
from common.net.loop import LoopThread


@dataclass(frozen=True)
class Weather:
    """The longest delay and stall in seconds, and each mishap's chance for a chunk of bytes."""

    delay: float = 0
    stall: float = 0
    stalls: float = 0
    cuts: float = 0
    silences: float = 0


CALM = Weather()
STORM = Weather(delay=0.005, stall=2.5, stalls=0.003, cuts=0.012, silences=0.001)


class Proxy:
    def __init__(self, target_port: int, weather: Weather = CALM, seed: int = 0) -> None:
        self.mishaps: Counter[str] = Counter()
        self.downstream = bytearray()  # every byte that the host has sent
        self.blocked = False  # new connections are cut at once
        self._target_port = target_port
        self._weather = weather
        self._chance = random.Random(seed)
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port: int = self._listener.getsockname()[1]
        self._writers: set[asyncio.StreamWriter] = set()
        self._silent: set[asyncio.StreamWriter] = set()
        self._stop = asyncio.Event()
        self._thread = LoopThread("proxy", self._run)
        self._thread.start()

    def cut(self) -> None:
        self._thread.call(self._cut_all)

    def silence(self) -> None:
        """The connections open now carry nothing more, and neither end is told."""
        self._silent.update(self._writers)

    def close(self) -> None:
        self._thread.call(self._stop.set)
        self._thread.join()

    async def _run(self) -> None:
        relays: set[asyncio.Task[None]] = set()

        def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            self._writers.add(writer)
            relays.add(asyncio.create_task(self._relay(reader, writer)))

        server = await asyncio.start_server(accept, sock=self._listener)
        await self._stop.wait()
        server.close()
        self._cut_all()
        await asyncio.sleep(0)

    def _cut_all(self) -> None:
        while self._writers:
            self._writers.pop().transport.abort()

    async def _relay(self, from_guest: asyncio.StreamReader, to_guest: asyncio.StreamWriter) -> None:
        with contextlib.suppress(OSError):
            if not self.blocked:
                from_host, to_host = await asyncio.open_connection(LOOPBACK, self._target_port)
                self._writers.add(to_host)
                await asyncio.gather(
                    self._carry(from_guest, to_host, to_guest, bytearray()),
                    self._carry(from_host, to_guest, to_host, self.downstream),
                )
        to_guest.close()

    async def _carry(
        self,
        source: asyncio.StreamReader,
        onward: asyncio.StreamWriter,
        back: asyncio.StreamWriter,
        copy: bytearray,
    ) -> None:
        weather, chance = self._weather, self._chance
        with contextlib.suppress(OSError):
            while chunk := await source.read(2**16):
                copy += chunk
                if onward in self._silent or onward.is_closing():
                    continue
                await asyncio.sleep(chance.uniform(0, weather.delay))
                if self._befalls("stalls", weather.stalls):
                    await asyncio.sleep(chance.uniform(0, weather.stall))
                if self._befalls("silences", weather.silences):
                    self._silent.update((onward, back))
                elif self._befalls("cuts", weather.cuts):
                    onward.write(chunk[: chance.randrange(len(chunk) + 1)])
                    onward.transport.abort()
                    back.transport.abort()
                else:
                    onward.write(chunk)
        if onward not in self._silent:
            onward.close()

    def _befalls(self, mishap: str, chance: float) -> bool:
        happens = self._chance.random() < chance
        self.mishaps[mishap] += happens
        return happens
