"""`animgraph pack` draws frames as Aseprite does. The expected pixels come from the formulas."""

import itertools
import math
import random
import unittest

import aseprite_files as ase
from aseprite_files import cel, frame, layer, link, rgba, sprite
from pack_case import NONE, B, G, PackCase, R, W, read_png


def dot(on, colour, **options):
    return cel(on, (1, 1), rgba(colour), **options)


def luminosity(colour):
    return sum(weight * channel for weight, channel in zip((0.3, 0.59, 0.11), colour))


def with_luminosity(colour, of):
    grey = luminosity(of)
    away = [channel - luminosity(colour) for channel in colour]
    room = [((1 if step > 0 else 0) - grey) / step for step in away if step]
    return [grey + step * min([1, *room]) for step in away]


def with_saturation(colour, of):
    return [(channel - min(colour)) / (max(colour) - min(colour)) * (max(of) - min(of)) for channel in colour]


def hard_light(b, s):
    return 2 * b * s if s <= 0.5 else 1 - 2 * (1 - b) * (1 - s)


def soft_light(b, s):
    lightest = 16 * b**3 - 12 * b**2 + 4 * b if b <= 0.25 else math.sqrt(b)
    return b + (2 * s - 1) * (b * (1 - b) if s <= 0.5 else lightest - b)


# By their numbers in the file; `b` is below and `s` above, from 0 to 1.
BY_CHANNEL = {
    0: lambda b, s: s,
    1: lambda b, s: b * s,
    2: lambda b, s: b + s - b * s,
    3: lambda b, s: hard_light(s, b),
    4: min,
    5: max,
    6: lambda b, s: min(1, b / (1 - s)),
    7: lambda b, s: 1 - min(1, (1 - b) / s),
    8: hard_light,
    9: soft_light,
    10: lambda b, s: abs(b - s),
    11: lambda b, s: b + s - 2 * b * s,
    16: lambda b, s: min(1, b + s),
    17: lambda b, s: max(0, b - s),
    18: lambda b, s: min(1, b / s),
}
BY_COLOUR = {
    12: lambda b, s: with_luminosity(with_saturation(s, b), b),
    13: lambda b, s: with_luminosity(with_saturation(b, s), b),
    14: lambda b, s: with_luminosity(s, b),
    15: with_luminosity,
}


