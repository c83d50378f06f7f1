"""Converts Tiled's XML, Sparrow XML and libGDX atlases with the command named by $ANIMGRAPH."""

import json
import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest

HERE = pathlib.Path(__file__).resolve().parent
PICTURE = HERE.parents[1] / "Gamedata/Sprites/chest.png"
FILES = ["sparrow.xml", "old.atlas", "new.atlas", "sets/water.tsx", "level.tmx"]

# The kept part of the fixtures' bat, and the ways in which they store it.
UPRIGHT = ["abcde", "fghij", "klmno"]
CLOCKWISE = ["kfa", "lgb", "mhc", "nid", "oje"]
ANTICLOCKWISE = ["ejo", "din", "chm", "bgl", "afk"]


def pixels(rows, x, y):
    return {(x + u, y + v): colour for v, row in enumerate(rows) for u, colour in enumerate(row)}


def drawn(frame, sheet):
    """The frame's untrimmed picture, as docs/formats.md defines it."""
    x, y, w, h = frame["srcRect"].values()
    left, top = frame.get("offset", {"x": 0, "y": 0}).values()
    turns = {
        False: lambda u, v: (u, v),
        True: lambda u, v: (v, w - 1 - u),
        "anticlockwise": lambda u, v: (h - 1 - v, u),
    }
    upright = {
        turns[frame.get("rotated", False)](u, v): sheet[x + u, y + v] for u in range(w) for v in range(h)
    }
    return {(left + u, top + v): colour for (u, v), colour in upright.items()}


