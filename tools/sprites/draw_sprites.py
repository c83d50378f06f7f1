"""Draw the sheets in Gamedata/Sprites, with 8 columns and one clip a row, and the arena's packed hero."""

import argparse
import sys
from pathlib import Path

from PIL import Image

import action_hero
import arena_hero
import aseprite
import chest
import enemy
import hero
import ranger
from canvas import assemble

PROJECT = Path(__file__).resolve().parents[2]


def draw_files() -> dict[str, Image.Image | str]:
    hero_clips = hero.clips()
    tags = arena_hero.tags(hero_clips)
    packed, description = aseprite.export("hero", tags, arena_hero.BODY, arena_hero.FEET)
    return {
        "Gamedata/Sprites/hero.png": assemble(hero_clips),
        "Gamedata/Sprites/enemy.png": assemble(enemy.clips()),
        "Gamedata/Sprites/chest.png": assemble(chest.clips()),
        **{f"Gamedata/Sprites/{name}.png": sheet for name, sheet in ranger.sheets().items()},
        "Gamedata/Sprites/action_hero.png": action_hero.sheet(),
        "examples/arena/data/hero.png": packed,
        "examples/arena/data/hero.json": description,
    }


def matches(content: Image.Image | str, path: Path) -> bool:
    """Compare a sheet's pixels, because the file's bytes depend on the zlib version."""
    try:
        if isinstance(content, str):
            return path.read_text(encoding="utf-8", errors="replace") == content
        with Image.open(path) as saved:
            return bool(saved.size == content.size and saved.convert("RGBA").tobytes() == content.tobytes())
    except OSError:
        return False


def write(content: Image.Image | str, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, str):
        path.write_text(content, encoding="utf-8")
    else:
        content.save(path, optimize=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=PROJECT, help="default: the project's folder")
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if a file differs")
    args = parser.parse_args()
    status = 0
    for name, content in draw_files().items():
        path = args.root / name
        if not args.check:
            try:
                write(content, path)
            except OSError as error:
                parser.error(f"cannot write {path}: {error}")
        elif not matches(content, path):
            print(f"{path} is missing, unreadable or out of date", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
