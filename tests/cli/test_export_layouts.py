"""Exports random sprites the way Aseprite lays frames out under each option, and converts them.

An export is refused, or warned of, or every clip has the frames of its tag.
"""

import collections
import json
import os
import pathlib
import random
import subprocess
import tempfile
import unittest

Tag = collections.namedtuple("Tag", "name first last")
Sprite = collections.namedtuple("Sprite", "title size times tags blanks")
Options = collections.namedtuple("Options", "template layers split_tags ignore_empty one_tag list_layers")

TEMPLATES = [
    None,  # Aseprite's own
    "{frame}",
    "{frame1}",
    "{title} {frame1}.aseprite",
    "{frame}_{title}",
    "{tag}_{tagframe}",
    "{tag}{tagframe1}",
    "{tag}:{frame}",
    "{tag}",
    "{layer}#{frame}",
    "{title}/{tag}/{frame}",
    "{title}_{layer}_{tag}_{tagframe}",
    "{title} #{tag} {tagframe}",
]


def random_sprite(dice, title, layers, ignore_empty):
    names = dice.sample(["idle", "run", "run_fast", "attack1", "attack2", "jump up"], dice.randint(1, 4))
    tags, at = [], 0
    for name in names:
        at += dice.choice([0, 0, 0, 1])
        tags.append(Tag(name, at, at + dice.randint(0, 3)))
        at = tags[-1].last + 1
    if len(tags) > 1 and dice.random() < 0.2:
        tags.insert(0, Tag("all", 0, at - 1))
    if dice.random() < 0.1:
        tags.append(tags[-1]._replace(name="twin"))
    times = [dice.choice([100, 100, 50]) for _ in range(at + dice.choice([0, 0, 1]))]
    cels = [(layer, frame) for layer in layers for frame in range(len(times))]
    blanks = {cel for cel in cels if ignore_empty and dice.random() < 0.12}
    return Sprite(title, dice.choice([16, 16, 32]), times, tags, blanks)


def frame_name(options, sprite, layer, tag, frame, number, count):
    inner = tag or next((t for t in reversed(sprite.tags) if t.first <= frame <= t.last), None)
    template = options.template or (
        "{title}"
        + " ({layer})" * bool(layer)
        + " #{tag}" * bool(tag)
        + " {frame}" * (count > 1)
        + ".aseprite"
    )
    in_tag = frame - inner.first if inner else frame
    return template.format(
        title=sprite.title,
        layer=layer,
        tag=inner.name if inner else "",
        frame=number,
        frame1=number + 1,
        tagframe=in_tag,
        tagframe1=in_tag + 1,
    )


def export(sprites, options):
    """The JSON, and which sprite, layer and frame lies at each x."""
    frames, origins = [], []
    for sprite in sprites:
        chosen = sprite.tags if options.split_tags else [sprite.tags[-1] if options.one_tag else None]
        for tag in chosen:
            span = range(tag.first, tag.last + 1) if tag else range(len(sprite.times))
            for layer, (number, frame) in ((y, pair) for y in options.layers for pair in enumerate(span)):
                if (layer, frame) in sprite.blanks:
                    continue
                size = {"w": sprite.size, "h": sprite.size}
                frames.append(
                    {
                        "filename": frame_name(options, sprite, layer, tag, frame, number, len(span)),
                        "frame": {"x": len(origins), "y": 0, **size},
                        "spriteSourceSize": {"x": 0, "y": 0, **size},
                        "sourceSize": size,
                        "duration": sprite.times[frame],
                    }
                )
                origins.append((sprite, layer, frame))
    tags = [{"name": t.name, "from": t.first, "to": t.last} for sprite in sprites for t in sprite.tags]
    layers = [{"name": name or "Layer 1", "opacity": 255} for name in options.layers if options.list_layers]
    meta = {"app": "aseprite", "version": "1.3.7", "image": "a.png", "frameTags": tags, "layers": layers}
    return {"frames": frames, "meta": meta}, origins


def is_right(clip, origins):
    shown = [origins[frame["srcRect"]["x"]] if frame["srcRect"]["w"] else None for frame in clip["frames"]]
    if not any(shown):
        return True
    sprite, layer, _ = next(filter(None, shown))
    name = clip["name"].split("/")[-1]
    return any(
        shown
        == [
            None if (layer, f) in sprite.blanks else (sprite, layer, f)
            for f in range(tag.first, tag.last + 1)
        ]
        for tag in sprite.tags
        if name in (tag.name, f"{tag.name}_2", f"{tag.name}_3")
    )


def random_case(seed):
    dice = random.Random(seed)
    kinds = dice.sample(
        ["layers", "split_tags", "ignore_empty", "one_tag", "sprites"], dice.choice([0, 1, 1, 1, 2])
    )
    options = Options(
        template=dice.choice(TEMPLATES + [None] * 4),
        layers=["body", "Layer 2"] if "layers" in kinds else [""],
        split_tags="split_tags" in kinds,
        ignore_empty="ignore_empty" in kinds,
        one_tag="one_tag" in kinds,
        list_layers=dice.random() < 0.7,
    )
    titles = ["hero", "bat2", "chest"][: dice.randint(2, 3) if "sprites" in kinds else 1]
    return (
        kinds,
        options,
        [random_sprite(dice, title, options.layers, options.ignore_empty) for title in titles],
    )


class Layouts(unittest.TestCase):
    def test_no_layout_plays_wrong_frames_silently(self):
        path = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()), "sheet.json")
        rebuilt = collections.Counter()
        for seed in range(int(os.environ.get("CASES", 600))):
            kinds, options, sprites = random_case(seed)
            text, origins = export(sprites, options)
            if not origins:
                continue  # Aseprite writes no file
            path.write_text(json.dumps(text))
            done = subprocess.run([os.environ["ANIMGRAPH"], "convert", path], capture_output=True, text=True)
            names = [frame["filename"] for frame in text["frames"]]
            with self.subTest(seed=seed, kinds=kinds, names=names, tags=[s.tags for s in sprites]):
                if done.returncode != 0:
                    self.assertIn("[unusable-export]", done.stderr)
                    self.assertNotEqual(kinds, [], "a whole sprite always loads")
                    continue
                wrong = [c["name"] for c in json.loads(done.stdout)["animations"] if not is_right(c, origins)]
                if wrong:
                    self.assertIn("[doubtful-export]", done.stderr, wrong)
                else:
                    rebuilt.update(kinds)
        self.assertEqual(len(rebuilt), 5)
        self.assertGreater(min(rebuilt.values()), 30)


if __name__ == "__main__":
    unittest.main()
