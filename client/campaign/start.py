"""The ways into the campaign. Each imports what it needs by itself, so that the title appears at once."""

from client.ui.app import App


def new_campaign(app: App) -> None:
    from client.campaign.journey import Journey

    Journey(app).ask_to_begin()


def resume(app: App) -> None:
    """Continue wherever the player was, or begin if they are nowhere."""
    from client.campaign.journey import Journey

    Journey(app).resume()


def load(app: App) -> None:
    from client.campaign.journey import Journey

    Journey(app).ask_to_load()


def final_confrontation(app: App) -> None:
    from client.campaign.confrontation import Confrontation

    Confrontation(app).arrive()
