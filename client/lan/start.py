"""The ways into LAN play from the rest of the game. Importing this loads nothing of the network."""

from functools import partial

from client.ui.app import App
lazy from client.duel.hud.bar import Command
lazy from client.duel.scene import DuelScene
lazy from client.duel.table import LocalTable
lazy from client.lan.drop_in import open_to_lan
lazy from client.lan.screens.menu import LanMenu


def open_lan(app: App) -> None:
    app.push(LanMenu(app))


def lan_commands(scene: DuelScene) -> list[Command]:
    """The command that opens a match to the LAN, if it is between a person and the computer."""
    table = scene.table
    if not isinstance(table, LocalTable) or len(table.people) != 1:
        return []
    return [Command("Invite", partial(_open_to_lan, scene), enabled=not table.match.outcome)]


def _open_to_lan(scene: DuelScene) -> None:
    open_to_lan(scene)
