"""What to tell people who cannot reach a table, for the system that this program runs on."""

import os
import sys

from common.core.phrase import Phrase

SYSTEM = sys.platform

NO_NETWORK = Phrase(
    "this computer has no address that guests can reach. Connect it to their Wi-Fi, and open the table "
    "again. If it is on a phone's hotspot already, try another phone's."
)


def checks_for_host(port: int) -> Phrase:
    """A list that follows the words "Check that:", the likeliest cause first."""
    return Phrase(
        "• all are on one Wi-Fi. If it is a café's, move to a phone's hotspot and reopen the table;\n"
        "• {system};\n"
        "• anyone stuck in Safari 26 tries another browser.",
        system=_system_check(port),
    )


def no_table_answers(address: str) -> Phrase:
    """For a guest's computer, which cannot know the host's system."""
    checks = Phrase(
        "no table answers at {address}; check the invitation, that you are on the host's network, "
        "and the host's firewall",
        address=address,
    )
    if SYSTEM != "darwin":
        return checks
    return Phrase("{checks}. On this Mac, check that {permission}", checks=checks, permission=_permission())


def _system_check(port: int) -> Phrase:
    if SYSTEM == "win32":
        return Phrase(
            "the firewall allows {program} on public networks too: a new hotspot counts as public",
            program=_program(),
        )
    if SYSTEM == "darwin":
        return Phrase(
            "{permission}, and the firewall allows {program}", permission=_permission(), program=_program()
        )
    return Phrase("the firewall allows TCP port {port}", port=port)


def _permission() -> Phrase:
    """macOS 15 gives this permission to the app that started the program."""
    app = Phrase("your terminal") if os.environ.get("TERM") else _program()
    return Phrase("{app} is allowed in Privacy & Security, under Local Network", app=app)


def _program() -> str:
    """The name under which the system lists this program. It is the same in every language."""
    return "Spring Table" if getattr(sys, "frozen", False) else "Python"
