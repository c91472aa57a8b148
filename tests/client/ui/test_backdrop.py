import pytest

from client.ui import raster
from client.ui.backdrop import ROUGH_WIDTH, Backdrop
from client.ui.scene import Scene

RED = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"><!-- {} --><path d="M0 0h16v9H0z" fill="red"/></svg>'


@pytest.fixture
def drawn_here(monkeypatch):
    """The widths that resvg is asked for in this process."""
    widths, draw = [], raster.resvg_py.svg_to_bytes

    def noting(source, width, **options):
        widths.append(width)
        return draw(source, width=width, **options)

    monkeypatch.setattr(raster.resvg_py, "svg_to_bytes", noting)
    return widths


def test_a_backdrop_shows_at_once_and_is_sharpened_by_another_process(ui, tmp_path, drawn_here):
    svg = tmp_path / "a new drawing.svg"
    svg.write_text(RED.format(tmp_path.stat().st_ctime_ns))
    scene, backdrop = Scene(ui.app), Backdrop(ui.app, svg)
    scene.draw = backdrop.draw
    ui.show(scene)
    for size in ((1280, 720), (1024, 600)):
        ui.resize(*size)
        assert ui.screenshot().getpixel((1000, 300)) == (255, 0, 0) and not backdrop.is_sharp
        ui.until(lambda: backdrop.is_sharp)
        assert ui.screenshot().getpixel((1000, 300)) == (255, 0, 0)
    assert drawn_here == [ROUGH_WIDTH]
