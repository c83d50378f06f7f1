"""Converts the Olympe engine's banks and graphs with the command named by $ANIMGRAPH, and plays them."""

import json
import operator
import random
import re
import unittest

from test_atlases import PICTURE, ConvertTest

RELATIONS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, ">=": operator.ge}


def next_state(transitions, state, values):
    """One update of the engine: the highest priority that holds, and of those the first."""

    def holds(entry):
        tests = [RELATIONS[c["operator"]](values[c["parameter"]], c["value"]) for c in entry["conditions"]]
        return entry["from"] in ("ANY", state) and all(tests)

    return max(filter(holds, transitions), key=lambda entry: entry["priority"], default={"to": state})["to"]


class Olympe(ConvertTest):
    def graph(self, transitions, parameters=(), names=("Idle", "b")):
        states = [{"name": name, "animationName": name} for name in names]
        graph = {"graphName": "g", "parameters": parameters, "states": states, "transitions": transitions}
        return self.write("g.json", json.dumps(graph, indent=1))

    def bank(self, **animation):
        clip = {"name": "a", "spritesheetId": "s", **animation}
        bank = {"bankName": "b", "spritesheets": [{"id": "s", "path": "s.png"}], "animations": [clip]}
        return self.write("b.json", json.dumps(bank, indent=1))

    def test_the_pair_passes_check_and_plays(self):
        self.write("cat.png", PICTURE.read_bytes())
        self.write("bank.json", json.dumps(self.convert("olympe_bank.json")))
        self.write("graph.json", json.dumps(self.convert("olympe_graph.json")))
        self.assertIn("olympe_graph.json:9:52: warning: 'transitionTime' is left out", self.warnings)
        done = self.animgraph("check", "--strict", "graph.json", "--bank", "bank.json")
        self.assertEqual(done.returncode, 0, done.stdout)
        script = "step 0.05\nset v 2\nstep 0.15\nshow\nset v 1\nstep 0.05\n"
        trace = self.animgraph(
            "run", "--graph", "graph.json", "--bank", "bank.json", "-", script=script
        ).stdout
        expected = (
            r"0.050000 enter hop\n0.150000 event sound.*\n.* frame=1 rect=24,0,8,8\n.*\n0.200000 enter sit"
        )
        self.assertRegex(trace, expected)

    def test_defaults_of_a_bank(self):
        (clip,) = self.convert(self.bank(endFrame=1))["animations"]
        self.assertEqual((clip["loop"], clip["hotSpot"], self.warnings), (True, {"x": 16, "y": 16}, ""))
        self.assertEqual(clip["frames"][1]["srcRect"], {"x": 0, "y": 32, "w": 32, "h": 32})
        self.assertAlmostEqual(clip["frames"][1]["duration"], 1 / 12)
        self.assertEqual(self.clips(self.bank(framerate=0))["a"]["speed"], 0)

    def test_a_sheet_is_found_beside_its_bank(self):
        self.write("sets/cat.png", "")
        self.write("sets/bank.json", (self.folder / "olympe_bank.json").read_bytes())
        self.assertEqual(self.convert("sets/bank.json")["spritesheetPath"], "sets/cat.png")

    def test_events_keep_the_data_that_they_can(self):
        data = {"id": 2**53, "loud": True, "file": "a.wav", "box": {"x": 1}}
        events = [
            {"type": "sound", "data": data},
            {"type": "say", "data": "hi"},
            {"type": "late", "frame": 1},
        ]
        clip = self.clips(self.bank(events=events, startFrame=3, next="b"))["a"]
        del data["box"]
        kept = [("sound", data), ("say", {"data": "hi"})]
        self.assertEqual([(event["name"], event["data"]) for event in clip["events"]], kept)
        for part in "'box' is left out", "this event is left out", "'next' is no key", "before 'startFrame'":
            self.assertIn(part, self.warnings)

    def test_conditions(self):
        parameters = [{"name": "v"}, {"name": "on", "type": "bool"}, {"name": "hand held", "type": "string"}]
        for conditions, expected, warning in [
            ([], "true", ""),
            ([("v", ">", -1), ("on", "!=", True)], "v > -1 && !on", ""),
            ([("hand held", None, "it's")], 'hand_held == "it\'s"', "must set 'hand_held'"),
            ([("state_time", "<", 0.1)], "state_time_ < 0.1", "added as a float"),
            ([("on", None, 1)], None, "never matches"),
            ([("on", "<", True)], None, "only == and !="),
        ]:
            listed = [dict(zip(["parameter", "operator", "value"], condition)) for condition in conditions]
            graph = self.convert(self.graph([{"from": "Idle", "to": "b", "conditions": listed}], parameters))
            transitions = [{"to": "b", "condition": expected}] if expected else []
            self.assertEqual(
                (graph["defaultState"], graph["states"][0]["transitions"]), ("Idle", transitions)
            )
            self.assertIn(warning, self.warnings)

    def test_random_graphs_rest_where_the_engine_does(self):
        names = ["Idle", "b", "c", "d"]
        parameters = [{"name": "x", "type": "int"}, {"name": "y"}]
        compared = 0
        for dice in map(random.Random, range(30)):
            transitions = []
            for source, target in (dice.sample(names, 2) for _ in range(7)):
                conditions = [
                    {"parameter": name, "operator": dice.choice(list(RELATIONS)), "value": dice.randrange(3)}
                    for name in dice.sample("xy", dice.choice([0, 1, 1, 2, 2, 2]))
                ]
                entry = {"from": dice.choice([source, source, "ANY"]), "to": target, "conditions": conditions}
                transitions.append(entry | {"priority": dice.choice([0, 0, 0, 1, -1])})
            self.write("ours.json", json.dumps(self.convert(self.graph(transitions, parameters, names))))
            script, expected = "", []
            for state, x, y in ((state, x, y) for state in names for x in range(3) for y in range(3)):
                path = [state]
                while (following := next_state(transitions, path[-1], {"x": x, "y": y})) not in path:
                    path.append(following)
                if following == path[-1]:
                    script += f"set x {x}\nset y {y}\nforce {state}\nstep 0.1\nshow\n"
                    expected.append(following)
            trace = self.animgraph("run", "--graph", "ours.json", "-", script=script).stdout
            self.assertEqual(re.findall(r"state=(\w+)", trace), expected, transitions)
            compared += len(expected)
        self.assertGreater(compared, 500)

    def test_comments_and_encodings(self):
        expected = self.convert("olympe_bank.json")
        text = (self.folder / "olympe_bank.json").read_text()
        noted = "// a cat\n" + text.replace(": ", " /* } */ : ").replace("true}", "true, } // ]\n") + "// end"
        for saved in (
            noted,
            noted.replace("/* } */", "/** } **/"),
            text.replace("\n", "\r\n").encode("utf-16"),
        ):
            self.assertEqual(self.convert(self.write("olympe_bank.json", saved)), expected)

    def test_faults_point_into_the_file(self):
        self.expect_error(self.bank(spritesheetId="z"), "b.json:12:21: error: no spritesheet has the id 'z'")
        self.expect_error(self.bank(endFrame="3"), "b.json:13:16: error: 'endFrame' needs a number")
        self.expect_error(self.bank(endFrame=10**7), "b.json:13:16: error: too many frames")
        self.expect_error(self.bank(events=[0] * 200_000), "too many keys and values")
        for cut in '{"bankName": "b" /* cut', '{"bankName": /b}', '{"bankName": "b"} /* cut':
            self.expect_error(self.write("cut.json", cut), "[syntax]")
        self.expect_error(self.bank(framerate=-1), "b.json:13:17: error: a frame's time")
        self.expect_error(self.graph([], names=["a"]), "g.json:1:1: error: ", "'Idle'")
        self.expect_error(
            self.edit("olympe_graph.json", '">"', '"=>"'), "graph.json:9:103: error: 'operator'"
        )
        self.expect_error(self.edit("olympe_bank.json", '"cat",', '"cat"'), "[syntax]")


if __name__ == "__main__":
    unittest.main()
