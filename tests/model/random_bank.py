"""Random valid banks: a family of clips for each animation, patterns, and banks that import them."""

import contextlib
import copy

from bank import Unsound, load_drafts
from names import combinations, match, spell
from random_clips import EVENTS, FRAME_COUNTS, ORDERS, SHEETS, ClipMaker, Entries, suits
from random_style import ONE_SHOT, STALLING, Dice, Style
from recipes import GRID_KEYS, has_frames, read_book
from units import Json


class BankMaker:
    def __init__(self, dice: Dice, style: Style) -> None:
        self.dice, self.style = dice, style
        self.vocabulary = style.values | {"direction": style.directions or [""]}
        count = dice.randint(2, min(style.states + 2, 6 if style.values else 10))
        self.animations = [self.animation(f"clip{i}") for i in range(count)]
        # No state plays these, so they lengthen sequences rather than end them.
        self.tails = ["tail0", "tail1"] if style.motion and dice.chance(0.6) else []
        self.clips = ClipMaker(dice, style, self.animations + self.tails * count)
        self.entries = Entries(self.clips, {})
        self.patterns = self.some_patterns() if style.motion else []
        self.successors: dict[str, str | None] = {}  # of every animation that a state may play
        self.files: dict[str, Json] = {}

    def animation(self, stem: str) -> str:
        dice, style = self.dice, self.style
        weapon = "weapon" in style.values and dice.chance(0.6)
        mood = "gear.mood" in style.values and dice.chance(0.4)
        literal = style.motion and dice.chance(0.03)  # braces round a string that has no values
        turns = bool(style.directions) and dice.chance(0.7)
        return (
            "{weapon}_" * weapon
            + stem
            + "_{gear.mood}" * mood
            + "_{title}" * literal
            + "_{direction}" * turns
        )

    def some_patterns(self) -> list[Json]:
        """Each can make a name from that of the first direction or weapon, in whichever order they come."""
        dice, directions, weapons = self.dice, self.style.directions, self.style.values.get("weapon", [])
        pairs = [(f"*_{directions[1]}", f"*_{directions[0]}")] if directions else []
        pairs += [(f"{weapon}_*", f"{weapons[0]}_*") for weapon in weapons[1:]]
        return [
            self.pattern(name, source) for name, source in dice.sample(pairs, len(pairs)) if dice.chance(0.4)
        ]

    def pattern(self, name: str, source: str) -> Json:
        dice = self.dice
        keys: list[Json] = [{}, {}, {"order": dice.choice(ORDERS)}, {"loop": dice.chance(0.5)}]
        keys.append({"events": [{"frame": 0, "name": dice.choice(EVENTS)}]})
        return {"name": name, dice.choice(["copyOf", "mirrorOf"]): source} | dice.choice(keys)

    def relative(self, original: Json, family: list[str]) -> Json:
        """The keys of a further clip of a family."""
        dice, motion, first = self.dice, self.style.motion, self.entries.drafts[family[0]]
        if dice.chance(0.35 if motion else 0.5 * (len(family) == 1)):
            return self.entries.copy_of(dice.choice(family))
        if dice.chance(0.55 if motion else 0.1):
            return self.clips.clip(len(first.frames) if dice.chance(0.4) else dice.randint(1, 5))
        clip = copy.deepcopy(original) | self.clips.variation(first, may_retime=False)
        if "frameRange" in clip:
            clip["frameRange"]["start"] += 64 * len(family)
            clip["frameRange"]["end"] += 64 * len(family)
        return clip

    def add_family(self, animation: str) -> None:
        """The clips of one animation for every direction and value, but for some that patterns make."""
        dice, family = self.dice, list[str]()
        original = self.clips.clip(dice.choice(FRAME_COUNTS))
        self.successors[animation] = original.get("nextAnimation")
        for words in combinations(animation, self.vocabulary):
            name = spell(animation, words)
            if any(match(pattern["name"], name) for pattern in self.patterns) and dice.chance(0.7):
                continue
            clip = self.relative(original, family) if family else dict(original)
            if "nextAnimation" in clip:
                others = {key: dice.choice(values) for key, values in self.vocabulary.items()}
                towards = others if dice.chance(0.1) else others | words
                clip["nextAnimation"] = spell(clip["nextAnimation"], towards)
            self.entries.add(name, clip)
            family.append(name)
        if len(family) == 1 and dice.chance(0.15):
            self.entries.add(family[0] + "_flipped", {"mirrorOf": family[0]})

    def add_animation(self, name: str, source: str) -> None:
        self.entries.add(name, self.spelled(self.entries.copy_of(source), [name, source]))
        self.successors[name] = None

    def add_stalling_chain(self) -> None:
        dice = self.dice
        names = [STALLING, "stall1", "stall2"][: dice.choice([2, 3, 3])]
        still = dice.choice(names)
        for name, following in zip(names, [*names[1:], "nowhere"]):
            keys = {"loop": False, "speed": int(name != still), "nextAnimation": following}
            self.entries.add(name, self.clips.clip(dice.choice(FRAME_COUNTS)) | keys)
        self.successors[STALLING] = None

    def add_copies(self) -> None:
        """Further animations, made of the others by a pattern or by name."""
        dice, entries = self.dice, self.entries
        if dice.chance(0.3):
            self.patterns.append(self.pattern("echo_*_twice", "*"))
            self.successors[f"echo_{dice.choice(self.animations)}_twice"] = None
        if dice.chance(0.05):
            self.patterns.append(self.pattern("unmade_*", "nothing_*"))
        entries.drafts = load_drafts(self.file("bank", entries.written + self.patterns), {})
        sources = list(entries.drafts)
        for i in range(dice.choice([0, 1, 2])):
            self.add_animation(f"late{i}", dice.choice(sources))
        if dice.chance(0.05):  # a star in a clip's own name
            self.add_animation("star*", dice.choice(sources))
            self.add_animation("moon*", "star*")

    def file(self, name: str, entries: list[Json]) -> Json:
        dice = self.dice
        bank: Json = {"id": name, "spritesheetPath": "sheet.png", "frameWidth": 32, "frameHeight": 24}
        bank["columns"] = dice.randint(1, 9)
        if dice.chance(0.3):
            bank |= {"margin": dice.randint(0, 4), "spacing": dice.randint(0, 3)}
        return bank | {"animations": entries}

    def spelled(self, keys: Json, names: list[str]) -> Json:
        """Puts one of the names in place of a `nextAnimation`, which may still hold placeholders."""
        return keys | {"nextAnimation": self.dice.choice(names)} if "nextAnimation" in keys else keys

    def shelve(self, bank: Json) -> str:
        """Makes a bank one of the files that may be imported, and returns its path."""
        name = f"part{len(self.files)}"
        self.files[f"{name}.json"] = bank | {"id": name}
        return f"{name}.json"

    def rival(self, names: list[str]) -> Json:
        """A bank with clips of its own under some of the names."""
        entries, names = Entries(self.clips, {}), self.dice.sample(names, 2)
        for name in names:
            entries.add(name, self.spelled(self.clips.clip(self.dice.choice(FRAME_COUNTS)), names))
        sheet = {"spritesheetPath": self.dice.choice(SHEETS)} if self.dice.chance(0.4) else {}
        return self.file("rival", entries.written) | sheet

    def skin(self, imports: Json, entries: list[Json]) -> Json:
        """It takes over the sheet and the grid keys that it leaves out, and names no sheet in vain."""
        dice = self.dice
        skin = imports | {key: dice.randint(1, 9) for key in dice.sample(GRID_KEYS, dice.randint(0, 5))}
        needs_sheet = any(has_frames(entry) and "spritesheetPath" not in entry for entry in entries)
        if dice.chance(0.7) if read_book(imports, self.files).sheet else needs_sheet:
            skin["spritesheetPath"] = dice.choice(SHEETS)
        return skin | {"animations": entries} if entries else skin

    def importer_of(self, bank: Json) -> Json:
        dice, names = self.dice, list(load_drafts(bank, self.files))
        paths = [self.shelve(bank)]
        if dice.chance(0.4):
            paths.insert(dice.randint(0, 1), self.shelve(self.rival(names)))
        imports = {"id": "bank", "import": paths[0] if len(paths) == 1 and dice.chance(0.7) else paths}
        if dice.chance(0.25):
            return self.skin(imports, [])
        entries = Entries(self.clips, load_drafts(imports, self.files))
        waiting = dice.sample(names, dice.randint(1, min(len(names) - 1, 5)))
        while waiting:
            source, name = dice.choice([n for n in names if n not in waiting]), waiting.pop()
            amendment = self.clips.variation(entries.drafts[name], may_retime=True)
            own = self.clips.clip(dice.choice(FRAME_COUNTS))
            entries.add(
                name, self.spelled(dice.choice([amendment, amendment, own, entries.copy_of(source)]), names)
            )
        if dice.chance(0.3):
            stem = f"skin{len(self.files)}_"
            entries.written.append(self.pattern(f"{stem}*", "*"))
            self.successors[stem + dice.choice(self.animations)] = None
        entries.written += [pattern for pattern in self.patterns if dice.chance(0.3)][:1]  # names are taken
        return self.skin(imports, entries.written)

    def sound_importer_of(self, bank: Json) -> Json:
        """Tries again where a change to an original does not suit the imported copies that follow it."""
        files, successors = self.files, self.successors
        while True:
            self.files, self.successors = dict(files), dict(successors)
            with contextlib.suppress(Unsound):
                skin = self.importer_of(bank)
                if all(suits(draft.speed, draft) for draft in load_drafts(skin, self.files).values()):
                    return skin

    def bank(self) -> Json:
        dice = self.dice
        for animation in self.animations + self.tails:
            self.add_family(animation)
        self.successors = {name: self.successors[name] for name in self.animations}
        if self.style.logic:
            self.entries.add(ONE_SHOT, {"loop": False} | self.clips.frames(dice.randint(1, 3)))
        if self.style.motion:
            if dice.chance(0.3):
                self.add_stalling_chain()
            self.add_copies()
        entries, position = self.entries.written, 0
        if dice.chance(0.3):
            dice.shuffle(entries)
        for pattern in self.patterns:  # anywhere, but in their order
            position = dice.randint(position, len(entries)) + 1
            entries.insert(position - 1, pattern)
        bank = self.file("bank", entries)
        while self.style.motion and len(self.files) < 3 and dice.chance(0.2):
            bank = self.sound_importer_of(bank)
        return bank
