"""Draw the sprite sheets hero.png, enemy.png and chest.png: 8 columns, one clip a row."""

import argparse
import sys
from pathlib import Path

from PIL import Image

import chest
import enemy
import hero
from canvas import assemble

SHEETS = {"hero.png": hero.clips, "enemy.png": enemy.clips, "chest.png": chest.clips}
DEFAULT_FOLDER = Path(__file__).resolve().parents[2] / "Gamedata" / "Sprites"


def matches(sheet: Image.Image, path: Path) -> bool:
    """Compare pixels, because the file's bytes depend on the zlib version."""
    try:
        with Image.open(path) as saved:
            return bool(saved.size == sheet.size and saved.convert("RGBA").tobytes() == sheet.tobytes())
    except OSError:
        return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=DEFAULT_FOLDER, help="default: Gamedata/Sprites"
    )
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if a sheet differs")
    args = parser.parse_args()
    status = 0
    for name, clips in SHEETS.items():
        sheet, path = assemble(clips()), args.folder / name
        if not args.check:
            try:
                args.folder.mkdir(parents=True, exist_ok=True)
                sheet.save(path, optimize=True)
            except OSError as error:
                parser.error(f"cannot write {path}: {error}")
        elif not matches(sheet, path):
            print(f"{path} is missing, unreadable or out of date", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
