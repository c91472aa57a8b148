"""From choosing to host, join or resume, as far as the lobby or the hall."""

from collections.abc import Callable
from functools import partial

from ai.levels import LEVELS
from client.duel.preferences import DuelPreferences
from client.duel.preparation import when_ready
from client.lan import keeping
from client.lan.preferences import LanPreferences, player_name
from client.lan.screens.lobby import Lobby
from client.lan.visit import Visit
from client.storage import StorageError
from client.ui.app import App
from client.ui.dialogs import FOOTER, HEADER, MESSAGE_WIDTH, Dialog, Question, tell
from client.ui.scene import Scene
from client.ui.widgets import Label
from net.failures import Cause, NetworkError
from net.messages import Terms
lazy from client.lan.scene import LanScene  # Not before the rules are compiled.

type OnFailure = Callable[[NetworkError], bool]  # Returns whether the player need not be told.


def host(app: App, name: str, port: int | None = None) -> None:
    choices = app.settings.get(DuelPreferences)
    start = partial(Visit.host, name, terms=Terms(choices.board), level=LEVELS[choices.level - 1])
    when_ready(app, lambda: serve(app, start, lambda visit: app.push(Connecting(app, visit)), port))


def host_or_resume(app: App, name: str, port: int | None) -> None:
    name = player_name(app.settings, name)

    def host_if_expired(error: NetworkError) -> bool:
        if expired := error.cause is Cause.SEAT_GONE:
            host(app, name, port)
        return expired

    hosted = (ticket for ticket in keeping.tickets() if ticket.host_level is not None)
    if ticket := next((ticket for ticket in hosted if port in (ticket.address.port, None, 0)), None):
        enter(app, partial(Visit.resume, ticket, name), host_if_expired)
    else:
        host(app, name, port)


def enter(app: App, start: Callable[[], Visit], on_failure: OnFailure = lambda _: False) -> None:
    def connect() -> None:
        try:
            app.push(Connecting(app, start(), on_failure))
        except (NetworkError, StorageError) as error:
            tell(app, "The match cannot be resumed", str(error))

    when_ready(app, connect)


def serve(
    app: App, start: Callable[[int], Visit], then: Callable[[Visit], object], port: int | None = None
) -> None:
    """Start hosting on `port` or else the usual one, and offer another if that cannot be had."""
    port = app.settings.get(LanPreferences).port if port is None else port
    try:
        visit = start(port)
    except (NetworkError, StorageError) as error:
        retry = {"Use another port": partial(serve, app, start, then, 0)} if port else {}
        app.push(Question(app, "The match cannot be opened", str(error), {**retry, "Cancel": None}))
    else:
        then(visit)


def scene_for(app: App, visit: Visit) -> Scene:
    """The lobby, which gives way to the hall when play begins, or the hall at once."""

    def hall() -> Scene:
        scene = LanScene(app, visit)
        # The last move is acted out, since it may have been made while we were away, and by a Grue.
        scene.cut_to(max(scene.table.view.ply - 1, 0))
        return scene

    return hall() if visit.session.view else Lobby(app, visit, hall)


class Connecting(Dialog):
    """Waits for a seat, and gives way to `then`'s scene or to the reason why there is none."""

    def __init__(
        self,
        app: App,
        visit: Visit,
        on_failure: OnFailure = lambda _: False,
        then: Callable[[App, Visit], Scene] = scene_for,
    ) -> None:
        super().__init__(
            app, "Opening the doors" if visit.service else "Joining", MESSAGE_WIDTH, HEADER + FOOTER + 52
        )
        self._visit, self._on_failure, self._then = visit, on_failure, then
        self._seated = False
        self._words = self.add(
            Label(self.body, f"Calling {visit.session.address}…", align="centre", wrap=True)
        )
        self.buttons({"Cancel": self.cancel}, "plain")

    def update(self, dt: float) -> None:
        app, session = self.app, self._visit.session
        if not self._visit.poll(partial(app.toast, warning=True)):
            return
        app.redraw()
        if session.ended and session.trouble:
            self.close()
            if not self._on_failure(session.trouble):
                tell(app, "Could not join", str(session.trouble))
        elif session.table and (session.view or not session.table.begun):
            self._seated = True
            app.replace(self, self._then(app, self._visit))
        elif session.knocking:
            self._words.text = (
                "That seat was someone else's. The remaining player is being asked if you may have it."
            )

    def on_leave(self) -> None:
        if not self._seated:
            self._visit.suspend()
