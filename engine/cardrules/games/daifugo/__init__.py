"""Daifugō: docs/rules/daifugo.md and docs/rules/daifugo-house-rules.md.

Each question that a house rule can change is answered in one module:

    combinations   which cards make a play       plays         which plays a hand holds
    trick          what restricts a play         locks         what narrows a trick
    counters       what beats against the order  turns         whose turn it is
    effects        what a play sets off          effect_moves  which moves a play asks for
    places         who goes out, and where       fouls         which finishes do not count
    tax            who gives what to whom        deal          seats, dealing and the first lead

A new house rule is declared at the end of `house_options.OPTIONS`, read in `options.Rules`, and
answered in one of these.
"""
