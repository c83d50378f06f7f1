"""Makes docs/images/ranger.png: a frame of the ranger, her skin, the doll's parts, and the doll."""

import pathlib

from PIL import Image

ROOT = pathlib.Path(__file__).resolve().parents[2]
CELL, SCALE = 48, 3
FRAME = (3 * CELL, 3 * CELL, 4 * CELL, 4 * CELL)  # of the run, in flight
BACKDROP = (96, 106, 124, 255)
DOLL = ["doll", "doll_hat", "doll_staff"]
FIGURES = [["ranger"], ["ranger_winter"], *([part] for part in DOLL), DOLL]


def main() -> None:
    picture = Image.new("RGBA", (CELL * len(FIGURES), CELL), BACKDROP)
    for column, layers in enumerate(FIGURES):
        for name in layers:
            with Image.open(ROOT / f"Gamedata/Sprites/{name}.png") as sheet:
                picture.alpha_composite(sheet.crop(FRAME), (CELL * column, 0))
    large = picture.resize((SCALE * picture.width, SCALE * picture.height), Image.Resampling.NEAREST)
    large.convert("RGB").quantize().save(ROOT / "docs/images/ranger.png", optimize=True)


if __name__ == "__main__":
    main()
