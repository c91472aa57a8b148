"""Where a player hosts a match, finds one to join, or goes back to an unfinished one."""

import time
from functools import partial

from citadel.pieces import Side
from client.duel.preparation import prepare
from client.lan import entering, keeping
from client.lan.keeping import Ticket
from client.lan.preferences import LanPreferences, player_name
from client.lan.visit import Visit
from client.ui import theme
from client.ui.app import App
from client.ui.dialogs import Dialog, tell
from client.ui.geometry import Rect
from client.ui.widgets import Button, Label, ListBox, Row, TextField
from net.addresses import Address
from net.discovery import Found, Search
from net.failures import Cause, NetworkError
from net.messages import VERSION
from net.text import LONGEST_CODE, LONGEST_NAME, LONGEST_PASSWORD, plain

SEARCHING = "Looking for matches on your network…\nIf the host's does not appear, type its address below."
NOT_SEARCHING = "Discovery is off. Type the host's address below."


class LanMenu(Dialog):
    def __init__(
        self,
        app: App,
        name: str = "",
        address: str = "",
        code: str = "",
        password: str = "",
        *,
        side: Side | None = None,
        watch: bool = False,
    ) -> None:
        super().__init__(app, "LAN Match", 940, 560)
        self._side, self._watch = side, watch
        self._search: Search | None = None
        self._found: tuple[Found, ...] = ()
        self._first_name = player_name(app.settings, name)
        left = self.body._replace(width=310)
        right = Rect(left.right + 40, left.y, self.body.width - left.width - 40, left.height)

        def at(column: Rect, drop: float, height: float) -> Rect:
            return column.row(0, height).moved(0, -drop)

        self.add(Label(at(left, 0, 24), "Your name", theme.CAPTION))
        self._name = self.add(TextField(at(left, 26, 42), self._first_name, limit=LONGEST_NAME))
        self.add(Button(at(left, 88, 48), "Host a match", self._host, look="primary"))
        note = "You will be given a short code to tell the other player."
        self.add(Label(at(left, 146, 46), note, theme.NOTE, "centre", wrap=True))
        self._unfinished_caption = self.add(Label(at(left, 226, 24), "Go back to a match", theme.CAPTION))
        self._unfinished: ListBox[Ticket] = self.add(ListBox(at(left, 252, 148), on_choose=self._resume))

        self.add(Label(at(right, 0, 24), "Matches on your network", theme.CAPTION))
        self._hosts: ListBox[Found] = self.add(ListBox(at(right, 26, 188), on_choose=self._choose))
        self.add(Label(at(right, 226, 24), "Or an address", theme.CAPTION))
        address_rect, password_rect = at(right, 252, 42).columns(2, 12)
        submit = self._submit
        self._address = self.add(
            TextField(address_rect, address, placeholder="Name or number", on_submit=submit)
        )
        self._password_caption = self.add(
            Label(password_rect.row(0, 24).moved(0, 26), "Password", theme.CAPTION)
        )
        self._password = self.add(
            TextField(password_rect, password, limit=LONGEST_PASSWORD, on_submit=submit)
        )
        self.add(Label(at(right, 326, 24), "The code to play, or to watch", theme.CAPTION))
        code_rect, join_rect = at(right, 352, 48).columns(2, 12)
        field = TextField(
            code_rect, code, placeholder="From the host's screen", limit=LONGEST_CODE, on_submit=submit
        )
        self._code = self.add(field, focus=True)
        self.add(Button(join_rect, "Join", self.join, look="primary"))
        self.buttons({"Back": self.cancel}, "plain")
        self._ask_password(bool(password))

    def join(self) -> None:
        try:
            typed, chosen = self._address.text.strip(), self._hosts.value
            address = Address.parse(typed) if typed else chosen.address if chosen else None
        except NetworkError as error:
            self.focus = self._address
            tell(self.app, "Could not join", str(error))
            return
        if address is None:
            self.focus = self._address
            self.app.toast("No match has been found yet. Type the address that is on the host's screen.")
        elif not (code := plain(self._code.text)):
            self.focus = self._code
        else:
            password = plain(self._password.text)
            start = partial(
                Visit.join, address, code, self._keep_name(), password, self._side, watch=self._watch
            )
            entering.enter(self.app, start, self._point_at_cause)

    def update(self, dt: float) -> None:
        prepare()  # So that the hall is ready by the time that the code has been typed.
        if self._search and self._search.found != self._found:
            self._found = self._search.found
            self._hosts.set_rows([Row(found, *_describe(found)) for found in self._found])
            self._ask_password(any(found.here.locked for found in self._found) or self._password.visible)
            self.app.redraw()

    def on_show(self) -> None:
        self._search = self._search or Search()
        self._hosts.empty = SEARCHING if self._search.is_on else NOT_SEARCHING
        rows = [Row(ticket, *_describe_ticket(ticket)) for ticket in keeping.tickets()]
        self._unfinished.set_rows(rows)
        self._unfinished.visible = self._unfinished_caption.visible = bool(rows)

    def on_cover(self) -> None:
        if self._search:
            self._search.close()
        self._search = None

    def on_leave(self) -> None:
        self.on_cover()

    def _submit(self, _: str) -> None:
        self.join()

    def _choose(self, _: Found) -> None:
        self._address.text = ""
        self.join()

    def _host(self) -> None:
        entering.host(self.app, self._keep_name())

    def _resume(self, ticket: Ticket) -> None:
        entering.enter(self.app, partial(Visit.resume, ticket, self._keep_name()))

    def _keep_name(self) -> str:
        if self._name.text != self._first_name:
            self.app.settings.change(LanPreferences, name=plain(self._name.text))
        return player_name(self.app.settings, self._name.text)

    def _ask_password(self, asked: bool) -> None:
        self._password.visible = self._password_caption.visible = asked

    def _point_at_cause(self, error: NetworkError) -> bool:
        field = {Cause.WRONG_CODE: self._code, Cause.WRONG_PASSWORD: self._password}.get(error.cause)
        if field:
            self._ask_password(field is self._password or self._password.visible)
            self.focus, field.all_selected = field, True
        return False


def _describe(found: Found) -> tuple[str, str]:
    here = found.here
    name = f"Server on {here.name}" if here.neutral else f"{here.name}’s match"
    notes = ["another version"] * (here.version != VERSION) + ["password"] * here.locked
    return name, "  ·  ".join([*notes, str(found.address)])


def _describe_ticket(ticket: Ticket) -> tuple[str, str]:
    return f"With {ticket.opponent}" if ticket.opponent else "A lobby", time.strftime(
        "%d %b, %H:%M", time.localtime(ticket.issued)
    )
