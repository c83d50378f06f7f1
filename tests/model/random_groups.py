"""Reshapes a random flat graph: nests its states, and adds junctions, `restart`, `leave` and routes."""

from groups import is_group, is_terminal, nodes_in
from random_graph import PATTERNS, GraphMaker
from random_motion import TURNS
from random_style import ONE_SHOT
from units import Json

STEMS = ["move_group", "combat_group", "g"]  # patterns would match these, if they were names of states
LEAVES = ["now", "now", "end"]
AT_A_PLACE = ["progress() >= 1", "progress() == 1", "progress() == 0.5", "frame() == 1", "frame() > 1"]
PRIORITIES = [-1, 1, 1, 5]


class GroupMaker:
    def __init__(self, maker: GraphMaker) -> None:
        self.maker, self.dice, self.style = maker, maker.dice, maker.style
        dice = self.dice
        if self.style.automatic and dice.chance(0.8):
            maker.declared = True
            maker.types["struck"] = "bool" if self.style.plain else "trigger"
        self.graph = maker.graph()
        self.states: list[Json] = list(self.graph["states"])
        count = dice.choice([0, 1, 2, 3, 4, 6]) + len(self.states) // 10
        self.groups: list[Json] = [{"name": f"{dice.choice(STEMS)}{i}"} for i in range(count)]
        self.group_names: list[str] = [group["name"] for group in self.groups]
        self.group_targets = dice.choice([0.15, 0.3, 0.6]) if count else 0
        self.deciding = dice.choice([0.2, 0.5, 0.8]) if self.style.automatic and maker.declared else 0
        self.leaves = dice.choice([0, 0.3, 0.7])

    def target(self, usual: str) -> str:
        return self.dice.choice(self.group_names) if self.dice.chance(self.group_targets) else usual

    # The tree

    def nest(self) -> None:
        """A group that gets no states is a junction."""
        dice, parents = self.dice, [self.graph]
        self.graph["states"] = []
        for node in self.groups + self.states:
            siblings = dice.choice(parents).setdefault("states", [])
            siblings.insert(dice.randint(0, len(siblings)), node)
            if is_group(node) and dice.chance(0.75):
                parents.append(node)

    def add_entries(self) -> None:
        """Each leads only to states and to groups that have theirs already, so there is no circle."""
        dice, finished = self.dice, list(self.maker.names)
        for group in dice.sample(self.groups, len(self.groups)):
            inner = [node["name"] for node in nodes_in(group) if node["name"] in finished]
            others = finished[len(self.states) :] or finished
            picks = [dice.choice(dice.choice([inner or finished, finished, others])) for _ in range(4)]
            has_default = "states" in group and group["states"][0]["name"] in finished
            if dice.chance(self.deciding):
                tested = picks[1 : dice.choice([2, 2, 3, 4])]
                group["entry"] = [{"to": to, "condition": self.maker.plain_condition()} for to in tested]
                group["entry"].append({"to": picks[0]})
            elif not has_default or dice.chance(0.5):
                group["entry"] = picks[0] if dice.chance(0.8) else [{"to": picks[0]}]
            finished.append(group["name"])

    def furnish(self, group: Json) -> None:
        """The keys that serve the states inside."""
        dice = self.dice
        if dice.chance(0.6):
            group["transitions"] = [self.group_transition() for _ in range(dice.choice([0, 1, 1, 2, 3]))]
        if self.style.directions and dice.chance(0.4):
            group["turn"] = dice.choice(TURNS)
        if self.style.motion and dice.chance(0.3):
            group["follow"] = dice.chance(0.3)
        if dice.chance(self.leaves):
            group["leave"] = dice.choice(LEAVES)
        if dice.chance(0.3):
            group["onEnd"] = self.target(dice.choice(self.maker.names))

    # Transitions

    def group_transition(self) -> Json:
        transition = self.reshaped(self.maker.shared_transition([]))
        del transition["from"]
        if "struck" in self.maker.types and self.dice.chance(0.3):  # so that several groups compete
            transition["condition"] = "struck"
            transition.pop("priority", None)
        return transition

    def reshaped(self, shared: Json) -> Json:
        dice = self.dice
        shared["to"] = self.target(shared["to"])
        if self.groups and dice.chance(0.35):
            shared["from"] = self.maker.selection(self.sources(), self.group_names * 4 + PATTERNS)
        if self.groups and dice.chance(0.15):
            shared["except"] = self.maker.selection(self.maker.names, self.group_names)
        if dice.chance(0.35):
            shared["restart"] = dice.chance(0.9)
            triggers = [name for name, kind in self.maker.types.items() if kind == "trigger"]
            if self.style.automatic and triggers and dice.chance(0.7):
                shared["condition"] = dice.choice(triggers)
        return shared

    def sources(self) -> list[str]:
        return [state["name"] for state in self.states if not is_terminal(state)]

    def reshape_state(self, state: Json) -> None:
        dice = self.dice
        for transition in state.get("transitions", []):
            transition["to"] = self.target(transition["to"])
            if not transition.get("condition") and dice.chance(0.25):
                transition["priority"] = dice.choice(PRIORITIES)
            if self.style.automatic and transition.get("condition") and dice.chance(0.08):
                transition["condition"] = dice.choice(AT_A_PLACE)
        if "onEnd" in state:
            state["onEnd"] = self.target(state["onEnd"])
        if dice.chance(self.leaves):
            state["leave"] = dice.choice(LEAVES)
        if self.groups and not is_terminal(state) and dice.chance(0.08):
            state.pop("transitions", None)

    def add_transition(self, state: Json, transition: Json) -> None:
        if not is_terminal(state):
            own = state.setdefault("transitions", [])
            own.insert(self.dice.randint(0, len(own)), transition)

    def lay_road(self) -> None:
        """A long route in place of most short cuts. Conditions may throw a traveller back along it."""
        dice, road = self.dice, self.dice.sample(self.states, len(self.states))
        for i, state in enumerate(road):
            if state.get("transitions"):
                del state["transitions"][dice.choice([1, 1, 2]) :]
            for ahead in dice.choice([[1], [1], [1, 2]]):
                priority = {"priority": dice.choice(PRIORITIES)} if dice.chance(0.3) else {}
                self.add_transition(state, {"to": road[(i + ahead) % len(road)]["name"]} | priority)
            if self.style.automatic and dice.chance(0.15):
                behind = road[i - dice.randint(1, min(2, len(road)))]["name"]
                self.add_transition(state, {"to": behind, "condition": self.maker.plain_condition()})

    def interrupt(self, target: str, condition: str) -> None:
        dice, shared = self.dice, self.graph.setdefault("transitions", [])
        keys = {"priority": dice.choice([0, 5, 10]), "restart": dice.chance(0.5)}
        shared.insert(
            dice.randint(0, len(shared)), {"from": "*", "to": target, "condition": condition} | keys
        )

    def add_dead_end(self) -> None:
        """A state that a condition leads into, and only an entry's decision out of: a goal waits there."""
        dice, names = self.dice, self.maker.names
        junction: Json = {"name": "recover", "entry": [{"to": self.target(dice.choice(names))}]}
        junction["entry"].insert(0, {"to": dice.choice(names), "condition": self.maker.plain_condition()})
        self.graph["states"] += [{"name": "hurt", "animation": ONE_SHOT, "onEnd": "recover"}, junction]
        self.interrupt("hurt", "struck")

    def reshaped_graph(self) -> Json:
        dice, graph = self.dice, self.graph
        self.nest()
        self.add_entries()
        for state in self.states:
            self.reshape_state(state)
        for group in self.groups:
            if "states" in group:
                self.furnish(group)
        for shared in graph.get("transitions", []):
            self.reshaped(shared)
        if dice.chance(0.5):
            self.lay_road()
        if "struck" in self.maker.types and dice.chance(0.45):
            self.add_dead_end()
        if "struck" in self.maker.types and self.groups and dice.chance(0.5):
            condition = "struck" if dice.chance(0.5) else self.maker.plain_condition()
            self.interrupt(dice.choice(self.group_names), condition)
        graph["defaultState"] = self.target(graph["defaultState"])
        return graph
