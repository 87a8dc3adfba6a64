"""The queue of costly calls, apart from any port."""

import threading

import pytest

from cardrules_service.dispatch.turns import Caller, FairQueue, Ticket


class Scene:
    """A queue whose one thread is held until `play`."""

    def __init__(self, places):
        self.ran, self.refused = [], []
        self._queue = FairQueue("test", places)
        self._joined = 0
        self._ended = threading.Semaphore(0)
        self._go, held = threading.Event(), threading.Event()
        hold = Ticket(1, lambda: (held.set(), self._go.wait(30)), pytest.fail)
        self._queue.join(Caller("", "", ""), hold)
        assert held.wait(30)

    def join(self, name, caller, places=1):
        def note(names):
            return lambda: (names.append(name), self._ended.release())

        self._joined += 1
        self._queue.join(Caller(*caller), Ticket(places, note(self.ran), note(self.refused)))

    def play(self):
        self._go.set()
        assert all(self._ended.acquire(timeout=30) for _ in range(self._joined))
        return "".join(self.ran), "".join(self.refused)


@pytest.mark.parametrize(
    ("greedy", "modest"),
    [
        pytest.param(lambda n: ("a", "", "1"), ("a", "", "2"), id="another connection"),
        pytest.param(lambda n: ("a", "", f"{n}"), ("b", "", "1"), id="many connections"),
        pytest.param(lambda n: ("p", "a", f"{n}"), ("p", "b", "9"), id="behind a proxy"),
        pytest.param(lambda n: ("a", f"{n}", "1"), ("b", "", "1"), id="made-up forwarding"),
    ],
)
def test_a_modest_caller_gets_a_place_and_every_other_turn(greedy, modest):
    scene = Scene(places=6)
    for n, name in enumerate("ABCDEFG"):
        scene.join(name, greedy(n))
    scene.join("x", modest)
    scene.join("y", modest)
    assert scene.play() == ("AxByCD", "GFE")


def test_among_equals_the_newcomer_is_refused():
    scene = Scene(places=2)
    for name in "abc":
        scene.join(name, (name, "", ""))
    assert scene.play() == ("ab", "c")


def test_a_large_request_takes_several_places():
    scene = Scene(places=5)
    for name in "abcde":
        scene.join(name, ("small", "", ""))
    scene.join("L", ("large", "", ""), places=2)
    scene.join("M", ("large", "", ""), places=2)
    assert scene.play() == ("aLbc", "edM")
