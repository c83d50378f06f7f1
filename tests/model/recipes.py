"""How each clip of a bank is to be made, once its imports are merged and its patterns expanded."""

from dataclasses import dataclass, replace

from names import as_list, match
from units import Json

GRID_KEYS = ("frameWidth", "frameHeight", "columns", "spacing", "margin")


@dataclass(frozen=True)
class Recipe:
    entry: Json  # has frames, or names the clip that it copies or mirrors
    sheet: str | None  # this and the grid serve only an entry with frames
    grid: Json
    amendments: tuple[Json, ...] = ()  # entries of the banks that import it, from the inside out


@dataclass(frozen=True)
class Book:
    """A bank in the form in which another imports it."""

    recipes: dict[str, Recipe]
    sheet: str | None
    grid: Json

    def replaceable_sheet(self) -> str | None:
        return self.sheet or only({r.sheet for r in self.recipes.values() if has_frames(r.entry)})


def only(sheets: set[str | None]) -> str | None:
    return next(iter(sheets)) if len(sheets) == 1 else None


def source_of(entry: Json) -> str:
    """The clip that an entry copies or mirrors; empty if none."""
    return str(entry.get("copyOf", entry.get("mirrorOf", "")))


def has_frames(entry: Json) -> bool:
    return "frames" in entry or "frameRange" in entry


def expand_patterns(written: list[Json], imported: list[str]) -> dict[str, Json]:
    """The entries by name: those that are written out, then those that patterns make."""
    starred = [entry for entry in written if "*" in entry["name"] and "*" in source_of(entry)]
    literal = {entry["name"] for entry in written if entry not in starred} | set(imported)
    patterns = [entry for entry in starred if source_of(entry) not in literal]
    entries = {entry["name"]: entry for entry in written if entry not in patterns}
    for pattern in patterns:
        key = "copyOf" if "copyOf" in pattern else "mirrorOf"
        for source in [*imported, *entries]:
            if found := match(pattern[key], source):
                name = pattern["name"].replace("*", found[1])
                if name not in entries and name not in imported:
                    entries[name] = pattern | {"name": name, key: source}
    return entries


def merged(books: list[Book]) -> Book:
    """A later file's clip replaces its namesake, and its grid key too."""
    return Book(
        {name: recipe for book in books for name, recipe in book.recipes.items()},
        only({book.replaceable_sheet() for book in books}),
        {key: value for book in books for key, value in book.grid.items()},
    )


def read_book(data: Json, files: dict[str, Json]) -> Book:
    """`files` holds the banks that it may import, by path. A sheet on a single frame is not modelled."""
    imported = merged([read_book(files[path], files) for path in as_list(data.get("import", []))])
    given_grid = {key: data[key] for key in GRID_KEYS if key in data}
    sheet, grid = data.get("spritesheetPath", imported.sheet), imported.grid | given_grid
    recipes = dict(imported.recipes)
    if sheet != imported.sheet:  # with the same sheet, its grid serves only its own clips
        for name, recipe in imported.recipes.items():
            if recipe.sheet == imported.sheet:
                recipes[name] = replace(recipe, sheet=sheet, grid=recipe.grid | given_grid)
    for name, entry in expand_patterns(data.get("animations", []), list(recipes)).items():
        if has_frames(entry) or source_of(entry):
            recipes[name] = Recipe(entry, entry.get("spritesheetPath", sheet), grid)
        else:
            recipes[name] = replace(recipes[name], amendments=(*recipes[name].amendments, entry))
    return Book(recipes, sheet, grid)
