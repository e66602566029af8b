"""`https://HOST[:PORT][/path]/SECRET`: the link to a table behind its host's own proxy or tunnel."""

import re
import secrets
import unicodedata
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import quote, urlsplit

from common.core.errors import Malformed
from common.net.invitation import Invitation

EXAMPLE = "https://table.example.org"
LONGEST_ADDRESS = 300

_HTTPS_PORT = 443
_SECRET_BYTES = 16
_SECRET = re.compile(f"[0-9a-f]{{{2 * _SECRET_BYTES}}}")
_NAME = re.compile(r"(?:[a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}")
_SCHEME = re.compile(r"([a-z]+):/+", re.IGNORECASE)


@dataclass(frozen=True)
class PublicAddress:
    """Where the proxy answers, written as a browser writes it."""

    host: str
    port: int = _HTTPS_PORT
    path: str = ""  # with a slash before it, and none after

    @classmethod
    def parse(cls, text: str) -> "PublicAddress":
        """Raises Malformed, which never repeats the text, since that may hold a secret.

        >>> str(PublicAddress.parse(" HTTPS://Table.Example.org:443/Spring/ "))
        'https://table.example.org/Spring'
        """
        text = _tidy(text)
        scheme = _SCHEME.match(text)
        if scheme and scheme[1].lower() == "http":
            raise Malformed("plain http:// is not encrypted; the address must begin with https://")
        if not scheme or scheme[1].lower() != "https":
            raise Malformed("the address must begin with https://, like {example}", example=EXAMPLE)
        if "?" in text or "#" in text:
            raise Malformed(
                "the address cannot have a query or a fragment; leave out ? or # and all after it"
            )
        authority, _slash, path = text[scheme.end() :].partition("/")
        if "@" in authority:
            raise Malformed("the address cannot hold a user name or a password")
        address = cls(*_host_and_port(authority), _path(path))
        if len(str(address)) > LONGEST_ADDRESS:
            raise Malformed("the address is longer than {most} characters", most=LONGEST_ADDRESS)
        return address

    @property
    def name(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host

    @property
    def authority(self) -> str:
        return self.name if self.port == _HTTPS_PORT else f"{self.name}:{self.port}"

    @property
    def origin(self) -> str:
        return f"https://{self.authority}"

    def __str__(self) -> str:
        return self.origin + self.path


@dataclass(frozen=True)
class PublicLink:
    """An invitation for somebody far away. Its `code` is the secret."""

    base: PublicAddress
    code: str = field(repr=False)

    @classmethod
    def at(cls, base: PublicAddress, earlier: "PublicLink | None" = None) -> "PublicLink":
        """A table that moves keeps its secret, by which its guests' computers find their seats."""
        return cls(base, earlier.code if earlier else secrets.token_hex(_SECRET_BYTES))

    @classmethod
    def parse(cls, text: str) -> "PublicLink":
        """Forgives a missing https://, and a query that a messenger has added. Raises Malformed."""
        base, code = _split_link(text)
        if not _SECRET.fullmatch(code):
            raise Malformed("the link is not whole; it ends with a slash and 32 letters and digits")
        return cls(PublicAddress.parse(base if _SCHEME.match(base) else f"https://{base}"), code)

    @property
    def host(self) -> str:
        return self.base.host

    @property
    def port(self) -> int:
        return self.base.port

    @property
    def url(self) -> str:
        return str(self)

    @property
    def socket_url(self) -> str:
        """It carries the secret, so that the host can tell a guest from a stranger before they say hello."""
        return f"wss://{self.base.authority}{self.base.path}/{self.code}/"

    def opens_with(self, code: str) -> bool:
        return secrets.compare_digest(code.encode(errors="replace"), self.code.encode())

    def __str__(self) -> str:
        return f"{self.base}/{self.code}"


AnyInvitation = Invitation | PublicLink


def parse_invitation(text: str) -> AnyInvitation:
    """Of either kind. A secret is never taken for a room's code, and sent unencrypted. Raises Malformed."""
    far = _tidy(text).lower().startswith("https:") or _SECRET.fullmatch(_split_link(text)[1])
    return PublicLink.parse(text) if far else Invitation.parse(text)


def _tidy(text: str) -> str:
    return "".join(filter(str.isprintable, "".join(unicodedata.normalize("NFKC", text).split())))


def _split_link(text: str) -> tuple[str, str]:
    base, _slash, code = re.split("[?#]", _tidy(text))[0].rstrip("/.").rpartition("/")
    return base, code.lower()


def _host_and_port(authority: str) -> tuple[str, int]:
    no_host = Malformed("the address needs a host's name, like {example}", example=EXAMPLE)
    no_port = Malformed("the port must be a number from 1 to 65535")
    try:
        parts = urlsplit(f"//{authority}")
        host = (parts.hostname or "").removesuffix(".")
        host = str(ip_address(host)) if ":" in host else _in_ascii(host)
    except ValueError:
        raise no_host from None
    if "%" in host or not (":" in host or _NAME.fullmatch(host)):
        raise no_host
    try:
        port = parts.port
    except ValueError:
        raise no_port from None
    if port == 0:
        raise no_port
    return host, port or _HTTPS_PORT


def _in_ascii(name: str) -> str:
    """Python and browsers disagree about a few letters, such as ß."""
    if name.isascii():
        return name
    encoded = name.encode("idna")
    if encoded.decode("idna") != name:
        raise Malformed("write this host's name in its ASCII form, which has xn-- in it")
    return encoded.decode()


def _path(text: str) -> str:
    segments = [quote(each, safe="%!$&'()*+,;=:@") for each in text.split("/") if each]
    if any(each.lower().replace("%2e", ".") in (".", "..") for each in segments):
        raise Malformed("the path cannot have . or .. in it")
    if segments and _SECRET.fullmatch(segments[-1].lower()):
        raise Malformed("that is a table's link; give the address without the secret at its end")
    if re.search("%(?![0-9a-fA-F]{2})", text):
        raise Malformed("a % in the path must be written as %25")
    return "".join(f"/{each}" for each in segments)
