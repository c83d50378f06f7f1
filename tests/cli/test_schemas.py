"""Keeps the JSON Schemas in step with the loader: the same keys, required and typed alike."""

import json
import os
import pathlib
import re
import subprocess
import tempfile
import unittest

import jsonschema

ROOT = pathlib.Path(__file__).resolve().parents[2]
SCHEMAS = {kind: json.loads((ROOT / f"schemas/{kind}.schema.json").read_text()) for kind in ["graph", "bank"]}

POINT, RECT, SPAN = {"x": 1, "y": 1}, {"x": 1, "y": 1, "w": 1, "h": 1}, {"name": "n", "start": 0, "end": 0}
STEP = {"to": "a", "condition": "true", "priority": 1, "consume": False, "start": 0}
FRAME = {"srcRect": RECT, "duration": 1, "hotSpot": POINT, "offset": POINT}
FRAME |= {"sourceSize": {"w": 4, "h": 4}, "rotated": True, "spritesheetPath": "s"}
CLIP = {"name": "a", "loop": False, "frames": [FRAME], "speed": 1, "frameDuration": 1, "nextAnimation": ""}
CLIP |= {"spritesheetPath": "s", "hotSpot": POINT, "events": [{"frame": 0, "name": "e"}]}
CLIP |= {"windows": [SPAN], "boxes": [{**SPAN, "rect": RECT}]}
DATA = {"n": 1.5, "b": True, "s": "text"}
COPY = {"name": "d", "copyOf": "a", "order": "reverse", "motion": [[1, 0]], "data": DATA}
COPY |= {"curves": {"one": 1, "each": [1], "line": {"keys": [1], "smooth": True}}}
COPY |= {"events": [{"frame": 0, "name": "e", "data": DATA}]}
COPY |= {"frameTimes": [{"frame": 0, "duration": 1}], "replaces": ["boxes"]}
FRAME["events"] = ["e", {"name": "e", "data": DATA}]
GRID = {"spritesheetPath": "s", "frameWidth": 1, "frameHeight": 1, "columns": 1, "spacing": 0, "margin": 0}
RANGE = {"name": "b", "loop": True, "frameRange": {"start": 0, "end": 0, "frameDuration": 1}}
FULL = {
    "graph": {
        "id": "g",
        "defaultState": "a",
        "automatic": False,
        "directions": ["n"],
        "turn": "now",
        "parameters": [
            {"name": "t", "type": "trigger", "buffer": 1},
            {"name": "f", "type": "int", "default": 1},
            {"name": "s", "type": "string", "values": ["x"]},
        ],
        "transitions": [{"from": "a", "except": [], "restart": False, **STEP}],
        "states": [{"name": "a", "animation": "a", "transitions": [STEP]}],
    },
    "bank": {
        "id": "b",
        **GRID,
        "hotSpot": POINT,
        "animations": [CLIP, RANGE, {"name": "c", "mirrorOf": "a"}, COPY],
    },
}
# What a schema cannot know: that a clip with a range needs the grid, and some sheet.
NEEDED_BY_OTHERS = [("spritesheetPath",), ("frameWidth",), ("frameHeight",), ("columns",)]

