"""Plants mistakes that people make, one at a time, and holds `check` silent on sound graphs beside them."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
DATA = ROOT / "Gamedata/Animations"
SMALL = pathlib.Path(__file__).parent / "mistakes"
DIES = {"from": "*", "to": "death", "condition": "dead"}


def named(items, name):
    """A state, group or clip, at any depth."""
    for item in items:
        found = item if item["name"] == name else named(item.get("states", []), name)
        if found:
            return found
    return None


def to(target, condition=None, **keys):
    return {"to": target, **({"condition": condition} if condition else {}), **keys}


def anywhere(target, condition):
    return {"from": "*", **to(target, condition)}


def both(first, second):
    return [anywhere(first, "press"), anywhere(second, "other")]


class MistakeTest(unittest.TestCase):
    def open(self, graph, bank=None):
        self.graph = json.loads(graph.read_text())
        self.bank = bank and json.loads(bank.read_text())

    def state(self, name):
        return named(self.graph["states"], name)

    def clip(self, name):
        return named(self.bank["animations"], name)

    def found(self):
        with tempfile.TemporaryDirectory() as folder:
            pathlib.Path(folder, "graph.json").write_text(json.dumps(self.graph, indent=1))
            pathlib.Path(folder, "bank.json").write_text(json.dumps(self.bank, indent=1))
            command = [os.path.abspath(os.environ["ANIMGRAPH"]), "check", "--json", "graph.json"]
            command += ["--allow=missing-sheet", "--allow=unused-clip"] + ["--bank=bank.json"] * bool(
                self.bank
            )
            done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=folder, timeout=120)
        return json.loads(done.stdout)["diagnostics"]

    def place_of(self, diagnostic):
        value = self.graph if diagnostic["file"] == "graph.json" else self.bank
        for key in diagnostic["pointer"].split("/")[1:]:
            value = value[int(key) if isinstance(value, list) else key]
        return value

    def warns(self, code, at, words, besides=()):
        """There is one warning besides those codes, and it points at the value `at`."""
        found = [one for one in self.found() if one["code"] not in besides]
        self.assertEqual(
            [(one["severity"], one["code"], self.place_of(one)) for one in found],
            [("warning", code, at)],
            found,
        )
        self.assertIn(words, found[0]["message"])

    def is_silent(self):
        self.assertEqual(self.found(), [])


class Shipped(MistakeTest):
    name = ""

    def setUp(self):
        self.open(
            DATA / f"AnimationGraphs/{self.name}_animgraph.json",
            DATA / f"AnimationBanks/{self.name}_animbank.json",
        )


class PlatformerHero(Shipped):
    name = "platformer_hero"

    def test_the_last_attack_has_no_way_back(self):
        del self.state("attack3")["transitions"]
        self.warns("stuck", "attack3", "add the way back that 'attack1' has")

    def test_an_attack_has_only_its_combo(self):
        self.state("attack1")["transitions"].pop()
        self.warns("stuck", "attack1", "freezes at the end of 'attack1_right'")

    def test_a_way_back_has_lost_its_condition(self):
        del self.state("attack2")["transitions"][1]["condition"]
        self.warns("stuck", "attack2", "only a request takes its transition to 'idle'")

    def test_hurt_has_no_way_back(self):
        del self.state("hurt")["transitions"]
        self.warns("stuck", "hurt", "until it is interrupted by 'death'")

    def test_landing_has_no_way_back(self):
        del self.state("land")["transitions"]
        self.warns("stuck", "land", "freezes")

    def test_running_never_stops(self):
        del self.state("run")["transitions"]
        self.warns("stuck", "run", "is entered on 'abs(speed_x) >= 120', but goes on when that is over")

    def test_walking_only_speeds_up(self):
        self.state("walk")["transitions"].pop(0)
        self.warns("stuck", "walk", "is entered on 'speed_x != 0'")

    def test_an_attack_is_terminal(self):
        self.state("attack3")["transitions"] = []
        self.warns("terminal-source", "attack3", "though 'attack1' leads back")

    def test_hurt_is_terminal(self):
        self.state("hurt")["transitions"] = []
        self.warns("terminal-source", "hurt", "not even for 'death'")

    def test_the_window_opens_on_the_blow(self):
        self.clip("attack2_right")["windows"][0]["start"] = 1
        self.warns("shadowed", "input.attack && combo_window", "on arriving at frame 1 of 'attack2_right'")

    def test_the_window_opens_before_the_blow(self):
        self.clip("attack1_right")["events"][0]["frame"] = 4
        self.warns("shadowed", "input.attack && combo_window", "'swing' of frame 4 of 'attack1_right'")

    def test_a_second_event_after_the_window_has_opened_is_the_price_of_a_cancel(self):
        self.clip("attack1_right")["events"].append({"frame": 4, "name": "sheathe"})
        self.is_silent()

    def test_a_window_is_misspelt(self):
        self.clip("attack2_right")["windows"][0]["name"] = "combo_windw"
        self.warns("lookalike-name", "combo_windw", "lacks 'combo_window'", besides=["never-true"])

    def test_an_attack_loops(self):
        self.clip("attack3_right")["loop"] = True
        self.warns("stuck", "attack3_{direction}", "set its 'loop' to false")

    def test_death_loops(self):
        self.clip("death_right")["loop"] = True
        self.warns("stuck", "death_{direction}", "emits 'thud' again and again")


class ActionHero(Shipped):
    name = "action_hero"

    def test_the_group_has_lost_its_on_end(self):
        action = self.state("action")
        del action["onEnd"]
        self.assertEqual(
            [self.place_of(one) for one in self.found()], [state["name"] for state in action["states"]]
        )

    def test_a_state_has_lost_its_on_end(self):
        for name in ["turn", "land"]:
            with self.subTest(name):
                self.setUp()
                del self.state(name)["onEnd"]
                self.warns("stuck", name, f"freezes at the end of '{name}_right'")

    def test_weighted_one_shots_have_lost_their_on_end(self):
        del self.state("bored")["onEnd"]
        self.assertEqual(
            [self.place_of(one) for one in self.found()], ["look_{direction}", "stretch_{direction}"]
        )

    def test_a_state_of_a_value_has_lost_its_way_back(self):
        for name in ["swim", "crouch", "run"]:
            with self.subTest(name):
                self.setUp()
                del self.state(name)["transitions"]
                self.warns("stuck", name, "goes on when that is over")

    def test_an_action_is_terminal(self):
        for name in ["attack3", "dodge", "jump", "ledge_climb", "hurt", "arc", "ladder"]:
            with self.subTest(name):
                self.setUp()
                self.state(name)["transitions"] = []
                self.warns(
                    "terminal-source", name, "remove them", besides=["never-true", "unreachable-state"]
                )

    def test_any_name_is_terminal_by_mistake_under_an_on_end(self):
        self.graph = json.loads(json.dumps(self.graph).replace('"ledge_climb"', '"grimpe"'))
        self.state("grimpe")["transitions"] = []
        self.warns("terminal-source", "grimpe", "the 'onEnd' of its group 'action'")

    def test_one_weapon_opens_its_combo_on_the_blow(self):
        self.clip("spear2_right")["windows"][0]["start"] = 1
        self.warns("shadowed", "input.attack && combo", "'swing'")

    def test_a_dodge_cancels_on_the_blow(self):
        self.clip("hammer3_right")["windows"][0]["start"] = 1
        self.warns("shadowed", "input.dodge && cancel", "an early 'input.dodge'")

    def test_one_weapon_misspells_a_window(self):
        for typo in ["cmobo", "Combo", "combo_window", "chain"]:
            with self.subTest(typo):
                self.clip("spear1_right")["windows"][0]["name"] = typo
                self.warns("lookalike-name", typo, "clip 'spear1_right'")

    def test_the_only_clip_of_a_state_misspells_a_shared_window(self):
        self.clip("lunge_right")["windows"][0]["name"] = "cancle"
        self.warns("lookalike-name", "cancle", "lacks 'cancel'")

    def test_one_direction_lacks_a_window(self):
        self.bank["animations"].insert(0, {"name": "sword1_left", "mirrorOf": "sword1_right", "windows": []})
        self.warns("missing-window", "sword1_left", "has in another direction")

    def test_a_weapon_may_have_other_windows(self):
        self.clip("hammer1_right")["windows"] = [{"name": "armour", "start": 0, "end": 2}]
        self.is_silent()

    def test_an_action_loops(self):
        loops = dict(spear1="attack1", hammer3="attack3", lunge="lunge", dodge="dodge", hurt_air="hurt")
        for clip, state in loops.items():
            with self.subTest(clip):
                self.setUp()
                self.clip(clip + "_right")["loop"] = True
                self.warns("stuck", state, f"repeats '{clip}_right'")

    def test_a_loop_with_its_own_way_out_may_stand_in_the_group(self):
        self.graph["states"].remove(charge := self.state("charge"))
        self.state("action")["states"].append(charge)
        self.clip("charge_right").update(loop=True, nextAnimation=None)
        self.is_silent()

    def test_death_may_stand_in_the_group(self):
        self.graph["states"].remove(death := self.state("death"))
        self.state("action")["states"].append(death)
        self.is_silent()


class ManualCharacter(Shipped):
    name = "character"

    def test_an_attack_leads_only_to_death(self):
        self.state("attack")["transitions"].pop(0)
        del self.clip("attack")["nextAnimation"]
        self.warns("stuck", "attack", "until it is interrupted by 'death'")

    def test_the_game_may_ask_for_the_way_back(self):
        del self.clip("attack")["nextAnimation"]
        self.is_silent()

    def test_landing_is_terminal(self):
        self.state("land")["transitions"] = []
        self.warns("terminal-source", "land", "not even for 'death'", besides=["borrowed-clip"])


class Small(MistakeTest):
    def build(self, states, shared=(DIES,), triggers=("press", "other"), loops=("idle", "ing")):
        """The clips whose names end in one of `loops` loop. A state is a name and its transitions."""
        self.graph = {"id": "g", "defaultState": next(iter(states)), "automatic": True, "states": []}
        self.graph["transitions"] = list(shared)
        self.graph["parameters"] = [{"name": name, "type": "trigger"} for name in triggers]
        self.graph["parameters"] += [{"name": name, "type": "bool"} for name in ["dead", "moving", "held"]]
        self.graph["parameters"] += [{"name": name, "type": "float"} for name in ["health", "speed_y"]]
        self.bank = {**json.loads((SMALL / "bank.json").read_text()), "animations": []}
        for name, ways in {**states, "death": states.get("death", [])}.items():
            self.graph["states"].append({"name": name, "animation": name, "transitions": ways})
            frames = {"start": 0, "end": 3, "frameDuration": 0.1}
            self.bank["animations"].append({"name": name, "loop": name.endswith(loops), "frameRange": frames})

    def test_only_death_leads_out(self):
        self.open(SMALL / "only_death_leads_out.json", SMALL / "bank.json")
        self.warns("stuck", "slash", "freezes at the end of 'slash', until it is interrupted by 'death'")
        self.graph["transitions"][0]["from"] = ["*", "slash"]
        self.is_silent()

    def test_the_names_do_not_matter(self):
        hurts = {"from": "*", "to": "y", "condition": "other"}
        self.build(
            {"idle": [to("x", "press")], "x": None, "y": [to("idle", "animation_complete")]}, [DIES, hurts]
        )
        self.warns("stuck", "x", "'y' or 'death'")
        self.build({"idle": [to("x", "press"), to("death", "dead")], "x": [to("death", "dead")]}, [])
        self.warns("stuck", "x", "'death'")

    def test_a_move_leads_only_to_death(self):
        for name, cause in [("walk", "speed_y > 0"), ("Running", "moving"), ("fall", "held")]:
            with self.subTest(name):
                self.build({"idle": [to(name, cause)], name: None}, loops=("idle", name))
                self.warns("stuck", name, f"is entered on '{cause}', but goes on when that is over")
        self.build({"idle": [to("jump", "press")], "jump": [to("falling", "speed_y > 0")], "falling": None})
        self.warns("stuck", "falling", "is entered on 'speed_y > 0'")

    def test_a_blow_may_loop_until_it_is_called_off(self):
        self.build({"idle": [to("attacking", "press")], "attacking": None}, [DIES, anywhere("idle", "other")])
        self.is_silent()

    def test_a_blow_loops_for_ever(self):
        for name in ["attack", "hurt", "Dodging"]:
            for own, shared in [([to(name, "press")], []), (None, [anywhere(name, "press")])]:
                with self.subTest(name, shared=shared):
                    self.build({"idle": own, name: None}, [DIES, *shared], loops=("idle", name))
                    self.warns(
                        "stuck", name, f"repeats '{name}', until it is interrupted by 'death'; set its"
                    )

    def test_a_fall_is_no_way_back(self):
        def build(name, cause):
            states = {"idle": [to(name, "press")], name: None, "fall": [to("idle", f"!({cause})")]}
            self.build(states, [DIES, anywhere("fall", cause)], loops=("idle", "fall"))

        for name in ["shoot", "drink", "Attacking", "Stabbing"]:
            with self.subTest(name):
                build(name, "speed_y > 0")
                self.warns("stuck", name, "until it is interrupted by 'fall' or 'death'")
        build("x", "held")
        self.warns("stuck", "x", "until it is interrupted by 'fall' or 'death'")
        for name, cause in [("x", "speed_y > 0"), ("jump", "held"), ("ledge_grab", "held")]:
            with self.subTest(name):
                build(name, cause)
                self.is_silent()

    def test_a_move_is_terminal(self):
        def build(name, cause):
            walks = {"idle": [to(name, cause), to("walking", "moving")], "walking": [to("idle", "!moving")]}
            self.build({**walks, name: []})

        for name, cause in [("Attacking", "press"), ("Sliding", "press"), ("fall", "held")]:
            with self.subTest(name):
                build(name, cause)
                self.warns("terminal-source", name, "not even for 'death'")
        for name, cause in [("fall", "press"), ("fall", "health < 0"), ("Escaping_run", "held")]:
            with self.subTest(name, cause=cause):
                build(name, cause)
                self.is_silent()

    def test_a_prop_holds_its_positions(self):
        def steps(*names):
            return {name: [to(following, "press")] for name, following in zip(names, names[1:])}

        breaks = [anywhere("death", "other")]
        for about, states, shared in [
            ("a door", dict.fromkeys(["shut", "opening", "closing"]), both("opening", "closing")),
            ("a door by any name", dict.fromkeys(["shut", "x", "y"]), both("x", "y")),
            ("a lever", steps("left", "turn_right", "turn_left", "turn_right"), breaks),
            ("a dial", steps("off", "turn1", "turn2", "turn3", "turn1"), breaks),
            ("damage", {**steps("intact", "hit1", "hit2", "broken"), "broken": []}, breaks),
        ]:
            with self.subTest(about):
                self.build(states, [DIES, *shared], loops=())
                self.is_silent()

    def test_what_cannot_die_may_stay_as_it_is(self):
        for name, cause, loops in [
            ("open", "press", ()),
            ("fall", "held", "fall"),
            ("roll", "press", "roll"),
        ]:
            with self.subTest(name):
                self.build({"idle": [to(name, cause)], name: None}, loops=loops)
                self.graph["states"][-1]["name"] = "broken"
                self.graph["transitions"] = [anywhere("broken", "other")]
                self.is_silent()

    def test_attacks_are_no_positions(self):
        def frozen(states, shared=()):
            self.build(states, [DIES, *shared])
            return [self.place_of(one) for one in self.found() if one["code"] == "stuck"]

        combo = {"idle": [to("attack1", "press")], "attack1": [to("attack2", "press")]}
        self.assertEqual(frozen({**combo, "attack2": [to("idle", "animation_complete")]}), ["attack1"])
        self.assertEqual(frozen({**combo, "attack2": None}), ["attack1", "attack2"])
        self.assertEqual(frozen({**combo, "attack2": [to("attack1", "press")]}), ["attack1", "attack2"])
        self.assertEqual(
            frozen(dict.fromkeys(["idle", "attack", "hurt"]), both("attack", "hurt")), ["attack", "hurt"]
        )
        fatal = to("death", "press && health <= 0")
        self.assertEqual(frozen({"idle": [fatal, to("hurt", "press")], "hurt": [fatal]}), ["hurt"])

    def test_terminal_by_mistake(self):
        self.open(SMALL / "terminal_by_mistake.json", SMALL / "bank.json")
        self.warns("terminal-source", "slash2", "not even the transition from 'slash*' to 'idle'")
        self.graph["transitions"][0]["except"] = "slash2"
        self.is_silent()

    def test_early_press_eats_event(self):
        self.open(SMALL / "early_press_eats_event.json", SMALL / "bank.json")
        self.warns("shadowed", "attack && combo", "an early 'attack' skips the event 'damage'")
        for condition in ["frame() >= 2", "progress() >= 0.5", "state_time >= 0.2"]:
            self.state("slash")["transitions"][0]["condition"] = "attack && " + condition
            self.warns("shadowed", "attack && " + condition, "'damage'")
        for condition in ["frame() >= 3", "state_time > 0.21"]:
            self.state("slash")["transitions"][0]["condition"] = "attack && " + condition
            self.is_silent()

    def test_a_press_without_a_buffer_cannot_be_early(self):
        self.open(SMALL / "early_press_eats_event.json", SMALL / "bank.json")
        del self.graph["parameters"][0]["buffer"]
        self.is_silent()

    def test_a_held_button_is_early_too(self):
        self.open(
            DATA / "AnimationGraphs/combat_combo_animgraph.json",
            DATA / "AnimationBanks/combat_combo_animbank.json",
        )
        self.graph["automatic"] = True
        self.clip("attack1")["windows"][0]["start"] = 1
        self.warns("shadowed", "input.attack && combo_window", "while it is held")

    def test_a_big_hero_needs_no_bank(self):
        self.open(SMALL / "sound_big_hero.json")
        self.is_silent()
        self.graph["transitions"][-1]["from"].remove("hurt")
        self.warns("stuck", "hurt", "add the way back")
        self.open(SMALL / "sound_big_hero.json")
        self.state("spear3")["transitions"] = []
        self.warns("terminal-source", "spear3", "'spear*'")

    def test_sound_graphs(self):
        back = to("idle", "animation_complete")
        walks = {"from": ["idle", "sit"], "to": "walking", "condition": "moving"}
        falls = {"from": "*", "to": "falling", "condition": "speed_y > 0"}
        respawns = {"from": "*", "to": "idle", "condition": "press"}
        wears = {**DIES, "condition": "health <= 0"}
        for about, states, shared in [
            ("a door", {"shut": [to("open", "press")], "open": [to("shut", "press")]}, [DIES]),
            ("a pose", {"idle": [to("duck", "held")], "duck": [to("idle", "!held")]}, [DIES]),
            (
                "a rest",
                {"idle": [to("sit", "press")], "sit": None, "walking": [to("idle", "!moving")]},
                [DIES, walks],
            ),
            (
                "a jump",
                {"idle": [to("jump", "press")], "jump": None, "falling": [to("idle", "speed_y <= 0")]},
                [DIES, falls],
            ),
            ("a new phase", {"idle": [to("chasing", "moving")], "chasing": None}, [DIES]),
            ("a crate", {"idle": [to("cracked", "health < 50")], "cracked": None}, [wears]),
            ("a respawn", {"idle": None, "death": None}, [DIES, respawns]),
            ("an intro", {"spawn": [back], "idle": None}, [DIES]),
            (
                "a slow end",
                {"idle": None, "sink": [to("death", "animation_complete")]},
                [{**DIES, "to": "sink"}],
            ),
            ("an arrow", {"flying": [to("hit", "press")], "hit": []}, [DIES]),
            (
                "two ends",
                {"idle": [to("cheer", "other"), to("jab", "press")], "jab": [back], "cheer": []},
                [DIES],
            ),
            ("a request", {"idle": [to("sleep", "press")], "sleep": [to("idle")]}, [DIES]),
            (
                "an aim",
                {
                    "idle": [to("aim", "other"), to("shot", "press")],
                    "aim": [to("shot", "press")],
                    "shot": [back],
                },
                [DIES],
            ),
            ("a loop's end", {"idle": [to("waving", "press")], "waving": [back]}, [DIES]),
        ]:
            with self.subTest(about):
                self.build(states, shared)
                self.is_silent()

    def test_an_int_must_be_whole_and_exact(self):
        self.build({"idle": None})
        self.graph["parameters"].append(count := {"name": "n", "type": "int"})
        for count["default"], words in [
            (0.5, "has a fraction"),
            (16777217, "16777216"),
            (-3e9, "-3000000000"),
        ]:
            self.warns("bad-value", count["default"], words)
        count["default"] = -16777216
        self.graph["transitions"] = [{**DIES, "condition": "n == 16777216.0 || health > 1e9"}]
        self.is_silent()
        self.graph["transitions"][0]["condition"] = "dead || 16777217 < abs(n)"
        self.warns("bad-value", "dead || 16777217 < abs(n)", "cannot tell 16777217")

    def test_a_clip_that_is_missing_in_every_direction_is_one_error(self):
        self.open(
            DATA / "AnimationGraphs/action_hero_animgraph.json",
            DATA / "AnimationBanks/action_hero_animbank.json",
        )
        for name in ["idle", "sword3", "spear3"]:
            self.bank["animations"].remove(self.clip(name + "_right"))
        first, second = self.found()
        self.assertIn(
            "'idle_right', but bank 'action_hero' has no such clip, nor 'idle_left'", first["message"]
        )
        self.assertIn("nor 'sword3_left', 'spear3_right', 'spear3_left'", second["message"])


if __name__ == "__main__":
    unittest.main()
