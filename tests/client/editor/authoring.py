"""Opens editors in the window and benches outside it, and finds cells on screen."""

from client.editor.model.draft import Draft
from client.editor.model.layers import Layer, rows_of
from client.editor.model.manuscript import Manuscript
from client.editor.model.workbench import Workbench
from client.editor.scene import open_editor
from client.ui.scene import Scene
from kroz.episode import Episode
from kroz.grid import cell_at


def bench_on(*levels):
    """Whatever the draft refuses is listed in `bench.refusals`."""
    refusals = []
    bench = Workbench(Draft(Episode("Trial Pits", levels), refusals.append))
    bench.refusals = refusals
    return bench


def stroke(bench, start, *path, erase=False):
    bench.press(cell_at(*start), erase=erase)
    for place in path:
        bench.move(cell_at(*place))
    bench.lift()


def drawing(level, layer=Layer.MAIN):
    """A layer's rows, without the blanks to the right and below."""
    return "\n".join(row.rstrip() for row in rows_of(level, layer)).rstrip().split("\n")


def edit(ui, name=None):
    """Open the editor over a blank scene, so that leaving it leaves the app running."""
    if not ui.app.scenes:
        ui.show(Scene(ui.app))
    open_editor(ui.app, Manuscript.open(name) if name else None)
    return ui.app.scenes[1]


def spot(editor, x, y):
    return editor.desk.picture.locate(cell_at(x, y)).centre
