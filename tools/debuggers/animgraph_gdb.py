"""Makes gdb print an animator as its state, clip, frame and parameters. See docs/debugging.md.

An animator holds only numbers, and its manager has their names. The manager is the one in $animgraph, or
else the nearest on the stack. It only reads memory, so it also works on a core dump.
"""

import struct
from collections.abc import Iterator
from typing import Any

import gdb

Row = tuple[str, Any]

# These follow detail/play/animator_data.hpp and countdown.hpp.
INDEX_BITS, DIRECTION_BITS, TICKS_BITS, ENTRY_PENDING_BIT = 20, 5, 56, 60
FLAGS = {1: "paused", 2: "stopped", 4: "holding", 8: "detached", 128: "resting in a cycle"}
DETACHED = 8
TICKS_A_SECOND = 1e9


def bits(value: int, first: int, count: int) -> int:
    return value >> first & (1 << count) - 1


def pointers_in(holder: gdb.Value) -> gdb.Value:
    """In libstdc++ and libc++ alike, a shared_ptr starts with its pointer, and a vector with its ends."""
    return holder.address.cast(holder.type.strip_typedefs().template_argument(0).pointer().pointer())


def pointee(shared: gdb.Value) -> gdb.Value | None:
    pointer = pointers_in(shared)[0]
    return pointer.dereference() if pointer else None


def elements(vector: gdb.Value) -> list[gdb.Value]:
    first, end = pointers_in(vector)[0], pointers_in(vector)[1]
    return [first[index] for index in range(int(end - first))]


def text(view: gdb.Value) -> str:
    members = [view[field] for field in view.type.strip_typedefs().fields() if hasattr(field, "bitpos")]
    start, size = sorted(members, key=lambda one: bool(one.type.strip_typedefs().code != gdb.TYPE_CODE_PTR))
    return str(start.string("utf-8", "replace", int(size))) if size else ""


def registries_in(value: gdb.Value, depth: int) -> Iterator[gdb.Value]:
    """Of the managers and systems that the value is, points at, or has as members down to that depth."""
    try:
        kind = value.type.strip_typedefs()
        if kind.code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF):
            yield from registries_in(value.referenced_value(), depth)
        elif kind.tag == "animgraph::AnimationManager":
            yield pointers_in(value["data_"])[0]
        elif (kind.tag or "").startswith("animgraph::AnimationSystem<"):
            yield pointers_in(value["data_"]["registry"])[0]
        elif kind.code == gdb.TYPE_CODE_STRUCT and depth > 0:
            for field in kind.fields():
                yield from registries_in(value[field], depth - 1)
    except gdb.error:  # optimized out, or not yet initialized
        pass


def registries() -> Iterator[gdb.Value]:
    if (chosen := gdb.convenience_variable("animgraph")) is not None:
        yield from registries_in(chosen, 1)
        return
    frame = gdb.selected_frame() if gdb.selected_thread() else None
    while frame is not None:
        block = frame.block() if frame.function() else None
        while block is not None and not block.is_static:
            for symbol in block:
                if symbol.is_variable or symbol.is_argument:
                    yield from registries_in(symbol.value(frame), 1)
            block = block.superblock
        frame = frame.older()


def find_binding(number: int) -> gdb.Value | None:
    for registry in registries():
        try:
            ends = pointers_in(registry["bindings_"]["by_number_"])
            if number < int(ends[1] - ends[0]) and ends[0][number]["number"] == number:
                return ends[0][number].dereference()
        except gdb.error:
            continue
    return None


