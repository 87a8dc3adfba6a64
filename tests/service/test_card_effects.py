"""A Daifugō table's own rules, through the service."""

ENTRY = {"rank": "3", "count": 2, "effect": "cut", "name": "3切り"}
RULES = {"daifugo": {"cardEffects": [ENTRY], "leaversDropOut": True}}
HANDS = [{"cards": cards.split()} for cards in ("3S 3H 9C", "5D 5C", "6D 6C")]
TABLE = {"game": "daifugo", "rules": RULES, "position": {"daifugo": {"hands": HANDS}}}


def test_an_entry_is_played_explained_and_given_back(client):
    state = client.call("NewGame", **TABLE)["state"]
    moved = client.call("ApplyMove", state=state, move={"notation": "play 3S 3H"}, explain=True)
    cut = moved["events"][1]
    assert cut["daifugo"] == {"trickCut": {"player": 0, "option": "card_effects"}}
    assert cut["text"].startswith("3切り: ")
    view = client.call("GetView", state=moved["state"], explain=True)
    assert view["rules"]["daifugo"]["cardEffects"] == [ENTRY]
    [own] = view["position"]["facts"]["daifugo"]["ownRules"]
    assert own["text"] == "A set of 2 of the rank 3: the trick clears, and the player leads."


def test_a_record_has_its_entries_and_its_leavers(client):
    record = {"version": 2, **TABLE, "moves": ["play 3S 3H", "0: resign"]}
    state = client.call("Replay", record=record)["state"]
    position = client.call("GetView", state=state)["position"]["daifugo"]
    assert (position["turn"], position["leavers"]) == (1, {"players": [0], "places": [2]})


def test_the_listing_describes_the_effects(client):
    [listed] = [game for game in client.call("ListGames")["games"] if game["id"] == "daifugo"]
    assert listed["cardEffects"]["maxEntries"] == 16
    assert listed["cardEffects"]["effects"][-1]["needs"] == ["foul_finish"]
