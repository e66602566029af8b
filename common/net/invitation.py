"""`HOST:PORT/CODE`: where a table is, and the code that opens it."""

import re
import secrets
import unicodedata
from dataclasses import dataclass

from common.core.errors import Malformed

DEFAULT_PORT = 7340
CODE_DIGITS = 8  # digits are read aloud in any language, and typed alike whatever the input method

_FORM = re.compile(
    r"(?:[a-z]+://)?"
    r"(?:\[(?P<ipv6>[0-9a-f:.]{2,45})\]|(?P<name>(?:[a-z0-9-]{1,63}\.){0,8}[a-z0-9-]{1,63}))"
    r"(?::(?P<port>[0-9]{1,5}))?/(?P<code>[a-z0-9][a-z0-9-]{0,31})/?"
)


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


@dataclass(frozen=True)
class Invitation:
    host: str
    port: int
    code: str

    @classmethod
    def parse(cls, text: str) -> "Invitation":
        """Forgives case, spaces, full-width letters and a missing port. Raises Malformed.

        >>> str(Invitation.parse(" Cafe-PC : 7340 / 4821 3907 "))
        'cafe-pc:7340/48213907'
        """
        visible = filter(str.isprintable, "".join(unicodedata.normalize("NFKC", text).split()))
        parts = _FORM.fullmatch("".join(visible).lower())
        if not parts:
            raise Malformed("an invitation looks like {example}", example=EXAMPLE)
        port = int(parts["port"] or DEFAULT_PORT)
        if not 0 < port < 2**16:
            raise Malformed("there is no port {port}", port=port)
        return cls(parts["ipv6"] or parts["name"], port, parts["code"].replace("-", ""))

    @property
    def address(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        """Where a phone finds its page. It parses like the plain form."""
        return f"http://{self}"

    @property
    def socket_url(self) -> str:
        return f"ws://{self.address}/"

    @property
    def spaced(self) -> str:
        """For reading aloud. It parses like the plain form."""
        half = len(self.code) // 2
        return f"{self.address} / {self.code[:half]} {self.code[half:]}"

    def __str__(self) -> str:
        return f"{self.address}/{self.code}"


EXAMPLE = Invitation("192.168.0.12", DEFAULT_PORT, "48213907")
