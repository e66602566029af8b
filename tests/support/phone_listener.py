"""A player at the phones' page who has only what a screen reader has: roles, names and announcements."""

import re

from tools.phones import Phone

# A region that is behind a sheet says nothing, and nor does text that comes with its region.
_LISTEN = """window.heard = [];
new MutationObserver(changes => {
    for (const {target, addedNodes} of changes)
        if (target.role === 'log' && target.closest('dialog') === document.querySelector('dialog'))
            heard.push(...[...addedNodes].map(line => line.textContent));
}).observe(document, {childList: true, subtree: true})"""
_ACTIVATE_FIRST = """([control]) => {
    control?.focus();
    control?.click();
    return control && document.activeElement.matches('main :not(:disabled), dialog *');
}"""
_CONFIRM = re.compile("^(Place it here|Keep these two|Place them|Confirm)$")
_PLACE = re.compile(r"^(Line \d, place \d: free|Garden \d: .*\. .+ \d+: )")
_CARD = re.compile(r"^[A-Z][a-z ]+ \d+, ")


class Listener(Phone):
    """It reads English, and fails if a press leaves the focus nowhere."""

    def new_tab(self):
        super().new_tab()
        self.page.add_init_script(_LISTEN)

    @property
    def heard(self):
        return self.page.evaluate("heard")

    def join(self, url, name):
        self.page.goto(url)
        self.page.get_by_role("textbox", name="Your name").fill(name)
        self.activate("Take a seat")

    def button(self, name, **states):
        return self.page.get_by_role("button", name=name, disabled=False, **states)

    def activate(self, name):
        self.button(name).first.wait_for()
        assert self._activate(self.button(name))

    def has_focus(self, role, name):
        control = self.page.get_by_role(role, name=name)
        return control.evaluate_all("all => all.includes(document.activeElement)")

    def step(self):
        """Confirms what is chosen, or else chooses a place or a card. False if it is not this seat's turn."""
        turn = self.page.get_by_role(
            "heading", level=1, name=re.compile("^(Your turn|Pick two|The last two)")
        )
        title = "".join(turn.all_inner_texts())
        if not title:
            return False
        choice = self.button(_PLACE if "turn" in title else _CARD, pressed=False)
        return self._activate(self.button(_CONFIRM)) or self._activate(choice)

    def _activate(self, controls):
        focused = controls.evaluate_all(_ACTIVATE_FIRST)
        assert focused is not False, "the focus is lost"
        return bool(focused)
