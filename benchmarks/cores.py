"""Keeping what is measured on one core, and what loads it on another."""

import os


def on_core(index: int) -> list[str]:
    """The start of a command that runs on one of this process's cores only."""
    return ["taskset", "--cpu-list", str(sorted(os.sched_getaffinity(0))[index])]
