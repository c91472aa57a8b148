"""The ways into the campaign. Their imports are lazy, so that the title appears at once."""

from client.ui.app import App
lazy from client.campaign.confrontation import Confrontation
lazy from client.campaign.journey import Journey


def new_campaign(app: App) -> None:
    Journey(app).ask_to_begin()


def resume(app: App) -> None:
    """Continue wherever the player was, or begin if they are nowhere."""
    Journey(app).resume()


def load(app: App) -> None:
    Journey(app).ask_to_load()


def final_confrontation(app: App) -> None:
    Confrontation(app).arrive()
