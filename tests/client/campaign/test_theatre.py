import pytest
from PIL import ImageChops, ImageStat

from client.campaign.story import script
from client.campaign.story.beats import Beat, Moment
from client.campaign.story.slides import slides_of
from client.campaign.story.theatre import Theatre
from client.ui.geometry import HEIGHT, WIDTH

FILMS = [value if isinstance(value, tuple) else (value,) for value in vars(script).values()]
BEATS = list(dict.fromkeys(beat for film in FILMS for beat in film if isinstance(beat, Beat)))
WALK = script.OPENING[0]


def perform(ui, *beats):
    ended, theatre = [], Theatre(ui.app)
    theatre.play(beats, lambda: ended.append(True))
    ui.show(theatre)
    ui.until(lambda: theatre.is_ready, step=0)
    return theatre, ended


def moves(ui):
    ui.wait(1)
    before = ui.screenshot().crop((0, 0, WIDTH, 580))
    ui.wait(1)
    return bool(ImageChops.difference(before, ui.screenshot().crop((0, 0, WIDTH, 580))).getbbox())


def test_no_shot_ever_shows_a_cutout_that_was_not_loaded_for_it():
    assert len(BEATS) > 20
    for beat in BEATS:
        loaded = slides_of(beat)
        for tick in range(40):
            moment = Moment(beat.seconds * tick / 39, tick * 0.37, talking=bool(tick % 2))
            assert {(placed.cutout, placed.stone) for placed in beat.shot(moment)} <= loaded.keys()


def test_a_line_is_spoken_and_then_the_scene_ends_by_itself(ui):
    _, ended = perform(ui, WALK)
    assert moves(ui)
    assert "Three hundred champions" in ui.text() and "gems" not in ui.text()
    ui.wait(WALK.seconds - 2.5)
    assert "gems" in ui.text() and not ended
    ui.until(lambda: ended)


def test_accept_finishes_the_line_and_then_goes_on(ui):
    theatre, ended = perform(ui, WALK, script.OPENING[2])
    ui.press("Enter")
    assert "gems" in ui.text()
    ui.click((640, 400))
    assert (theatre.beats[0], ended) == (script.OPENING[2], [])


def test_reduced_motion_shows_a_still_with_its_whole_line(ui):
    ui.app.change_general(reduced_motion=True)
    perform(ui, WALK)
    assert "gems" in ui.text()
    assert not moves(ui)


def test_hurrying_through_the_lines_does_not_answer_the_question(ui):
    answers, theatre = [], Theatre(ui.app)
    theatre.ask(WALK, {"Yes": lambda: answers.append("yes")}, lambda: None)
    ui.show(theatre)
    ui.press("Enter")
    assert not answers
    ui.press("Enter")
    assert answers == ["yes"]


def test_the_picture_comes_back_after_the_window_is_resized(ui):
    theatre, _ = perform(ui, WALK)
    ui.resize(640, 360)
    ui.until(lambda: theatre.is_ready, step=0)
    ui.wait(1)
    assert ImageStat.Stat(ui.screenshot().convert("L")).mean[0] > 30


@pytest.mark.slow
def test_every_beat_fills_the_screen_with_a_picture_and_fits_its_words(ui):
    ui.app.change_general(reduced_motion=True)
    theatre, _ = perform(ui, *BEATS)
    for beat in BEATS:
        ui.until(lambda: theatre.is_ready, step=0)
        assert theatre.beats[0] is beat
        assert ImageStat.Stat(ui.screenshot().crop((0, 0, WIDTH, HEIGHT - 140)).convert("L")).stddev[0] > 20
        assert beat.words in ui.text()
        assert len([line for line in ui.app.canvas.written if line in beat.words]) <= 3
        ui.press("Enter")
