from cardrules_conformance.games.daifugo.uecda import LogReport, read_log

__all__ = ["LogReport", "read_log"]
