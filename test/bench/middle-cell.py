# The strategy of release 0.1.0's Python starter, by the line protocol: the middle one of the open cells.
import json, sys
for line in sys.stdin:
    print(len(json.loads(line)["legalMoves"]) // 2, flush=True)
