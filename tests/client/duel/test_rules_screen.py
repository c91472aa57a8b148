from citadel.pieces import Kind
from client.duel.screens.rulebook import PAGES
from client.duel.screens.rules import RulesScreen


def test_turning_the_pages_shows_every_rule_and_every_piece(ui):
    ui.show(RulesScreen(ui.app))
    book = ""
    for _ in PAGES:
        book += ui.text()
        ui.click("Next")
    assert all(paragraph in book for page in PAGES for paragraph in page.paragraphs)
    assert all(
        f"{kind.label}{f' ×{kind.count}' * (kind.count > 1)} worth {kind.worth}" in book for kind in Kind
    )