class ConvertTest(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()), "game")
        shutil.copytree(HERE / "atlases", self.folder)

    def animgraph(self, *arguments, script="", folder=""):
        command = [os.environ["ANIMGRAPH"], *arguments]
        options = {"capture_output": True, "encoding": "utf-8", "timeout": 120}
        return subprocess.run(command, input=script, cwd=self.folder / folder, **options)

    def write(self, name, text):
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def edit(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        self.assertIn(old, text)
        return self.write(name, text.replace(old, new, 1))

    def convert(self, name):
        """The file that it prints. Its warnings go to self.warnings."""
        done = self.animgraph("convert", name)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.warnings = done.stderr
        return json.loads(done.stdout)

    def clips(self, name):
        return {clip["name"]: clip for clip in self.convert(name)["animations"]}

    def expect_error(self, name, *parts):
        done = self.animgraph("convert", name)
        self.assertEqual((done.returncode, done.stdout), (1, ""), done.stderr)
        for part in parts:
            self.assertIn(part, done.stderr)


class Sparrow(ConvertTest):
    def atlas(self, *frames):
        textures = "".join(f'<SubTexture width="4" height="4" {frame}/>\n' for frame in frames)
        return self.write("a.xml", f'<TextureAtlas imagePath="a.png">\n{textures}</TextureAtlas>')

    def test_frames_are_drawn_back_in_order(self):
        clips = self.clips("sparrow.xml")
        self.assertEqual((list(clips), self.warnings), (["fly", "gone.swf", "b&é"], ""))
        sheet = pixels(UPRIGHT, 1, 1) | pixels(CLOCKWISE, 9, 1)
        frames = clips["fly"]["frames"]
        self.assertEqual([drawn(frame, sheet) for frame in frames], [pixels(UPRIGHT, 2, 4)] * 3)
        self.assertEqual([frame["srcRect"]["x"] for frame in frames], [1, 1, 9])
        self.assertEqual([frame["sourceSize"] for frame in frames], [{"w": 12, "h": 9}] * 3)
        self.assertEqual(drawn(clips["gone.swf"]["frames"][0], sheet), {})
        self.assertEqual(drawn(clips["b&é"]["frames"][0], sheet), pixels(UPRIGHT, 0, 0))

    def test_the_first_pivot_serves_its_clip(self):
        clips = self.clips(self.edit("sparrow.xml", '"fly 10"', '"fly 10" pivotY="2"'))
        self.assertEqual(clips["fly"]["hotSpot"], {"x": 3.5, "y": 9})
        spots = [frame.get("hotSpot") for frame in clips["fly"]["frames"]]
        self.assertEqual(spots, [None, None, {"x": 0, "y": 2}])
        self.assertNotIn("hotSpot", clips["gone.swf"])

    def test_symbols_that_end_in_a_digit_stay_apart(self):
        names = ["hit10000", "hit10001", "hit20000", "run_00000", "run_00001", "shot20231", "shot20232"]
        clips = self.clips(self.atlas(*(f'name="{name}"' for name in names)))
        counts = {name: len(clip["frames"]) for name, clip in clips.items()}
        self.assertEqual(counts, {"hit1": 2, "hit2": 1, "run": 2, "shot": 2})

    def test_doubts_are_told_at_their_place(self):
        frames = ['name="a1" x="1.75"', 'name="a2" flipX="true"', 'name="a7"']
        self.assertEqual(self.clips(self.atlas(*frames))["a"]["frames"][0]["srcRect"]["x"], 2)
        self.assertRegex(self.warnings, r"a.xml:2:44: .* rounded(.|\n)*a.xml:3:2: .*'flipX'")
        self.assertIn("a.xml:4:2: warning: 'a7' follows 'a2', so numbers are missing [", self.warnings)

    def test_a_stale_image_gives_way_to_the_namesake(self):
        self.write("sparrow.png", "")
        self.assertEqual(self.convert("sparrow.xml")["spritesheetPath"], "sparrow.png")
        self.assertIn("there is no 'bat.png'", self.warnings)
        self.write("bat.png", "")
        self.assertEqual(self.convert("sparrow.xml")["spritesheetPath"], "bat.png")

    def test_faults(self):
        self.expect_error(self.atlas('x="1,5"'), "a.xml:2:34: error: 'x' must be a number")
        self.expect_error(self.atlas('x="nan"'), "must be a number")
        self.expect_error(self.atlas('y="-1"'), "'y' must be 0 or more")
        self.expect_error(self.atlas('rotated="maybe"'), "true or false")
        self.expect_error(self.atlas(), "has no frames")
        self.expect_error(self.write("a.xml", "<TextureAtlas><sprite/></TextureAtlas>"), "generic XML")
        self.expect_error(self.write("a.xml", "<plist/>"), "'plist'", "[unknown-kind]")
        self.expect_error(self.write("a.xml", '<TextureAtlas>\n<SubTexture x="'), "a.xml:2:", "cut short")


class Libgdx(ConvertTest):
    def test_frames_are_drawn_back_in_order(self):
        first_page = pixels(ANTICLOCKWISE, 9, 1)
        second_page = pixels(UPRIGHT, 1, 1) | pixels(CLOCKWISE, 9, 1)
        for name in "old.atlas", "new.atlas":
            bank = self.convert(name)
            fly, button = bank["animations"]
            self.assertEqual((fly["name"], button["name"], self.warnings), ("fly", "button2", ""))
            paths = [frame.get("spritesheetPath", bank["spritesheetPath"]) for frame in fly["frames"]]
            self.assertEqual(paths, ["bat2.png", "bat.png", "bat2.png"])
            pictures = map(drawn, fly["frames"], [second_page, first_page, second_page])
            self.assertEqual(list(pictures), [pixels(UPRIGHT, 2, 4)] * 3)
            self.assertEqual(drawn(button["frames"][0], second_page), pixels(UPRIGHT, 0, 0))

    def test_the_bank_reads_back_the_same(self):
        bank = self.convert("new.atlas")
        self.assertEqual(self.convert(self.write("bank.json", json.dumps(bank))), bank)

    def test_doubts_are_told_at_their_place(self):
        self.convert(self.edit("new.atlas", "size:32,16\nrepeat:none", "size:8,8\npma:true"))
        self.assertRegex(self.warnings, r"atlas:3:1: .*premultiplied(.|\n)*atlas:4:1: .*outside the sheet")

    def test_a_file_that_is_cut_short(self):
        text = (self.folder / "old.atlas").read_text()
        self.convert(self.write("old.atlas", text[: text.rindex("orig")]))
        self.assertIn("old.atlas:33:1: warning: the last region has fewer keys", self.warnings)

    def test_faults(self):
        for old, new, message in [
            ("bat.png", "b\bt.png", "1:1: error: the path 'b\\u0008t.png' has a control character"),
            ("rotate:90", "rotate:180", "8:8: error: 'rotate' is '180'"),
            ("9,1,5,3", "9,1,5", "6:13: error: 'bounds' needs 4 whole numbers"),
            ("9,1,5,3", "9,1,-5,3", "6:12: error: 'bounds' needs 4 whole numbers"),
            ("bounds:9,1,5,3", "xy:9,1", "4:1: error: region 'fly' has no 'size'"),
            ("bounds:9,1,5,3", "", "4:1: error: region 'fly' has neither"),
            ("fly\nindex:0\nbounds:1,1,5,3", "\nfly\nindex:0", "12:1: error: region 'fly' has neither"),
            ("button2\n", "", "20:1: error: 'bounds' is given twice"),
            ("bat.png\nsize:32,16\nrepeat:none\n", "", "3:1: error: a region must follow"),
        ]:
            shutil.copy(HERE / "atlases/new.atlas", self.folder)
            self.expect_error(self.edit("new.atlas", old, new), "new.atlas:" + message)
        self.expect_error(self.write("cut.atlas", "bat.png\nsize: 4, 4\n"), "has no frames")


class Tiled(ConvertTest):
    def test_xml_gives_what_json_gives(self):
        def animation(*steps):
            return [{"tileid": tile, "duration": time} for tile, time in steps]

        named = [{"name": "name", "type": "string", "value": "splash"}]
        water = {"tilewidth": 8, "tileheight": 8, "spacing": 2, "margin": 1, "columns": 4}
        water |= {"objectalignment": "bottom", "tileoffset": {"x": 2, "y": -3}, "transparentcolor": "#ff00ff"}
        water |= {"image": "art/water.png", "imagewidth": 40, "imageheight": 20}
        water["tiles"] = [
            {"id": 1, "class": "wave", "animation": animation((2, 100), (5, 250))},
            {"id": 3, "type": "unused", "properties": named, "animation": animation((7, 50), (0, 0))},
        ]
        torch = {"id": 0, "x": 4, "width": 6, "height": 8, "image": "torch.png", "imagewidth": 10}
        flame = {"id": 7, "image": "flame.png", "imagewidth": 16, "imageheight": 12}
        props = {"tilewidth": 16, "tiles": [torch, flame | {"animation": animation((0, 100), (7, 100))}]}
        self.write("level.tmj", json.dumps({"tilesets": [water, props]}))
        self.write("sets/water.tsj", json.dumps(water | {"image": "../art/water.png"}))
        for xml, twin in ("sets/water.tsx", "sets/water.tsj"), ("level.tmx", "level.tmj"):
            expected, count = self.convert(twin), self.warnings.count("warning:")
            self.assertEqual((self.convert(xml), self.warnings.count("warning:")), (expected, count))
        clips = self.clips("level.tmx")
        self.assertEqual(list(clips), ["wave", "splash", "tile_7"])
        self.assertEqual(clips["wave"]["frames"][1]["srcRect"], {"x": 11, "y": 11, "w": 8, "h": 8})
        self.assertIn("sets/water.tsx:18:22: warning: Tiled stops for good", self.warnings)

    def test_a_maps_tilesets_are_followed_or_named(self):
        done = self.animgraph("convert", "level.tmx", "--out", "sets/water.tsx")
        self.assertIn("[unwritable-file]", done.stderr)
        self.edit("sets/water.tsx", 'tileid="5"', 'tileid="five"')
        self.expect_error("level.tmx", "sets/water.tsx:8:11: error: 'tileid' must be a number")
        for text, reason in ("{}", "is not XML"), ("<map/>", "is not one of Tiled's"):
            self.write("sets/water.tsx", text)
            self.assertEqual(list(self.clips("level.tmx")), ["tile_7"])
            self.assertIn("level.tmx:3:24: warning: the tileset 'sets/water.tsx' " + reason, self.warnings)
        self.convert(self.edit("level.tmx", "water.tsx", "gone.tsx"))
        self.assertIn("'sets/gone.tsx' cannot be read", self.warnings)

    def test_an_old_tileset_takes_its_size_from_the_picture(self):
        width = int.from_bytes(PICTURE.read_bytes()[16:20])
        tile = f'<tile id="0"><animation><frame tileid="{width // 8 + 1}" duration="9"/></animation></tile>'
        self.write("a.tsx", f'<tileset tilewidth="8" tileheight="8"><image source="a.png"/>{tile}</tileset>')
        self.expect_error("a.tsx", "'a.png' cannot be read")
        shutil.copy(PICTURE, self.folder / "a.png")
        (frame,) = self.clips("a.tsx")["tile_0"]["frames"]
        self.assertEqual(frame["srcRect"], {"x": 8, "y": 8, "w": 8, "h": 8})

    def test_a_tileset_without_animations(self):
        self.expect_error(self.write("a.tsx", "<tileset/>"), "a.tsx:1:2: ", "no animated tile")
        self.expect_error(self.write("a.tmx", "<map/>"), "no animated tile")


class AnyFormat(ConvertTest):
    def test_files_as_people_save_them(self):
        for name in FILES:
            expected = self.convert(name)
            text = (self.folder / name).read_text(encoding="utf-8")
            for saved in [
                text.encode("utf-8-sig"),
                text.encode("utf-16"),
                text.replace("\n", "\r\n"),
                text.replace("\n", "\r"),
                text.replace("\n", " \t\n\n  ").replace(",", " , ").replace('="', ' = "').rstrip(),
            ]:
                self.assertEqual(self.convert(self.write(name, saved)), expected, saved)

    def test_content_counts_and_not_the_name(self):
        for name in "sparrow.xml", "new.atlas", "level.tmx":
            renamed = shutil.copy(self.folder / name, self.folder / "renamed.json").name
            self.assertEqual(self.clips(renamed), self.clips(name))

    def test_another_encoding_is_named(self):
        text = (self.folder / "sparrow.xml").read_text(encoding="utf-8")
        self.expect_error(self.write("a.xml", text.encode("latin-1")), "a.xml:10:27: ", "[encoding]")

    def test_limits(self):
        for body, message in [
            (" " * (16 << 20), "too many bytes: the limit is 16777216"),
            ("<a>" * 2_000_000, "too many tags and attributes"),
            ("<SubTexture/>" * 100_001, "too many frames: the limit is 100000"),
        ]:
            self.expect_error(self.write("a.xml", f"<TextureAtlas>{body}</TextureAtlas>"), message, "[limit]")
        self.expect_error(self.edit("new.atlas", "bat.png", "p" * 1025), "too many bytes in a path")

    def test_a_written_bank_leads_to_its_sheets(self):
        shutil.copy(PICTURE, self.folder / "bat.png")
        for out, path in ("banks/bat.json", "bat.png"), ("../banks/bat.json", "../game/bat.png"):
            self.assertEqual(self.animgraph("convert", "sparrow.xml", "--out", out).returncode, 0)
            self.assertEqual(json.loads((self.folder / out).read_bytes())["spritesheetPath"], path)
            done = self.animgraph("check", "--strict", "--sheets", self.folder / out, folder="sets")
            self.assertEqual(done.returncode, 0, done.stdout)


if __name__ == "__main__":
    unittest.main()
