"""Looking at the phones' page in a browser."""

from tests.support.network import until
from tools.phones import SIDEWAYS, UPRIGHT

AUDIT = """() => {
    const faults = [], modal = document.querySelector('dialog'), root = modal ?? document;
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push('the page scrolls');
    for (const control of root.querySelectorAll('button, a, input')) {
        if (!control.checkVisibility()) continue; // it is for a screen of another size
        const box = control.getBoundingClientRect(), what = control.outerHTML.slice(0, 70);
        if (Math.min(box.width, box.height) < 43.9) faults.push(`small: ${what}`);
        if (box.left < 0 || box.right > innerWidth || (!modal && box.bottom > innerHeight + 0.5))
            faults.push(`off the screen: ${what}`);
        const label = control.labels?.[0] ?? control;
        if (!(control.ariaLabel ?? label.textContent)) faults.push(`no name: ${what}`);
    }
    for (const text of root.querySelectorAll('h1, h2, p, b, .plate, .offer, .primary'))
        if (text.scrollWidth > text.clientWidth + 1 && text.clientWidth && !text.closest('.seats, .unseen'))
            faults.push(`too wide: ${text.textContent}`);
    for (const picture of root.querySelectorAll('img'))
        if (picture.complete && !picture.naturalWidth) faults.push(`missing: ${picture.src}`);
    return faults;
}"""


def wait(phone, condition):
    """Playwright passes a page's events on only while it is being called."""
    return until(lambda: phone.page.wait_for_timeout(25) or condition())


def audit(phone, sizes=(SIDEWAYS, UPRIGHT)):
    faults = []
    for size in sizes:
        phone.turn(size)
        faults += [f"{size}: {fault}" for fault in phone.page.evaluate(AUDIT)]
    return faults


def play_at_host(host, until_match=lambda match: match.over):
    """Everybody's first legal move, made without their screens."""
    authority = host._authority

    def play():
        while not until_match(match := authority.match):
            authority._submit(match.view(match.waiting()[0]).legal_moves()[0])
        authority._changed()

    host._thread.call(play)
    until(lambda: until_match(authority.match))