class Pictures(PackCase):
    def test_cels_may_overhang_be_linked_or_be_missing(self):
        first = frame(layer("a"), cel(0, (2, 2), rgba(R, G, B, W), at=(-1, -1)))
        later = (
            frame(link(0, 0, at=(1, 0))),
            frame(),
            frame(ase.raw_cel(0, (1, 1), rgba(G), at=(0, 1)), old=True),
        )
        expected = [W, NONE, NONE, NONE], [NONE, R, NONE, B], [NONE] * 4, [NONE, NONE, G, NONE]
        self.draws(sprite((2, 2), first, *later), *expected)

    def test_a_sprite_may_have_no_pixels_or_no_layers(self):
        self.draws(sprite((1, 1), frame(layer("a"), dot(0, (9, 9, 9, 0)))), [NONE])
        self.draws(sprite((1, 1), frame(), frame()), [NONE], [NONE])
        self.draws(
            sprite((1, 1), frame(layer("a", flags=0), dot(0, R))), [NONE], warning="every layer is hidden"
        )

    def test_grey(self):
        data = sprite((2, 1), frame(layer("a"), cel(0, (2, 1), bytes([7, 255, 90, 40]))), bits=16)
        self.draws(data, [(7, 7, 7, 255), (90, 90, 90, 40)])

    def test_the_transparent_index_is_a_colour_only_on_a_background(self):
        for flags, shown in (ase.VISIBLE, NONE), (ase.VISIBLE | ase.BACKGROUND, G):
            first = frame(ase.palette([R, G]), layer("a", flags), cel(0, (2, 1), bytes([0, 1])))
            self.draws(sprite((3, 1), first, bits=8, transparent=1), [R, shown, shown])

    def test_palettes_of_each_kind_and_their_changes(self):
        pixels = layer("a"), cel(0, (2, 1), bytes([1, 255]))
        self.draws(sprite((2, 1), frame(ase.old_palette([W] + [R] * 254 + [B]), *pixels), bits=8), [R, B])
        for kind in 11, 0x11:
            six_bits = ase.old_palette([NONE, (63, 32, 0, 0)], kind)
            self.draws(sprite((2, 1), frame(six_bits, *pixels), bits=8), [(255, 130, 0, 255), NONE])
        first = frame(ase.palette([W, (1, 2, 3, 4)]), ase.old_palette([W, R]), *pixels)
        second = frame(ase.palette([G], first=1), link(0, 0))
        self.draws(sprite((2, 1), first, second, bits=8), [(1, 2, 3, 4), NONE], [G, NONE])

    def test_hidden_groups_and_reference_layers_are_left_out(self):
        layers = (
            layer("a"),
            layer("g", 0, ase.GROUP),
            layer("b", depth=1),
            layer("c", ase.VISIBLE | ase.REFERENCE),
        )
        self.draws(sprite((1, 1), frame(*layers, dot(0, R), dot(2, G), dot(3, B))), [R])

    def test_opacities_multiply_and_a_layers_needs_the_headers_flag(self):
        only = frame(layer("a", opacity=128), dot(0, R, opacity=100))
        self.draws(sprite((1, 1), only), [(255, 0, 0, 50)])
        self.draws(sprite((1, 1), only, flags=0), [(255, 0, 0, 100)])

    def test_translucent_pixels_mix_with_truncation(self):
        # Alpha is 100 + 100 - 39, and 255 * 100 / 161 is 158.4.
        both = frame(layer("a"), layer("b"), dot(0, (255, 0, 0, 100)), dot(1, (0, 255, 0, 100)))
        self.draws(sprite((1, 1), both), [(97, 158, 0, 161)])

    def test_a_groups_opacity_counts_only_if_groups_are_flattened(self):
        layers = layer("a"), layer("g", kind=ase.GROUP, opacity=51), layer("b", depth=1), layer("c", depth=1)
        only = frame(*layers, dot(0, R), dot(2, G), dot(3, B))
        self.draws(sprite((1, 1), only), [B])
        self.draws(sprite((1, 1), only, flags=7), [(204, 0, 51, 255)])

    def test_z_index_counts_hidden_layers_and_the_smaller_goes_first(self):
        first = frame(layer("a"), layer("hidden", 0), layer("b"), dot(0, R, z=1), dot(2, G))
        later = frame(link(0, 0, z=2), link(2, 0)), frame(link(0, 0), link(2, 0, z=-2))
        self.draws(sprite((1, 1), first, *later), [G], [R], [R])

    def test_a_background_stays_below_and_opaque(self):
        layers = layer("a", ase.VISIBLE | ase.BACKGROUND, opacity=0), layer("b")
        self.draws(sprite((2, 1), frame(*layers, cel(0, (2, 1), rgba(R, R)), dot(1, G, z=-5))), [G, R])

    def test_tiles_and_their_flips(self):
        start = ase.tileset((2, 2), 2, rgba(W, W, W, W, R, G, B, W)), layer("a", kind=ase.TILEMAP)
        expected = {
            1: [R, G, B, W],
            1 | ase.FLIP_X: [G, R, W, B],
            1 | ase.FLIP_Y: [B, W, R, G],
            1 | ase.FLIP_DIAGONAL: [R, B, G, W],
            1 | ase.FLIP_DIAGONAL | ase.FLIP_X: [B, R, W, G],
            0: [NONE] * 4,
            2: [NONE] * 4,
        }
        cels = [ase.tiles(0, (2, 1), [1, tile], at=(-2, 0)) for tile in expected]
        self.draws(sprite((2, 2), frame(*start, cels[0]), *map(frame, cels[1:])), *expected.values())

    def test_each_blend_mode_follows_its_formula(self):
        dice = random.Random(1)
        below, above = ([(*dice.sample(range(1, 255), 3), 255) for _ in range(40)] for _ in range(2))
        for mode in range(19):
            cels = cel(0, (40, 1), rgba(*below)), cel(1, (41, 1), rgba(*above, R))
            self.pack(sprite((41, 1), frame(layer("a"), layer("b", mode=mode), *cels)))
            *mixed, alone = self.pictures()[0]
            self.assertEqual(alone, R)
            for pixels in zip(below, above, mixed):
                b, s, got = ([channel / 255 for channel in pixel[:3]] for pixel in pixels)
                wanted = BY_COLOUR[mode](b, s) if mode in BY_COLOUR else map(BY_CHANNEL[mode], b, s)
                self.assertLess(max(abs(x - y) for x, y in zip(got, wanted)), 1.01 / 255, (mode, pixels))

    def test_a_mode_fades_over_a_translucent_picture(self):
        # Multiply gives 0 for green. It goes a fifth of the way from 255, then a fifth of the rest.
        both = frame(layer("a"), layer("b", mode=1), dot(0, (255, 0, 0, 51)), dot(1, G))
        self.draws(sprite((1, 1), both), [(0, 163, 0, 255)])

    def test_what_may_differ_from_the_editor_is_named(self):
        def over_red(colour, **options):
            return sprite((1, 1), frame(layer("a"), layer("b", **options), dot(0, R), dot(1, colour)))

        self.draws(over_red(G, mode=19), [G], warning="layer 'b' has the unknown blend mode 19")
        self.draws(over_red(G, kind=9), [R], warning="layer 'b' is of an unknown kind")
        self.pack(over_red(B, mode=12), warning="layer 'b' has the blend mode Hue")

    def test_a_sheet_holds_each_picture_once_trimmed_and_apart(self):
        dice = random.Random(2)
        sizes = list(itertools.product(range(1, 8), repeat=2))
        frames, expected = [], []
        for number, (w, h) in enumerate(sizes * 2):
            x, y = dice.randrange(9 - w), dice.randrange(9 - h)
            inside = [x <= i % 8 < x + w and y <= i // 8 < y + h for i in range(64)]
            expected.append([(w, h, 0, 255) if shown else NONE for shown in inside])
            frames.append(frame(*[layer("a")][number:], cel(0, (8, 8), rgba(*expected[-1]))))
        self.draws(sprite((8, 8), *frames), *expected)
        sheet = read_png(self.folder / "out/hero.png")
        used = sum(w * h for w, h in sizes)
        self.assertEqual(sum(pixel != NONE for row in sheet for pixel in row), used)
        self.assertLess(len(sheet) * len(sheet[0]), 2 * used)
        for line in [*sheet, *zip(*sheet)]:
            self.assertTrue(all(a == b or NONE in (a, b) for a, b in zip(line, line[1:])))


if __name__ == "__main__":
    unittest.main()
