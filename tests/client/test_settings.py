from pathlib import Path

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as fuzzing
from hypothesis import strategies as st

from client.duel.preferences import DuelPreferences
from client.settings import General, Settings


def settings_from(home, text, encoding="utf-8"):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_bytes(text.encode(encoding))
    problems = []
    return Settings(problems.append), problems


def test_a_change_is_there_next_time():
    Settings(pytest.fail).change(General, music_volume=0.25)
    assert Settings(pytest.fail).get(General) == General(music_volume=0.25)


@pytest.mark.parametrize(
    "line",
    [
        "music_volume = loud",
        "music_volume = 7",
        "musik_volume = 0.1",
        "music_volume = [0.1,",
        "%%",
        "x = " + "[" * 5000,
        "x = " + "9" * 5000,
        "x." * 45_000 + "x = 1",
    ],
    ids=lambda line: line[:20],
)
def test_a_mistake_names_its_line_and_costs_no_other_setting(home, line):
    settings, problems = settings_from(home, f"[general]\nfull_screen = true\n{line}\nanimation_speed = 2\n")
    assert settings.get(General) == General(full_screen=True, animation_speed=2)
    assert len(problems) == 1 and "settings.toml, line 3" in problems[0]


def test_the_manual_gives_the_real_defaults(home):
    manual = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")
    settings, problems = settings_from(home, manual.split("```toml")[1].split("```")[0])
    assert (settings.get(General), settings.get(DuelPreferences), problems) == (
        General(),
        DuelPreferences(),
        [],
    )


def test_a_file_from_notepad_reads_the_same(home):
    text = '[ general ]  # Mine\r\n  reduced_motion=true \r\n\r\nmusic_volume = "0.3"'
    settings, problems = settings_from(home, text, "utf-8-sig")
    assert (settings.get(General), problems) == (General(reduced_motion=True, music_volume=0.3), [])


def test_saving_keeps_comments_other_sections_and_edits_made_meanwhile(home):
    settings, _ = settings_from(home, "[general]\nmusic_volume = 0.1\n")
    settings.get(General)
    settings.path.write_text("# Mine\n[general]\nmusic_volume = 0.9\n[keys.later]\nlist = [\n  1,\n]\n")
    settings.change(General, full_screen=True)
    text = settings.path.read_text()
    assert text.startswith("# Mine\n") and text.endswith("[keys.later]\nlist = [\n  1,\n]\n")
    assert Settings(pytest.fail).get(General) == General(full_screen=True, music_volume=0.9)


def test_a_broken_heading_does_not_pour_its_settings_into_the_section_above(home):
    settings, problems = settings_from(home, "[general]\nmusic_volume = 0.1\n[other\nmusic_volume = 0.9\n")
    assert settings.get(General).music_volume == 0.1
    assert len(problems) == 1 and "line 3" in problems[0]


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        ("version = 2\n", "utf-8", "newer Citadel"),
        ("[general]\n", "utf-16", "UTF-8"),
        ("#" * 200_000, "ascii", "larger"),
        ("x = [\n" * 10_000, "ascii", "2,000 lines"),
    ],
    ids=["newer", "utf-16", "huge", "long"],
)
def test_a_file_that_cannot_be_understood_is_left_alone(home, text, encoding, cause):
    settings, problems = settings_from(home, text, encoding)
    settings.change(General, full_screen=True)
    assert settings.get(General).full_screen
    assert settings.path.read_bytes() == text.encode(encoding)
    assert len(problems) == 1 and cause in problems[0]


def test_a_misspelled_section_names_its_line(home):
    settings, problems = settings_from(home, "[duel]\ntop_down = true\n[genral]\nfull_screen = true\n")
    assert settings.get(DuelPreferences).top_down
    assert len(problems) == 1 and "line 3: there is no section [genral]" in problems[0]


SCRAPS = [
    *("[general]", "[duel]", "[[general]]", "[general", "music_volume", "full_screen", "version", "a.b"),
    *(
        "\n",
        "\n",
        "\nmusic_volume = ",
        "=",
        "[",
        "]",
        "{",
        '"',
        "#",
        "0.1",
        "nan",
        "true",
        "9" * 5000,
        "é\0\r",
    ),
]


@fuzzing(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(SCRAPS), max_size=12).map("".join))
def test_any_file_takes_a_change_or_is_left_alone(home, text):
    settings, problems = settings_from(home, text)
    settings.change(General, music_volume=0.25)
    assert all("settings.toml" in problem for problem in problems)
    if settings.path.read_bytes() == text.encode():
        assert any("left alone" in problem for problem in problems)
    else:
        assert Settings(problems.append).get(General) == settings.get(General)


def test_a_file_of_nonsense_is_not_reported_line_by_line(home):
    assert len(settings_from(home, "%\n" * 1000)[1]) == 10


def test_letter_case_makes_no_difference(home):
    settings, problems = settings_from(
        home, '[Duel]\nSide = "Evil"\nlast_seen = "NEVER"\nboard = "Lattice"\n'
    )
    expected = DuelPreferences(side="evil", last_seen="never", board="lattice")
    assert (settings.get(DuelPreferences), problems) == (expected, [])
