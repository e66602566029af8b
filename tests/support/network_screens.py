"""Hosting a table in the window, and sitting down at it from a computer or a phone."""

import pygame
import zxingcpp
from PIL import Image

from common.features.phone.site import PhoneSite
from common.screens.network import lobby
from common.screens.table.live import LiveTable
from common.session.base import Session
from tests.support.network import seated, until


def wait(window, condition):
    """The network takes real time."""
    until(lambda: window.wait() or condition())
    window.wait()


def scanned(window):
    surface = window.app.canvas.surface
    picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return [code.text for code in zxingcpp.read_barcodes(picture)]


def host_in(window, game, seats, *, rated=False):
    lobby.host_table(window.app, PhoneSite(window.app.runner), *seated(game, seats, rated=rated))
    window.wait()
    return window.scene.link


def start(window):
    wait(window, lambda: "start" in window.targets)
    window.click("start")
    wait(window, lambda: isinstance(window.scene, LiveTable))
    return window.scene


def started(window, tables, game="garden", seats="human,remote", *, rated=False):
    host = host_in(window, game, seats, rated=rated)
    guest = tables.guest(host.invitation, "봄")
    wait(window, lambda: "start" in window.targets)
    window.key("return")
    wait(window, lambda: isinstance(window.scene, LiveTable) and guest.inbox)
    return window.scene.session, Session(guest)


def turn_of(session, seat):
    until(lambda: session.poll(ready=True) or session.waiting() == (seat,))


def phone(tables, host, name="", **hello):
    """A bare connection that has said hello as a phone's page does."""
    return tables.say_hello(host.invitation, name=name, **{"language": "en"} | hello)


def everything(value, key):
    """Whatever stands under that key, at any depth."""
    if isinstance(value, dict):
        return [*(v for k, v in value.items() if k == key), *everything(list(value.values()), key)]
    return [found for each in value for found in everything(each, key)] if isinstance(value, list) else []
