"""Writes an episode file."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict

from kroz.episode import Episode, FieldEffect, Level, Script
from kroz.formats.files import encoding_of
from kroz.formats.markup import Element
from kroz.formats.reader import VERSION, Document, read_document
from kroz.formats.spelling import respell, spell
from kroz.objects import TYPE_OF


def write_episode(episode: Episode, like: Document | None = None) -> bytes:
    return write_document(episode, like).data


def write_document(episode: Episode, like: Document | None = None) -> Document:
    """The file for `episode`. With `like`, it is that file with only the differences rewritten.

    Raises FormatError, and so never makes a file that would not open, if a script or a value is faulty.
    """
    if like is None:
        text, encoding = spell(_episode(episode)) + "\n", "utf-8"
    elif episode == like.episode:
        return like
    else:
        root = respell(like.root, _episode(like.episode), _episode(episode))
        text, encoding = like.root.spelling.lead + root + like.epilogue, encoding_of(like.data)
        if "\r\n" in like.data.decode(encoding):
            text = text.replace("\n", "\r\n")
    return read_document(text.encode(encoding, "xmlcharrefreplace"))


def _episode(episode: Episode) -> Element:
    children = [
        *_block("description", episode.description),
        *_settings("inventory", asdict(episode.inventory)),
        *_settings("features", episode.features),
        *map(_level, episode.levels),
        *_block("tape", episode.tape),
    ]
    return Element("episode", _given(version=VERSION, title=episode.title, author=episode.author), children)


def _level(level: Level) -> Element:
    children = [
        *_settings("features", level.features),
        *_block("grid", "\n".join(f"{{{row}}}" for row in level.main)),
        *_runs("text", level.text),
        *_runs("colour", level.colour),
        *_settings("counts", {TYPE_OF[kind].name: count for kind, count in level.counts.items()}),
        *map(_field, level.fields),
        *map(_script, level.scripts),
        *_block("plan", level.plan),
        *_block("tape", level.tape),
    ]
    return Element("level", _given(title=level.title), children)


def _field(effect: FieldEffect) -> Element:
    area = " ".join(map(str, effect.rect))
    return Element("field", _given(type=effect.type, area=area), text=_lines(effect.script))


def _script(script: Script) -> Element:
    x, y = script.at or ("", "")
    attributes = {"for": TYPE_OF[script.kind].name} | _given(x=x, y=y, footnote="yes" * script.footnote)
    return Element("script", attributes, text=_lines(script.source))


def _runs(tag: str, rows: tuple[str, ...]) -> Iterator[Element]:
    """One element for each row in use, so that even a layer's first character adds just one line."""
    for y, row in enumerate(rows):
        if run := row.strip(" "):
            yield Element(tag, _given(x=row.index(run), y=y), text=run)


def _settings(tag: str, values: Mapping[str, object]) -> Iterator[Element]:
    if values:
        yield Element(tag, {name: str(value) for name, value in values.items()})


def _block(tag: str, text: str) -> Iterator[Element]:
    if lines := _lines(text):
        yield Element(tag, text=lines)


def _lines(text: str) -> str:
    """Text that ends in a line break is spelled as an indented block."""
    return text.strip() + "\n" if text.strip() else ""


def _given(**values: object) -> dict[str, str]:
    return {name: str(value) for name, value in values.items() if value != ""}