class AnimatorPrinter:
    def __init__(self, animator: gdb.Value) -> None:
        data = animator["data_"]
        self._core = data["core"]
        words = (data.type.sizeof - self._core.type.sizeof) // 4
        room = data["words"][data["words"].type.strip_typedefs().fields()[0]] if words else []
        self._room = [int(room[index]) for index in range(words)]
        indexes, countdown = int(self._core["indexes"]), int(self._core["countdown"]["bits_"])
        self._frame, self._number = bits(indexes, 0, INDEX_BITS), indexes >> 2 * INDEX_BITS
        self._goal = bits(indexes, INDEX_BITS + DIRECTION_BITS, INDEX_BITS - DIRECTION_BITS) - 1
        self._state, self._flags = int(self._core["state"]), int(self._core["flags"])
        self._entry_pending = bool(bits(countdown, ENTRY_PENDING_BIT, 1))
        self._time = (int(self._core["deadline"]) - bits(countdown, 0, TICKS_BITS) - 1) % 2**64
        self._binding = find_binding(self._number) if self._number else None

    def to_string(self) -> str:
        if self._number == 0:
            return "unattached"
        notes = [name for flag, name in FLAGS.items() if self._flags & flag]
        if self._binding is None:
            notes = [f"state {self._state}", *notes, "for names: set $animgraph = &manager"]
            return f"binding {self._number}, " + ", ".join(notes)
        assets = [pointee(self._binding["symbols"][kind]) for kind in ("graph", "bank")]
        ids = " with ".join(text(asset["id"]) for asset in assets if asset is not None)
        return ", ".join([ids, *notes, *(["from before a reload"] if self._binding["retired"] else [])])

    def children(self) -> Iterator[Row]:
        if self._number == 0:
            return
        if self._binding is not None:
            yield from self._place(self._binding["symbols"])
        yield "state_time", 0 if self._entry_pending else self._time / TICKS_A_SECOND
        yield "speed", int(self._core["speed"]) / 1000
        if self._binding is not None:
            yield from self._parameters(self._binding)

    def _place(self, symbols: gdb.Value) -> Iterator[Row]:
        graph, bank = pointee(symbols["graph"]), pointee(symbols["bank"])
        if graph is not None and not self._flags & DETACHED:
            states, directions = elements(graph["states"]), elements(graph["directions"])
            yield "state", text(states[self._state])
            if self._goal >= 0 and not self._entry_pending:
                yield "goal", text(states[self._goal])
            if directions:
                yield "direction", text(directions[int(self._core["direction"])])
        if self._entry_pending:
            yield "clip", "picked by the next update"
        elif bank is not None and self._frame > 0:
            run = [run for run in elements(bank["runs"]) if run["first_frame"] <= self._frame][-1]
            yield "clip", text(elements(bank["clips"])[int(run["clip"])])
            yield "frame", self._frame - int(run["clip_start"])

    def _parameters(self, binding: gdb.Value) -> Iterator[Row]:
        slots = pointee(binding["symbols"]["parameter_slots"])
        for index, slot in enumerate([] if slots is None else elements(slots)):
            kind, word = str(slot["type"]).rpartition("::")[2], int(slot["word"])
            if kind in ("kFloat", "kInt"):
                yield text(slot["name"]), "%g" % struct.unpack("<f", struct.pack("<I", self._room[word]))[0]
            elif kind == "kString":
                yield text(slot["name"]), self._string(
                    binding, index, self._room[word] | self._room[word + 1] << 32
                )
            elif kind != "kWindow":
                yield text(slot["name"]), self._fact(int(slot["fact"]))

    def _fact(self, number: int) -> bool:
        return bool(self._room[number // 32] >> number % 32 & 1)

    def _string(self, binding: gdb.Value, index: int, key: int) -> str:
        """The animator keeps a hash, so the text is known only if the graph spells it."""
        automaton = None if binding["retired"] else pointee(binding["automaton"])
        if automaton is not None:
            parameter = elements(automaton["parameters"])[index]
            first_fact = int(parameter["slot"]["fact"])
            known = [
                one for at, one in enumerate(elements(parameter["texts"])) if self._fact(first_fact + at)
            ]
            known += [one["text"] for one in elements(parameter["values"]) if int(one["key"]) == key]
            known += [parameter["initial_text"]] if int(parameter["initial"]) == key else []
            if known:
                return f'"{text(known[0])}"'
        return f"<hash {key:#x}>"


def printer_for(value: gdb.Value) -> AnimatorPrinter | None:
    tag = value.type.strip_typedefs().tag or ""
    return (
        AnimatorPrinter(value) if tag.startswith("animgraph::BasicAnimator<") and tag.endswith(">") else None
    )


gdb.pretty_printers.append(printer_for)
