"""How a far guest checks the proxy's certificate, and what it says when the proxy leads to no table."""

import os
import ssl
from http import HTTPStatus

from websockets.exceptions import InvalidStatus

from common.core.phrase import Phrase

WRONG_SECRET = Phrase(
    "the table there does not know this link; ask the host for the link, or to reopen its table"
)

# OpenSSL's numbers for why a certificate is refused.
_OUT_OF_DATE, _ANOTHER_NAME = (9, 10), (62, 64)


def checking_context() -> ssl.SSLContext:
    """Trusts what SSL_CERT_FILE or SSL_CERT_DIR names, or else what the system trusts.

    Python by itself finds no authorities on macOS, nor in a bundle that was built on another Linux.
    """
    if os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR"):
        return ssl.create_default_context()
    import truststore  # only a far guest needs it

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def explain(failure: Exception | None, address: str) -> Phrase:
    """The failure's own text is never used, since it may hold the link's secret."""
    if isinstance(failure, ssl.SSLCertVerificationError):
        return _bad_certificate(getattr(failure, "verify_code", None), address)
    if isinstance(failure, ssl.SSLError):
        return Phrase(
            "there is no secure connection to {address}; ask the host to check the proxy", address=address
        )
    if not isinstance(failure, InvalidStatus):
        return Phrase(
            "nothing answers at {address}; check the link and your connection, "
            "and that the host's proxy is running",
            address=address,
        )
    status = failure.response.status_code
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Phrase(
            "the proxy at {address} answers, but the host's table is not open; try again when it is",
            address=address,
        )
    return Phrase(
        "this link leads to no table at {address} (HTTP {status}); check the link with the host",
        address=address,
        status=status,
    )


def _bad_certificate(code: int | None, address: str) -> Phrase:
    if code in _OUT_OF_DATE:
        return Phrase(
            "the certificate of {address} is out of date, or this computer's clock is wrong", address=address
        )
    if code in _ANOTHER_NAME:
        return Phrase("the certificate of {address} is for another name; tell the host", address=address)
    return Phrase("this computer does not trust the certificate of {address}; tell the host", address=address)
