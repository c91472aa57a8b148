import pytest

from client.ui import raster

DISC = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="red"/></svg>'
)


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(raster, "CACHE", tmp_path / "art")


def test_damage_anywhere_in_a_cached_picture_never_shows():
    pixels = raster.rasterise(DISC, 8, keep=True).tobytes()
    [file] = raster.CACHE.iterdir()
    png = file.read_bytes()
    for index in range(len(png)):
        for damaged in (png[:index], png[:index] + bytes([png[index] ^ 16]) + png[index + 1 :]):
            file.write_bytes(damaged)
            assert raster.rasterise(DISC, 8).tobytes() == pixels


def test_a_damaged_picture_is_replaced():
    raster.rasterise(DISC, 8, keep=True)
    [file] = raster.CACHE.iterdir()
    png = file.read_bytes()
    file.write_bytes(png[:60])
    raster.rasterise(DISC, 8, keep=True)
    assert file.read_bytes() == png


def test_pictures_are_drawn_with_nowhere_to_keep_them():
    raster.CACHE.write_text("A file in the folder's way stops even root.")
    assert raster.rasterise(DISC, 8, keep=True).getpixel((4, 4)) == (255, 0, 0, 255)
