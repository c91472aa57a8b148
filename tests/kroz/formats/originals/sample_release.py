"""Made-up Pascal in the shape of the original source. None of Kroz's levels or text is here."""

import zipfile

from kroz.formats.originals.editions import EDITIONS

EDITION = {edition.name: edition for edition in EDITIONS}
STAIRS_ONLY = " " * 15 + "  1"


def procedure(number, *rows, before="", after=""):
    rows = [*rows, *[""] * (23 - len(rows))]
    grid = "".join(
        f"  FP[{y}]:= '{row.replace(chr(39), chr(39) * 2):64}';\n" for y, row in enumerate(rows, 1)
    )
    return f"procedure Level{number};\n begin\n{before}\n{grid}  Convert_Format;\n{after}\n end; {{ it's done }}\n"


def counts(number, row):
    return f"DF[{number}] := {row};\n"


def source(name, *parts):
    """An episode whose levels hold only stairs, except where `parts` say otherwise."""
    rows = "".join(counts(number, repr(STAIRS_ONLY)) for number in range(1, EDITION[name].levels + 1))
    return f"procedure Level1;\nprocedure Define_Levels;\n begin\n{rows} end;\n" + "".join(parts)


def release_files(*names):
    """Path to contents, with DOS line ends and an end-of-file mark."""
    files = {}
    for name in names:
        edition = EDITION[name]
        text = source(name, procedure(2, f"P+±L {name}"))
        files |= {f"source/{edition.folder}/{file}": b"" for file in edition.files}
        files[f"source/{edition.folder}/{edition.files[0]}"] = (
            text.replace("\n", "\r\n").encode("cp437") + b"\x1a"
        )
    return files


def unpack(files, folder):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def pack(files, path, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return path
