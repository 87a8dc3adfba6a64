"""Ways in which real engines differ from ours. Each turns a right answer into the engine's own."""


def is_joker_sequence(words):
    return any("JK=" in word for word in words) and len({word[-1] for word in words}) == 1


def forbidding(is_forbidden):
    def change(question, answer):
        if question["ask"] == "legal" and "legal" in answer:
            return answer | {"legal": [move for move in answer["legal"] if not is_forbidden(move)]}
        if "move" in question and is_forbidden(question["move"]):
            if question["ask"] != "validate":
                return {"refused": "not at this table"}
            return {"legal": False} if answer.get("legal") else answer
        return answer

    return change


def without_moves(*moves):
    return forbidding(moves.__contains__)


def no_jokers_in_sequences(question, answer):
    if is_joker_sequence(question.get("position", {}).get("trick", {}).get("cards", [])):
        return {"refused": "that is no play"}
    change = forbidding(
        lambda move: move.startswith("play") and is_joker_sequence(move.split()[1:])
    )
    return change(question, answer)
