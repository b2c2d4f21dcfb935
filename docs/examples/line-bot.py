"""Reads a turn as a line of JSON, and prints the index of its move. It needs no library.

    wardroom arena --mode battleship --games 1000 "stdio:python3 line-bot.py" medium
    wardroom bot --url URL --mode battleship --run "python3 line-bot.py"

Each strategy gives every legal move a score, and the best is played. Write to standard error to
see what it was thinking: `wardroom replay` shows that beside the move.
"""

import json
import sys
from collections import deque


def battleship(view, moves):
    """Counts the ways in which the ships afloat could cover each cell."""
    if view["phase"] == "PLACING":
        return [0]  # The one legal move is a random layout.
    size, board = view["size"], view["enemyBoard"]
    cells = "".join(board["rows"])
    sunk = {ship["name"] for ship in board["ships"] if ship["sunk"]}
    ways = [0] * len(cells)
    for length in (len(each["shape"]) for each in view["shipClasses"] if each["name"] not in sunk):
        for line in range(size):
            for offset in range(size - length + 1):
                for start, step in ((line * size + offset, 1), (offset * size + line, size)):
                    marks = cells[start : start + length * step : step]
                    if "o" not in marks and "#" not in marks:
                        weight = 50 ** marks.count("X")  # A ship that explains hits is far likelier.
                        for cell in range(start, start + length * step, step):
                            ways[cell] += weight
    targets = (move["input"]["target"] for move in moves)
    return [ways[(ord(target[0]) - ord("A")) * size + int(target[1:]) - 1] for target in targets]


def ludo(view, moves):
    """Captures if it can, then brings a piece out, and else moves the one that is furthest along the ring."""
    if view["dice"] is None:
        return [0]  # The one legal move is to roll.

    def score(move):
        if move["captures"]:
            return 200
        if move["fromStep"] == 0:
            return 100
        return move["toStep"] if move["fromStep"] < 36 else 0  # From step 36 on, a piece is safe.

    return [score(move) for move in view["moves"]]


STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
SIDE = 8  # Of the squares that it draws.


def territory(view, moves):
    """Leaves its land, turns left around a square, and runs home early if anyone comes near."""
    me, size = view["me"], view["size"]

    def own(runs):
        return {(run["x"] + n, run["y"]) for run in runs if run["seat"] == me["seat"] for n in range(run["length"])}

    land, trail = own(view["land"]), own(view["trails"])

    def distance(start, is_goal):
        """The steps to the nearest such cell, around the walls and the trail; None without a way."""
        queue, seen = deque([(start, 0)]), {(me["x"], me["y"]), *trail}
        while queue:
            (x, y), steps = queue.popleft()
            if (x, y) in seen or not (0 <= x < size and 0 <= y < size):
                continue
            if is_goal((x, y)):
                return steps
            seen.add((x, y))
            queue.extend(((x + dx, y + dy), steps + 1) for dx, dy in STEPS.values())
        return None

    others = [runner for runner in view["runners"] if runner["seat"] != me["seat"]]
    threat = min((abs(x - other["x"]) + abs(y - other["y"]) for x, y in trail for other in others), default=size)

    def score(move, is_planned):
        dx, dy = STEPS[move["input"]["direction"]]
        cell = (me["x"] + dx, me["y"] + dy)
        home = distance(cell, lambda each: each in land)
        if home is None:
            return -2 * size * size
        if not trail:
            return -(distance(cell, lambda each: each not in land) or 0)
        return 1 if is_planned and len(trail) < 3 * SIDE and threat > home + 3 else -home

    planned = 1 if len(trail) % SIDE == 0 else 0  # The moves are straight on, left and right.
    return [score(move, index == planned) for index, move in enumerate(moves)]


STRATEGIES = {"BATTLESHIP": battleship, "LUDO": ludo, "TERRITORY": territory}

for line in sys.stdin:
    turn = json.loads(line)
    strategy = STRATEGIES.get(turn["mode"])
    # In any other game it makes the first legal move.
    scores = strategy(turn["view"], turn["legalMoves"]) if strategy else [0]
    print(scores.index(max(scores)), flush=True)
