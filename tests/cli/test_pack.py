"""`animgraph pack`: what it keeps of a sprite, its parts, and the files that it spares or refuses."""

import json
import shutil
import struct
import unittest

import aseprite_files as ase
from aseprite_files import cel, frame, layer, link, rgba, sprite
from pack_case import NONE, B, G, PackCase, R, W


def dot(on, colour=R, x=0):
    return cel(on, (1, 1), rgba(colour), at=(x, 0))


def one_dot(colour=R):
    return sprite((1, 1), frame(layer("a"), dot(0, colour)))


def three_frames(*chunks):
    first = frame(layer("a"), *chunks, dot(0, R), milliseconds=50)
    return sprite((1, 1), first, frame(dot(0, G), milliseconds=0), frame(dot(0, B)))


class Data(PackCase):
    def test_tags_and_times(self):
        listed = ("1", 0, 2, 0, 0), ("back", 0, 2, 1, 1), ("swing", 0, 2, 3, 2)
        for tag, pictures in zip(listed, ([R, G, B], [B, G, R], [B, G, R, G, B])):
            self.pack(three_frames(ase.tags(tag)))
            self.assertEqual(self.pictures(clip=tag[0]), [[colour] for colour in pictures])
            self.assertEqual(self.clips()[tag[0]]["loop"], tag[4] == 0)
        self.assertEqual(
            [step["duration"] for step in self.clips()["swing"]["frames"]][:3], [0.1, 0.07, 0.05]
        )

    def test_tags_past_the_last_frame(self):
        self.pack(three_frames(ase.tags(("long", 1, 5, 0, 0), ("gone", 3, 4, 0, 0))), warning="'gone' is on")
        self.assertEqual((list(self.clips()), self.pictures(clip="long")), (["long"], [[G], [B]]))

    def test_user_data_goes_to_each_tag_in_the_files_order(self):
        own = ase.properties(
            ("list", 17, struct.pack("<IH2h", 2, 4, 1, 2)),
            ("map", 18, ase.properties(("at", 14, bytes(8)), ("id", 19, bytes(16)))),
            ("heavy", 1, b"\1"),
            ("push", 2, b"\xfe"),
            ("reach", 10, struct.pack("<i", 98304)),
            ("rate", 11, struct.pack("<f", 0.1)),
            ("sound", 13, ase.string('é"')),
            ("unknown", 12, struct.pack("<d", float("nan"))),
        )
        data = ase.user_data("slow", own, ase.properties(("foreign", 1, b"\1"))), ase.user_data()
        self.pack(
            three_frames(ase.tags(("late", 2, 2, 0, 0), ("early", 0, 1, 0, 0)), *data, ase.user_data("x"))
        )
        expected = {"text": "slow", "heavy": True, "push": -2, "reach": 1.5, "rate": 0.1, "sound": 'é"'}
        got = {name: clip.get("data") for name, clip in self.clips().items()}
        self.assertEqual(got, {"early": None, "late": expected})

    def test_events_come_from_visible_cels_and_their_links(self):
        layers = layer("a"), ase.user_data("of a layer"), layer("hidden", 0)
        extra = ase.chunk(0x2006, bytes(36))
        first = frame(*layers, dot(0), extra, ase.user_data("step, dust"), dot(1), ase.user_data("unseen"))
        self.pack(sprite((1, 1), first, frame(dot(0)), frame(link(0, 0))))
        events = [step.get("events") for step in self.clips()["default"]["frames"]]
        self.assertEqual(events, [["step", "dust"], None, ["step", "dust"]])

    def test_slices_and_pivots(self):
        self.pack(three_frames(ase.slice_of("hit", {0: (1, 2, 3, 4), 2: (0, 0, 5, 0)}, pivot=(2, 4))))
        clip = self.clips()["default"]
        box = {"name": "hit", "start": 0, "end": 1, "rect": {"x": 1, "y": 2, "w": 3, "h": 4}}
        self.assertEqual(clip["boxes"], [box])
        self.assertEqual([step["hotSpot"] for step in clip["frames"]], [{"x": 3, "y": 6}] * 3)