# Keys of a state, many of which exclude each other. `with_state` makes a graph of each.
WEIGHTED, CONDITIONAL = {"clip": "a", "weight": 1}, {"clip": "a", "condition": "f > 0"}
PICK = {"parameter": "f", "from": 1, "to": -1}
GOOD_STATES = [
    {"animation": [WEIGHTED, WEIGHTED], "follow": False, "turn": "locked", "start": "random", "onEnd": "a"},
    {"animation": [CONDITIONAL, "a"], "rate": {"parameter": "f", "per": 2, "abs": True, "min": -1, "max": 2}},
    {"animation": [{"clip": "a", "condition": " "}], "frame": PICK},
    {"animation": [], "rate": "f", "start": 3, "transitions": [], "leave": "end"},
]
# In the second of those: that only the last choice may lack a condition, and which parameter a text names.
BEYOND_A_SCHEMA = [("animation", 0), ("animation", 0, "condition"), ("rate",)]
BAD_STATES = [
    *({"animation": choices} for choices in ["", [""], [{"clip": ""}], [CONDITIONAL], [WEIGHTED, "a"]]),
    *({"animation": choices} for choices in [[CONDITIONAL, WEIGHTED], [WEIGHTED | CONDITIONAL], [["a"]]]),
    *({"animation": [WEIGHTED | {"weight": weight}]} for weight in [0, 1.5, 2**31]),
    *({"rate": {"parameter": "f", key: value}} for key, value in [("per", 0), ("per", 1e31), ("min", -17)]),
    *({"rate": rate} for rate in ["", 1, {"parameter": "f", "max": 17}]),
    *({"start": start} for start in [-1, 0.5, 2**31, "1", "last"]),
    *({"frame": PICK, key: value} for key, value in [("rate", "f"), ("start", 0)]),
    {"frame": PICK | {"to": 1e31}},
    {"turn": "never"},
    {"leave": "never"},
    {"transitions": [{"to": "a", "restart": True}]},
    {"onEnd": ""},
    {"onEnd": "a", "transitions": []},
]

# Keys of a group. `with_group` makes a graph of each.
INSIDE = {"name": "b", "animation": "b"}
GOOD_GROUPS = [
    {"states": [INSIDE], "turn": "now", "follow": False, "leave": "now", "onEnd": "a"},
    {"states": [INSIDE], "transitions": [STEP | {"except": [], "restart": False}]},
    {"states": [{"name": "inner", "states": [INSIDE | {"transitions": [{"to": "a"}]}]}], "transitions": []},
    {"entry": "a"},
    {"entry": [{"to": "a"}], "states": []},
    {"entry": [{"to": "a", "condition": "f > 0"}, "a"]},
]
BAD_GROUPS = [
    *(
        {"entry": entry}
        for entry in ["", [], [""], [["a"]], {"to": "a"}, [{"to": "a", "condition": "f > 0"}]]
    ),
    *({"entry": "a", key: value} for key, value in [("animation", "a"), ("rate", "f"), ("start", 0)]),
    *({"entry": "a", key: value} for key, value in [("leave", "never"), ("onEnd", "")]),
    {},
    {"states": []},
    {"states": [INSIDE], "entry": []},
    {"states": [{"name": "inner", "states": []}]},
    {"states": [INSIDE], "transitions": [{"from": "b", "to": "a"}]},
]


def with_state(keys):
    state = {"name": "a", "animation": "a"} | ({} if "onEnd" in keys else {"transitions": [{"to": "a"}]})
    parameters = [{"name": "f", "type": "float", "default": 1}]
    graph = {"id": "g", "defaultState": "a", "automatic": True, "parameters": parameters}
    return graph | {"states": [state | keys]}


def with_group(keys):
    graph = with_state({"transitions": [{"to": "group"}]})
    return graph | {"states": [*graph["states"], {"name": "group"} | keys]}


def places(value, path=()):
    members = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else []
    )
    for key, member in members:
        yield (*path, key)
        yield from places(member, (*path, key))


def changed(document, path, change):
    document = parent = json.loads(json.dumps(document))
    for key in path[:-1]:
        parent = parent[key]
    change(parent, path[-1])
    return document


