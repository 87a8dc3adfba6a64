"""The numbers by which a move is judged. scripts/fit_daifugo.py fits them, and writes them here."""

from typing import Final


class Weights:
    def __init__(self) -> None:
        # A group's burden is one of these, and the share of the unseen cards that are stronger.
        self.single = 0.33
        self.pair = -0.015
        self.larger_set = -0.05
        self.sequence = 0.426
        self.weakness_of_a_sequence = 0.821
        self.joker = -0.851
        self.wild_joker = -1.564
        # What a group is worth if it is sure to take a trick.
        self.sure_single = 0.344
        self.sure_pair = -0.005
        self.cut = 0.292
        # How much each unseen play that would beat a group counts against its taking the trick.
        self.threat_of_a_single = 0.489
        self.threat_of_a_set = 0.798
        self.threat_of_a_sequence = -0.018
        self.threat_of_a_joker = -0.024
        # What weakness adds to a burden beyond that: its square, and in a set.
        self.weakness_squared = -0.062
        self.weakness_of_a_pair = -0.042
        self.weakness_of_a_larger_set = -0.001
        self.sure_larger_set = -0.036
        self.sure_sequence = 0.042
        # How far a threat goes away if its holders have passed, or if a lock may bar its suit.
        self.safe_from_passers = 0.256
        self.safe_by_suit = 0.166
        # The hand that is left. Its heaviest group matters less, as it can be played last.
        self.heaviest_excused = 0.288
        self.clear_run = 0.823
        self.tricks_a_group = 0.21
        # The same two again, if the play takes the trick.
        self.clear_run_from_the_lead = 2.304
        self.tricks_a_group_from_the_lead = 0.719
        # Following, beside passing.
        self.following_a_single = 0.165
        self.following_more = -0.218
        self.stopping_a_last_card = 0.286
        # Leading.
        self.winning_it_back = 0.08
        self.leading_weakness = -0.189
        self.a_card_against_a_last_card = 0.128
        self.letting_a_rival_out = -0.076
        self.leading_a_card = 0.021
        self.leading_a_single = -0.173
        self.leading_to_win = 0.014
        # Following again: by what is played, and by how the deal stands.
        self.following_weakness = 0.089
        self.following_to_win = -0.034
        self.following_late = 0.059
        self.following_near_the_end = -0.146
        self.following_oneself = -0.004
        self.following_one_who_is_out = 0.01
        self.following_in_a_crowd = 0.063
        self.following_in_suit = 0.088
        # Any play: what the lead is worth to the hand that is left, and a revolution in itself.
        self.heaviest_from_the_lead = 0.001
        self.few_groups_from_the_lead = 0.072
        self.revolution = -0.072
        # Any hand that is left: few groups, and the burden beyond what its tricks can shed.
        self.few_groups = 0.056
        self.burden_left_over = -0.284


FITTED: Final = Weights()