class Parts(PackCase):
    LAYERS = [
        layer("body"),
        layer("hats", kind=ase.GROUP),
        layer("cap", depth=1),
        layer("Iron helm", 0, depth=1),
        layer("spare", 0, ase.GROUP),
        layer("cap", depth=1),
    ]
    CELS = dot(0, R), dot(2, G, x=1), ase.user_data("tip"), dot(3, B, x=2), dot(5, W, x=1)
    DOLL = sprite((3, 1), frame(*LAYERS, ase.slice_of("feet", {0: (1, 0, 1, 1)}, (0, 1)), *CELS), frame())

    def first_pictures(self):
        return {path.stem: self.pictures(path.stem)[0] for path in self.folder.glob("out/*.json")}

    def test_hidden_alternatives_become_parts_that_fit_the_base(self):
        self.pack(self.DOLL, "--part", "hats/*", "--part", "spare/cap")
        expected = {
            "hero": [R, NONE, NONE],
            "hero_hats_cap": [NONE, G, NONE],
            "hero_hats_Iron_helm": [NONE, NONE, B],
            "hero_spare_cap": [NONE, W, NONE],
        }
        self.assertEqual(self.first_pictures(), expected)
        done = self.run_command("check", "out", "--strict", "--sheets", "--part", "hero_*=hero")
        self.assertEqual(done.returncode, 0, done.stdout)
        for name in expected:
            first, _ = self.clips(name)["default"]["frames"]
            self.assertEqual(first["hotSpot"], {"x": 1, "y": 1})
            self.assertEqual(first.get("events"), ["tip"] if name == "hero" else None)

    def test_a_group_is_one_part_of_its_visible_layers(self):
        self.pack(self.DOLL, "--part", "hats")
        self.assertEqual(self.first_pictures(), {"hero": [R, NONE, NONE], "hero_hats": [NONE, G, NONE]})
        self.pack(self.DOLL, "--part", "hats", "--part", "hats/cap", warning="part 'hats' is blank")

    def test_a_name_must_fit_one_layer(self):
        self.refuses(self.DOLL, "give a path, such as 'hats/cap' or 'spare/cap'", "--part", "cap")
        self.refuses(self.DOLL, "did you mean 'body'?", "--part", "bodi")
        alike = sprite((1, 1), frame(layer("a b"), layer("A-b")))
        self.refuses(alike, "would both be called", "--part", "*")

    def test_a_part_between_layers_of_the_base_gets_a_warning(self):
        cels = dot(0, R), cel(1, (2, 1), rgba(G, G)), dot(2, B, x=1)
        data = sprite((2, 1), frame(layer("body"), layer("shirt"), layer("arm"), *cels))
        self.pack(
            data, "--part", "shirt", warning="part 'shirt' looks right neither over the base nor under it"
        )
        self.pack(data, "--part", "shirt", "--part", "arm")
        self.pack(data, "--part", "body")