class Schemas(unittest.TestCase):
    def loads(self, document):
        with tempfile.TemporaryDirectory() as folder:
            path = pathlib.Path(folder, "a.json")
            path.write_text(json.dumps(document))
            done = subprocess.run([os.environ["ANIMGRAPH"], "check", "--strict", path], capture_output=True)
            return done.returncode == 0

    def expect_agreement(self, kind, document, what):
        valid = jsonschema.Draft7Validator(SCHEMAS[kind]).is_valid(document)
        self.assertEqual(valid, self.loads(document), what)

    def test_they_know_the_loaders_keys(self):
        shapes = (ROOT / "include/animgraph/detail/json/shapes.hpp").read_text()
        known = {
            frozenset(re.findall(r'"(\w+)"', keys)) for keys in re.findall(r"=\s+Keys\((.*?)\)", shapes, re.S)
        }
        objects = [part for schema in SCHEMAS.values() for part in [schema, *schema["definitions"].values()]]
        self.assertEqual({frozenset(part["properties"]) for part in objects if "properties" in part}, known)
        documents = [*FULL.values(), *GOOD_STATES, *GOOD_GROUPS]
        used = {path[-1] for document in documents for path in places(document)}
        self.assertEqual(set().union(*known) - used, {"import"})

    def test_the_shipped_data_is_valid(self):
        paths = list(ROOT.glob("Gamedata/Animations/*/*.json"))
        self.assertGreater(len(paths), 10)
        for path in paths:
            jsonschema.validate(
                json.loads(path.read_text()), SCHEMAS["graph" if "graph." in path.name else "bank"]
            )
        jsonschema.validate({"id": "b", "import": "x.json", "animations": [{"name": "a"}]}, SCHEMAS["bank"])
        jsonschema.validate({"id": "b", "import": ["x.json", "y.json"]}, SCHEMAS["bank"])

    def test_the_graphs_of_the_scenarios_are_valid(self):
        for folder in ["motion", "logic"]:
            scenarios = [
                json.loads(path.read_text()) for path in ROOT.glob(f"tests/scenarios/{folder}/*.json")
            ]
            graphs = [scenario["graph"] for scenario in scenarios if "graph" in scenario]
            self.assertGreater(len(graphs), 10)
            for graph in graphs:
                jsonschema.validate(graph, SCHEMAS["graph"])

    def expect_agreement_on_changes(self, kind, document, path, needed=False):
        if isinstance(path[-1], str) and not needed:
            self.expect_agreement(kind, changed(document, path, dict.pop), f"without {path}")
            for key in ["stray", "_note", "description"]:
                added = changed(document, path, lambda parent, _: parent.update({key: "x"}))
                self.expect_agreement(kind, added, f"{key} beside {path}")

        def retype(parent, key):
            parent[key] = "x" if isinstance(parent[key], (int, float, dict)) else True

        self.expect_agreement(kind, changed(document, path, retype), f"another type at {path}")

    def test_they_judge_each_change_as_the_loader_does(self):
        for kind, document in FULL.items():
            self.assertTrue(self.loads(document))
            for path in places(document):
                self.expect_agreement_on_changes(kind, document, path, path in NEEDED_BY_OTHERS)

    def test_they_judge_the_keys_of_a_state_as_the_loader_does(self):
        for keys in GOOD_STATES + BAD_STATES:
            self.assertEqual(self.loads(with_state(keys)), keys in GOOD_STATES, keys)
            self.expect_agreement("graph", with_state(keys), keys)
        for keys in GOOD_STATES:
            for path in places(keys, ("states", 0)):
                if path[2:] not in BEYOND_A_SCHEMA or keys is not GOOD_STATES[1]:
                    self.expect_agreement_on_changes("graph", with_state(keys), path)

    def test_they_judge_the_keys_of_a_group_as_the_loader_does(self):
        for keys in GOOD_GROUPS + BAD_GROUPS:
            self.assertEqual(self.loads(with_group(keys)), keys in GOOD_GROUPS, keys)
            self.expect_agreement("graph", with_group(keys), keys)
        for keys in GOOD_GROUPS:
            for path in places({"name": "group"} | keys, ("states", 1)):
                # A schema cannot know which names exist, or that only the last entry may lack a condition.
                if path[2:] not in [("entry", 0), ("entry", 0, "condition")]:
                    self.expect_agreement_on_changes("graph", with_group(keys), path)

    def test_any_group_lets_a_state_leave_out_its_transitions(self):
        for others in [[], [{"name": "junction", "entry": "b"}]]:
            document = {"id": "g", "defaultState": "b", "states": [INSIDE, *others]}
            self.assertEqual(self.loads(document), bool(others))
            self.expect_agreement("graph", document, others)

    def test_they_judge_values_as_the_loader_does(self):
        many = [str(number) for number in range(257)]
        for kind, values in [
            ("int", ["a"]),
            *(("string", v) for v in [[], [""], ["a", "a"], many[1:], many]),
        ]:
            document = with_state({}) | {"parameters": [{"name": "s", "type": kind, "values": values}]}
            self.expect_agreement("graph", document, (kind, values))


if __name__ == "__main__":
    unittest.main()
