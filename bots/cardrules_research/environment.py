"""Any game as a PettingZoo AEC environment. The engine lists the moves and makes them."""

import json
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

import cardrules
from cardrules.core.text import quoted
from cardrules.game import AnyMove
from cardrules.referee.start import find_preset
from cardrules.registry import find_game
from cardrules_research.actions import Choice, Vocabulary
from cardrules_research.observations import Observer

_USUAL_PLAYERS = 4
# Scores have no small bound.
_LARGEST = 2.0**63

Observation = dict[str, NDArray[Any]]


class CardGameEnv(AECEnv):  # type: ignore[misc]
    """`game` is the real game, hidden cards and all: it is for the trainer, not for an agent."""

    metadata: ClassVar = {
        "name": "cardrules_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        render_mode: str | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise cardrules.InvalidArgument("render_mode", f"is ansi, not {quoted(render_mode)}")
        self.render_mode = render_mode
        definition = find_game(game)
        listing = definition.listing
        if players is None and options.get("position") is None:
            usual = min(max(_USUAL_PLAYERS, listing.min_players), listing.max_players)
            players = find_preset(listing, options.get("preset")).players or usual
        self._options = options
        self.game: cardrules.Game = cardrules.new_game(game, players, seed=0, **options)
        self._vocabulary = Vocabulary(definition.deck.names, listing.move_examples)
        self.action_names = self._vocabulary.names
        self._observer = Observer(self.game, self.action_names)
        self.observation_names = self._observer.names
        self.possible_agents = [f"player_{player}" for player in range(self.game.players)]
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self._choice: Choice
        self._seeds = Random()
        self.reset(seed)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as it does in `new_game`, and decides the deals of later resets too."""
        if seed is None:
            seed = self._seeds.getrandbits(64)
        else:
            self._seeds = Random(int(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.agent_selection = self.agents[0]
        last = self.game
        self._go_to(cardrules.new_game(last.game, last.players, seed=int(seed), **self._options))

    def observe(self, agent: str) -> Observation:
        mask = np.zeros(len(self.action_names), np.int8)
        # A move that is half chosen is the mover's secret.
        is_choosing = agent == self.agent_selection
        if is_choosing:
            mask[self._choice.actions] = 1
        player = self.possible_agents.index(agent)
        written = self._choice.written if is_choosing else ()
        return {
            "observation": self._observer.observe(self.game, player, written),
            "action_mask": mask,
        }

    def step(self, action: int | None) -> None:
        """Raises `InvalidArgument`, and changes nothing, for an action that the mask forbids."""
        if self.game.finished:
            self._was_dead_step(action)
            return
        if action is None or action not in self._choice.actions:
            allowed = ", ".join(f"{at} ({self.action_names[at]})" for at in self._choice.actions)
            raise cardrules.InvalidArgument("action", f"must be one of {allowed}, not {action}")
        chosen = self._choice.after(int(action))
        if isinstance(chosen, Choice):
            self._choice = chosen
        else:
            self._go_to(self.game.apply(chosen))

    def actions_for(self, move: AnyMove) -> list[int]:
        """The actions that make this move from here, such as one from `suggest_move`."""
        actions = self._choice.actions_for(self._vocabulary.spell(str(self.game.resolve(move))))
        if actions is None:
            raise cardrules.InvalidArgument("move", "does not fit the actions taken in this turn")
        return actions

    def render(self) -> str:
        """What a spectator sees, as JSON."""
        return json.dumps(self.game.view())

    def close(self) -> None:
        pass

    def _go_to(self, game: cardrules.Game) -> None:
        self.game = game
        self._choice = Choice.among(map(str, game.legal_moves()), self._vocabulary)
        self.infos = {
            agent: {"score": score} for agent, score in zip(self.agents, game.scores, strict=True)
        }
        if not game.finished:
            self.agent_selection = self.possible_agents[game.players_to_act[0]]
            return
        is_drawn = len(game.winners) in (0, game.players)
        for player, agent in enumerate(self.possible_agents):
            self.rewards[agent] = 0.0 if is_drawn else 1.0 if player in game.winners else -1.0
            self.terminations[agent] = True
        self._accumulate_rewards()

    def _new_space(self) -> spaces.Dict:
        size, actions = len(self.observation_names), len(self.action_names)
        return spaces.Dict(
            observation=spaces.Box(-_LARGEST, _LARGEST, (size,), np.float32),
            action_mask=spaces.Box(0, 1, (actions,), np.int8),
        )