class Files(PackCase):
    def test_the_same_bytes_from_any_folder(self):
        self.write("art/hero.ase", Parts.DOLL)
        (self.folder / "link").symlink_to("art")
        results = []
        places = (
            (".", "art/hero.ase", "out"),
            ("art", "hero.ase", "../out/"),
            (".", "link/hero.ase", "./out/."),
        )
        for cwd, source, out in *places, ("/", self.folder / "art/hero.ase", self.folder / "out"):
            done = self.run_command("pack", source, source, "--out", out, "--part", "hats", cwd=cwd)
            self.assertEqual(done.returncode, 0, done.stderr)
            results.append(self.contents())
            meta = json.loads((self.folder / "out/hero_hats.json").read_text())["meta"]
            self.assertEqual(meta["animgraph"], {"source": "../art/hero.ase", "parts": ["hats"]})
            shutil.rmtree(self.folder / "out")
        self.assertEqual(results, results[:1] * 4)

    def test_two_sources_of_one_name(self):
        self.write("old/Hero.ase", one_dot())
        self.write("old/hero.ase", one_dot())
        self.pack(one_dot())
        self.fails("hero.aseprite", "old/Hero.ase", "--out", "new", cause="would both make 'new/Hero.png'")
        self.fails("old/hero.ase", "--out", "out", cause="which was packed from")
        (self.folder / "hero.aseprite").unlink()
        self.assertEqual(self.run_command("pack", "old/hero.ase", "--out", "out").returncode, 0)

    def test_only_an_export_and_its_sheet_are_replaced(self):
        self.pack(sprite((2, 1), frame(layer("a"), cel(0, (2, 1), rgba(R, G)))))
        wide = (self.folder / "out/hero.png").read_bytes()
        self.pack(one_dot())
        export = json.loads((self.folder / "out/hero.json").read_text())
        del export["meta"]["animgraph"]
        export["meta"].update(app="https://www.aseprite.org/", image="C:\\art\\hero.png")
        self.write("out/hero.json", json.dumps(export).encode("utf-8-sig"))
        self.draws(one_dot(G), [G])
        self.write("out/hero.png", wide)
        self.refuses(one_dot(), "out/hero.png: error: packing 'hero.aseprite' would replace this file")
        (self.folder / "out/hero.json").unlink()
        self.refuses(one_dot(), "which is not the sheet of an export beside it")
        (self.folder / "out/hero.png").unlink()
        self.write("out/hero.json", b'{"id": "hero", "animations": []}')
        self.refuses(one_dot(), "neither an earlier pack nor an export from Aseprite")

    def test_other_files_are_told_what_to_do(self):
        self.pack(one_dot())
        others = {
            "empty.ase": (b"", "is empty"),
            "large.aseprite": (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
            "swatches.ase": (b"ASEF\0\1\0\0", "colour swatches"),
            "hero.psd": (b"8BPS", "export a sheet"),
            "hero.atlas": (b"hero.png", "animgraph init"),
            "notes.txt": (b"some notes", "no Aseprite file"),
        }
        for name, (data, cause) in others.items():
            self.write(name, data)
            self.fails("hero.aseprite", name, "--out", "new", cause=cause)
        for name, cause in (
            ("out", "is a folder"),
            ("out/hero.png", "--grid"),
            ("out/hero.json", "its source is"),
        ):
            self.fails(name, "--out", "new", cause=cause)

    def test_the_fuzzers_seeds_are_current(self):
        self.assertEqual({path.name: path.read_bytes() for path in ase.SEEDS.iterdir()}, ase.seeds())


class BadFiles(PackCase):
    def refuses_frame(self, cause, *chunks, size=(1, 1)):
        self.refuses(sprite(size, frame(*chunks)), cause)

    def test_damage_is_located(self):
        whole, at = one_dot(), 128 + 16 + len(layer("a"))
        self.refuses(whole[:100], "the header at byte 0 is cut short")
        self.refuses(whole[:-1], "the frame at byte 128 is cut short")
        self.refuses(whole[:-1] + bytes([whole[-1] ^ 1]), f"the cel at byte {at} has pixels that cannot be")
        self.refuses(sprite((1, 1), frame(), bits=24), "24 bits")
        self.refuses(sprite((1, 1)), "no frames")
        self.refuses_frame("the chunk at byte 144 has no size", bytes(6))
        self.refuses_frame("on a layer that is missing", dot(0))
        self.refuses_frame("inside a layer that is no group", layer("a"), layer("b", depth=1))
        self.refuses_frame("two cels on one layer", layer("a"), dot(0), dot(0))
        self.refuses_frame("linked to a frame that does not come before", layer("a"), link(0, 0))
        self.refuses_frame("has no tileset", layer("a"), ase.tiles(0, (1, 1), [0]))
        self.refuses_frame("fewer pixels than its size says", layer("a"), cel(0, (8000, 8000), bytes(4)))
        self.refuses_frame("more pixels than its size says", layer("a"), cel(0, (1, 1), bytes(1 << 24)))
        tilemap = layer("a", kind=ase.TILEMAP), ase.tiles(0, (1, 1), [1])
        self.refuses_frame("are in another file", ase.tileset((1, 1), 2, b"", flags=5), *tilemap)

    def test_small_files_that_ask_for_too_much(self):
        huge = (65535, 65535)
        self.refuses_frame("has 65535 by 65535 pixels; the most is", layer("a"), cel(0, huge, b""))
        self.refuses_frame("too many pixels in tilesets", ase.tileset(huge, 2**32 - 1, b""))
        self.refuses_frame("too many groups", *[layer("g", kind=ase.GROUP, depth=n) for n in range(34)])
        tilemap = ase.tileset((65535, 1), 0, b""), layer("a", kind=ase.TILEMAP), ase.tiles(0, (1, 65535), [0])
        self.refuses_frame("frame 1 covers 65535 by 65535 pixels", *tilemap, size=huge)
        first = frame(layer("a"), cel(0, (4096, 4096), b""))
        self.refuses(
            sprite((4096, 4096), first, *[frame(link(0, 0))] * 65534), "too much to draw by frame 32 "
        )
        self.refuses_frame(
            "do not fit on a sheet", layer("a"), cel(0, (16385, 1), rgba(R) * 16385), size=huge
        )
        repeated = sprite((1, 1), frame(ase.tags(("a", 0, 19, 0, 65535))), *[frame()] * 19)
        self.refuses(repeated, "its export would not load")
        self.refuses_frame("too many slices and keys", ase.chunk(0x2022, b"\xff" * 4))
        wordy = frame(layer("a"), dot(0), ase.user_data("x" * 65000))
        self.refuses(sprite((1, 1), wordy, *[frame(link(0, 0))] * 2000), "too many bytes of JSON")
        value = ase.properties()
        for _ in range(200):
            value = ase.properties(("deeper", 18, value))
        self.refuses_frame("inside each other", ase.tags(("a", 0, 0, 0, 0)), ase.user_data(own=value))

    def test_a_huge_canvas_costs_only_what_is_on_it(self):
        self.pack(sprite((65535, 65535), frame(layer("a"), dot(0, x=30000)), frame()))
        self.assertEqual(self.clips()["default"]["frames"][0]["offset"], {"x": 30000, "y": 0})


if __name__ == "__main__":
    unittest.main()
