"""Caddy in front of a table, on loopback, with a certificate authority that only its own folder knows."""

import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

from common.net.addresses import LOOPBACK

PROGRAMS = ("caddy", "openssl", "certutil")

_START_SECONDS = 20
_NEW_KEY = ("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-days", "2")
_CADDYFILE = """\
{{
    admin off
    auto_https off
    skip_install_trust
    storage file_system storage
    servers {{
        protocols h1 h2
    }}
}}
https://:{port} {{
    bind {address}
    tls site.pem site.key
    {handler} {path}/* {{
        reverse_proxy {address}:{table_port}
    }}
}}
"""


def installed() -> bool:
    return all(map(shutil.which, PROGRAMS))


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


class CertificateAuthority:
    """Python trusts it with `file` as SSL_CERT_FILE, and Chromium with `chromium_home`. Nothing else does."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self.file, self._key = folder / "authority.pem", folder / "authority.key"
        _make_certificate(self.file, "Spring Table tests", "-addext", "keyUsage=critical,keyCertSign")

    def issue(self, file: Path, name: str = f"IP:{LOOPBACK}") -> None:
        """Write a site's certificate, and beside it its key."""
        signed = ("-CA", str(self.file), "-CAkey", str(self._key))
        extensions = ("basicConstraints=CA:FALSE", "extendedKeyUsage=serverAuth", f"subjectAltName={name}")
        _make_certificate(
            file, "table", *signed, *(word for each in extensions for word in ("-addext", each))
        )

    def chromium_home(self) -> Path:
        """A folder for HOME, whose NSS database trusts this authority."""
        home = self._folder / "home"
        (database := home / ".pki" / "nssdb").mkdir(parents=True)
        _run("certutil", "-d", f"sql:{database}", "-N", "--empty-password")
        _run("certutil", "-d", f"sql:{database}", "-A", "-t", "C,,", "-n", "tests", "-i", str(self.file))
        return home


class Caddy:
    """The recipe of docs/far.md. It is running once it is made, and `start` follows a `close`."""

    def __init__(
        self,
        folder: Path,
        authority: CertificateAuthority,
        table_port: int,
        path: str = "/spring",
        *,
        strip_path: bool = True,
        name: str = f"IP:{LOOPBACK}",
    ) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self.port = free_port()
        self.url = f"https://{LOOPBACK}:{self.port}{path}"
        authority.issue(folder / "site.pem", name)
        handler = "handle_path" if strip_path and path else "handle"
        (folder / "Caddyfile").write_text(
            _CADDYFILE.format(
                port=self.port, address=LOOPBACK, handler=handler, path=path, table_port=table_port
            )
        )
        self.start()

    def start(self) -> None:
        own_folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(self._folder))
        with (log := self._folder / "log").open("wb") as output:
            self._process = subprocess.Popen(
                ["caddy", "run"], cwd=self._folder, env=os.environ | own_folders, stdout=output, stderr=output
            )
        deadline = time.monotonic() + _START_SECONDS
        while b"serving initial configuration" not in log.read_bytes():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.close()
                raise RuntimeError(f"Caddy did not start:\n{log.read_text()}")
            time.sleep(0.01)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()


def _make_certificate(file: Path, subject: str, *options: str) -> None:
    files = ("-out", str(file), "-keyout", str(file.with_suffix(".key")))
    _run("openssl", "req", "-x509", *_NEW_KEY, "-subj", f"/CN={subject}", *files, *options)


def _run(*command: str) -> None:
    subprocess.run(command, check=True, capture_output=True)
