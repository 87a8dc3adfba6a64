"""Logs in both UECda formats, of games that our own engine plays."""

import random
import re

import cardrules

JOKER_LETTERS = {"S": "K", "H": "L", "D": "M", "C": "N"}


def hands_of(game):
    return [hand["cards"] for hand in game.view(reveal_all=True)["hands"]]


def played_games(count, seed=1):
    """One match, a dict for each deal. A turn is (player, words played, words refused)."""
    rng = random.Random(seed)
    game = cardrules.new_game("daifugo", preset="uecda", deals=count, seed=seed)
    for _ in range(count):
        view, dealt, gifts = game.view(), hands_of(game), {}
        previous = view["previousOrder"]
        for place in (0, 1) if previous else ():
            rich, poor = previous[place], previous[-1 - place]
            gifts[poor] = (rich, game.view(rich)["received"])
            for card in gifts[poor][1]:
                dealt[rich].remove(card)
                dealt[poor].append(card)
        while game.view()["phase"] == "PHASE_TAX":
            rich, move = game.players_to_act[0], rng.choice(game.legal_moves())
            gifts[rich] = (previous[-1 - previous.index(rich)], str(move).split()[1:])
            game = game.apply(move)
        deal = {"seating": view["seating"], "previous": previous, "dealt": dealt, "gifts": gifts}
        deal |= {"after": hands_of(game), "turns": []}
        while "order" not in deal:
            player, move = game.players_to_act[0], rng.choice(game.legal_moves())
            weakest = hands_of(game)[player][0]
            refused = [weakest] if str(move) == "pass" and game.validate(f"play {weakest}") else []
            deal["turns"].append((player, str(move).split()[1:], refused))
            game = game.apply(move)
            for event in game.events:
                if "dealEnded" in event:
                    deal["order"] = event["dealEnded"]["order"]
        yield deal


def suit_first(card):
    return card[-1] + card[:-1].replace("10", "T")


def by_player(order, joiner):
    return joiner.join(str(order.index(player)) for player in range(5))


def dat_move(words):
    if words in ([], ["JK"]):
        return "jk" if words else "p"
    faces = [suit_first(word.removeprefix("JK=")) for word in words if word != "JK"]
    suits, ranks = ("".join(dict.fromkeys(face[at] for face in faces)) for at in (0, 1))
    if "JK" in words:
        return f"cdhsx-{ranks}(cdhsx)"
    named = [suit_first(word[3:]) for word in words if word.startswith("JK=")]
    return f"{suits}-{ranks}" + "".join(f"({face[len(ranks) > 1]})" for face in named)


def dat_log(games):
    def piles(hands):
        names = [["jo" if card == "JK" else suit_first(card) for card in hand] for hand in hands]
        return " ".join(" ".join(["{", *hand, "}"]) for hand in names)

    lines = ["player a b c d e"]
    for number, game in enumerate(games):
        lines += [
            "/* ",
            f"game {number} ",
            "score ",
            f"class {by_player(game['previous'] or list(range(5)), ' ')}",
            f"seat {by_player(game['seating'], ' ')}",
            f"dealt {piles(game['dealt'])}",
            f"changed {piles(game['gifts'].get(player, (0, []))[1] for player in range(5))}",
            f"original {piles(game['after'])}",
            "play " + " ".join(f"{dat_move(words)}[12]" for _, words, _ in game["turns"]),
            f"result {by_player(game['order'], ' ')}",
            "*/ ",
        ]
    return "\n".join(lines).lower() + "\n"


def server_cards(words, bare_joker="J3"):
    def card(word):
        if not word.startswith("JK="):
            return bare_joker if word == "JK" else suit_first(word)
        suit, rank = suit_first(word[3:])
        return JOKER_LETTERS[suit] + ("x" if rank in "+-" else rank)

    return "".join(map(card, words))


def server_log(games):
    lines = ["%-----%palyer_name% a b c d e", "%-----%RULE_11BACK% NO"]
    for number, game in enumerate(games):
        gifts = [f"{a}{b}{server_cards(cards)}EE" for a, (b, cards) in game["gifts"].items()]
        turns = [
            f"{player}{server_cards(words or refused, 'J3' if words[1:] else 'Kx')}EE:"
            + ("+" if words else "-")
            for player, words, refused in game["turns"]
        ]
        values = {
            "mibun": by_player(game["previous"], "") if game["previous"] else "22222",
            "seat": "".join(map(str, game["seating"])),
            "palyer_cards": " ".join(map(server_cards, game["dealt"])),
            "change_cards": " ".join(gifts) or "NULL",
            "play": " ".join(turns),
            "result": "".join(map(str, game["order"])),
        }
        lines += [f"%{number:05}%{key}% {value}" for key, value in values.items()]
    return "\n".join(lines) + "\n"


def server_log_of_2018(games):
    return re.sub(r".*%change_cards%.*\n|:[-+]", "", server_log(games))
