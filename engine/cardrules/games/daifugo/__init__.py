"""Daifugō: docs/rules/daifugo.md.

Each question that a house rule can change is answered in one module:

    combinations   which cards make a play       plays    which plays a hand holds
    trick          what restricts a play         effects  what a play sets off
    turns          whose turn it is              places   who goes out, and in which place
    tax            who gives what to whom        deal     seats, dealing and the first lead
"""
