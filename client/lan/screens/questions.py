"""Puts the other side's offers, and a newcomer's request, to the player."""

from collections.abc import Callable, Mapping
from functools import partial

from client.ui.app import App
from client.ui.dialogs import Question
from net import messages
from net.client.session import Session
from net.messages import Answer, Topic

WORDS = {
    Topic.DRAW: ("A draw?", "{} offers a draw.", "Agree"),
    Topic.TAKEBACK: ("A takeback?", "{} asks to take back their last move, and any reply to it.", "Allow it"),
    Topic.REMATCH: ("A rematch?", "{} offers another game, with sides swapped.", "Play again"),
    Topic.NEWCOMER: (
        "A new opponent?",
        "{} asks for the other seat. Whoever had it will not be able to come back.",
        "Give the seat",
    ),
}


def unasked(
    app: App, title: str, message: str, answers: Mapping[str, Callable[[], object] | None]
) -> Question:
    """Open a question with no focus, so that a key which was meant for the hall does not answer it."""
    dialog = Question(app, title, message, answers)
    dialog.focus = None
    app.push(dialog)
    return dialog


class Questioner:
    """Keeps one dialog open for as long as the server holds a question for this player."""

    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        self._question: messages.Question | None = None
        self._dialog: Question | None = None

    def update(self, *, may_interrupt: bool) -> None:
        question = self._session.question
        if question == self._question:
            return
        if self._dialog and self._dialog in self._app.scenes:
            self._app.withdraw(self._dialog)
        self._question = self._dialog = None
        if question and may_interrupt:
            title, message, verb = WORDS[question.topic]
            yes, no = (partial(self._session.send, Answer(question.number, yes)) for yes in (True, False))
            self._question = question
            self._dialog = unasked(
                self._app, title, message.format(question.name), {verb: yes, "Decline": no}
            )
