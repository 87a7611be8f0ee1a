"""Records the reply to each of the page's requests."""

import json
import subprocess
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

VARIATION = "123=132=213=231 adjacent"

QUESTIONS: list[Json] = [
    {"ask": "menu"},
    {"ask": "deal", "cards": 7, "pick": "winnable", "seed": "2012"},
    {"ask": "deal", "cards": 5, "pick": "any", "seed": "3"},
    {"ask": "deal", "cards": 9, "pick": "hard", "seed": "1"},
    {"ask": "deal", "cards": 6, "pick": "winnable", "seed": "1", "rule": VARIATION},
    {"ask": "daily", "date": "2012-03-29"},
    {"ask": "grade", "hand": "314652"},
    {"ask": "grade", "hand": "21345"},
    {"ask": "link", "link": "hands=314652.321&hints=off&v=1"},
    {"ask": "hint", "hand": [3, 1, 4, 6, 5, 2]},
    {"ask": "hint", "hand": [2, 1, 3, 4, 5]},
    {"ask": "bet", "hand": "124365"},
    {"ask": "odds"},
    {"ask": "map"},
    {"ask": "pars", "cards": 5},
    {"ask": "pars", "cards": 10},
    {"ask": "classes", "rule": "knuth"},
    {"ask": "worksheet", "cards": 5, "count": 2, "seed": "1", "hands": "", "hints": False},
    {"ask": "worksheet", "cards": 5, "count": 2, "seed": "1", "hands": "321 # easy\n\n21345", "hints": True},
    {"ask": "islands"},
    {"ask": "grade", "hand": "3 1 1"},
    {"ask": "deal", "cards": 14, "pick": "any", "seed": "1"},
    {"ask": "play", "game": None, "action": "look"},
    {"ask": "nothing"},
]

# The actions of each game are taken in turn, each on the saved game that the one before gave.
GAMES: dict[str, list[object]] = {
    "seesaw": [
        {"deal": {"hand": [3, 1, 4, 6, 5, 2], "daily": "2012-03-29"}},
        {"carry": {"from": 3, "to": 6}},
        {"carry": {"from": 1, "to": 3}},
        {"carry": {"from": 1, "to": 4}},
        "count_hint",
        "undo",
        "redo",
        "look",
        "restart",
        {"take_up": [1, 4, 3, 2, 5]},
        {"choose": [5, 4, 3, 2, 1]},
        {"deal": {"hand": [3, 2, 1], "daily": None}},
        {"carry": {"from": 3, "to": 1}},
    ],
    VARIATION: [
        {"deal": {"hand": [1, 3, 2, 4, 5], "daily": None}},
        {"carry": {"from": 3, "to": 2}},
        {"carry": {"from": 1, "to": 5}},
    ],
}


def record(binary: Path) -> Iterator[Json]:
    """Each request with its reply, from a server on loopback."""
    command: list[str | Path] = [binary, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        address = server.stdout.readline().strip()
        try:
            yield from exchanges(address)
        finally:
            server.kill()


def exchanges(address: str) -> Iterator[Json]:
    for question in QUESTIONS:
        yield ask(address, question)
    for rule, actions in GAMES.items():
        game = None
        for action in actions:
            exchange = ask(address, {"ask": "play", "rule": rule, "game": game, "action": action})
            yield exchange
            table = exchange["reply"]["ok"]
            game = table["game"]
            if table["swing"]:
                yield ask(address, {"ask": "review", "game": game})
                yield ask(address, {"ask": "advice", "game": game})


def ask(address: str, request: Json) -> Json:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"{address}request", json.dumps(request).encode()) as response:
        return {"request": request, "reply": json.load(response)}
