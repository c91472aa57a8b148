"""An episode file that uses every part of the schema, and strategies that make more."""

from hypothesis import strategies as st

from kroz.episode import SCRIPTED, Episode, FieldEffect, FieldType, Inventory, Level, Script, layer
from kroz.grid import HEIGHT, WIDTH, Rect
from kroz.objects import BY_CHAR, OBJECTS

CELLAR = """\
<?xml version="1.0" encoding="UTF-8"?>
<!-- A sample. -->
<episode version="1" title="The Cellar" author="Zoë">
  <description>
    Two rooms.
  </description>
  <inventory gems="5"/>
  <features quake_drops='breakable_wall'/>

  <!-- Keep this one easy. -->
  <level title="Steps &amp; Stairs">
    <features gravity="off" hide="gem stairs" />
    <grid><![CDATA[
      {########}
      {#P+<!±L#   }
      {########
    ]]></grid>
    <!-- The sign. -->
    <text x="1" y="0">Mind it</text>
    <colour x="0" y="2">4C f</colour>
    <field type="no_quake" area="0 0 7 2"/>
    <field type="script" area="2 1 2 1">give whips 1</field>
    <script for="tablet" x="4" y="1" footnote="yes">
      say Damp, isn't it?
      score 10
    </script>
    <plan>
      go 6 1
    </plan>
  </level>

  <!-- Scattered. -->
  <level title="Heap">
    <counts red="20" stairs="1"/>
  </level>
</episode>
<!-- The end. -->
"""


def with_cell(rows, x, y, char):
    rows = list(rows or layer([]))
    rows[y] = rows[y][:x] + char + rows[y][x + 1 :]
    return tuple(rows)


def _layers(alphabet):
    rows = st.lists(st.text(alphabet, max_size=WIDTH), max_size=4).map(layer)
    return rows.map(lambda rows: rows if "".join(rows).strip() else ())


_names = st.text("ab<>&\"'é]☺ ", max_size=12).map(lambda name: " ".join(name.split()))
_prose = st.lists(_names, max_size=3).map(lambda lines: "\n".join(lines).strip())
_commands = st.lists(st.sampled_from(["say <b> & ]]>", "win", "# why", "put gem 1 2"]), max_size=3).map(
    "\n".join
)
_cells = st.tuples(st.integers(0, WIDTH - 1), st.integers(0, HEIGHT - 1))
_rects = _cells.map(lambda corner: Rect(0, 0, *corner))
_features = st.fixed_dictionaries(
    {}, optional={"gravity": st.just("on"), "hide": st.sampled_from(["", "gem"])}
)

levels = st.builds(
    Level,
    title=_names | st.just("Heap"),
    main=_layers(list(BY_CHAR)) | _layers("]>& "),
    text=_layers("aB{}<&é "),
    colour=_layers("09af "),
    counts=st.dictionaries(
        st.sampled_from([row.kind for row in OBJECTS if row.countable]), st.integers(0, 2000), max_size=12
    ),
    features=_features,
    fields=st.lists(
        st.builds(FieldEffect, st.just(FieldType.SCRIPT), _rects, _commands)
        | st.builds(FieldEffect, st.sampled_from(FieldType), _rects),
        max_size=3,
    ).map(tuple),
    scripts=st.lists(
        st.builds(Script, _commands, st.sampled_from(SCRIPTED), st.none() | _cells, st.booleans()),
        max_size=3,
        unique_by=lambda script: (script.kind, script.at),
    ).map(tuple),
    plan=_prose,
    tape=_prose,
)
episodes = st.builds(
    Episode,
    title=_names,
    levels=st.lists(levels, min_size=1, max_size=3).map(tuple),
    author=_names,
    description=_prose,
    inventory=st.builds(Inventory, gems=st.integers(0, 99)),
    features=_features,
    tape=_prose,
)


@st.composite
def damaged(draw, data, splinters):
    """`data` with a few stretches cut out, or replaced by splinters or by noise."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        filling = draw(st.sampled_from([b"", *splinters]) | st.binary(max_size=2))
        data = data[:start] + filling + data[start + draw(st.integers(0, 12)) :]
    return data
