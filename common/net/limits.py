"""How much the other side may send, how fast, and how long it may keep silent."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """Sizes are in bytes, times in seconds, and rates are (at once, a second)."""

    guest_message: int = 2048
    host_message: int = 128 * 1024
    guest_messages: tuple[int, float] = (100, 20)  # for a seat, however often it reconnects
    guest_bytes: tuple[int, float] = (128 * 1024, 16 * 1024)  # for a connection, pings included
    host_messages: tuple[int, float] = (500, 50)
    unseated: int = 96  # connections without a seat
    unseated_an_address: int = 40  # a browser opens six for files, and four may share an address
    requests: tuple[int, float] = (600, 30)  # for the page's files, from an address
    addresses: int = 256  # whose requests are remembered
    arrivals: int = 4  # phones that wait at a full table for the host to seat them
    backlog: int = 512  # messages that wait for a connection or a screen
    records: int = 200  # that a guest takes at one sitting
    wrong_code_pause: float = 1
    handshake: float = 5  # to connect, and again to say who is there
    first_contact: float = 12  # how long a guest tries a table that it has never reached
    ping_every: float = 4
    ping_timeout: float = 10
    probe: float = 2  # for an old connection to show life, when its owner connects again
    closing: float = 1
    longest_retry_pause: float = 1
    result_wait: float = 15  # how long a headless host waits for a guest who was cut off at the end
    phone_result_wait: float = 3600  # and for a browser that has not seen its result
    far_result_wait: float = 7 * 24 * 3600  # and for such a browser, if the table has a public link
    rematch_wait: float = 600  # and for a rematch, if a browser is among its guests
    bot_wait: float = 300  # how long a guest without a window waits for a host that has gone


LIMITS = Limits()


class Bucket:
    """A token bucket: a burst at once, and then a steady rate."""

    def __init__(self, burst: int, rate: float) -> None:
        self._burst = burst
        self._rate = rate
        self._level = float(burst)
        self._filled = time.monotonic()

    def take(self, amount: int = 1) -> bool:
        now = time.monotonic()
        self._level = min(self._burst, self._level + (now - self._filled) * self._rate)
        self._filled = now
        if self._level < amount:
            return False
        self._level -= amount
        return True
