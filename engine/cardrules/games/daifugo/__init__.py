"""Daifugō: docs/rules/daifugo.md and docs/rules/daifugo-house-rules.md.

The modules here are the basic game. Each house rule, or close family, is one module in `house/`,
and changes the game through the hooks of `house_rule.HouseRule`.

    ranks, faces   the arithmetic of cards       combinations  which cards make a play
    plays          which plays a hand holds      trick         which of them may be played now
    turns          whose turn it is              effects       what a play's cards set off
    places         who goes out, and where       tax           who gives what to whom
    deal           seats, dealing, the score     play          what a move does
    legality       which moves are legal         passive       the move that does least
    facts          what a screen is told         listing       what a newcomer is told
"""
