# Plays Battleship on Wardroom. It needs: pip install "gql[websockets]>=4"
# With EASY, MEDIUM or HARD as its argument, it first challenges that house bot.
import asyncio, os, sys, urllib.parse
from gql import Client, GraphQLRequest
from gql.transport.exceptions import TransportClosed, TransportConnectionFailed, TransportQueryError
from gql.transport.websockets import WebsocketsTransport

def choose_target(rows, legal_targets):
    """Your strategy. In rows, . is unknown, o a miss, X a hit and # a sunk ship."""
    return legal_targets[len(legal_targets) // 2]

URL, TOKEN = os.environ.get("WARDROOM_URL", "http://127.0.0.1:4000"), os.environ["WARDROOM_TOKEN"]
TURNS = "subscription { myTurns { expects game { id state { ... on BattleshipState { enemyBoard { rows } legalTargets } } } } }"

async def call(session, name, kind, **fields):
    query = f"mutation ($input: {kind}!) {{ {name}(input: $input) {{ __typename }} }}"
    try:
        await session.execute(GraphQLRequest(query, variable_values={"input": fields}))
    except TransportQueryError as refusal:
        print(refusal.errors[0]["message"], file=sys.stderr)

async def play(session):
    if sys.argv[1:]:
        await call(session, "createGame", "CreateGameInput", mode="BATTLESHIP", houseBots=[sys.argv.pop().upper()])
    async for news in session.subscribe(GraphQLRequest(TURNS)):
        expects, game = news["myTurns"]["expects"], news["myTurns"]["game"]
        if expects == "PLACE_SHIPS":
            print("Playing", urllib.parse.urljoin(URL, "/games/" + game["id"]), flush=True)
            await call(session, "placeShips", "PlaceShipsInput", gameId=game["id"], random=True)
        elif expects == "FIRE":
            target = choose_target(game["state"]["enemyBoard"]["rows"], game["state"]["legalTargets"])
            await call(session, "fire", "FireInput", gameId=game["id"], target=target)

async def main():
    while True:  # After a lost connection, the turns that wait come again.
        socket = WebsocketsTransport(URL.replace("http", "ws", 1), init_payload={"authorization": TOKEN})
        try:
            async with Client(transport=socket, fetch_schema_from_transport=True) as session:
                await play(session)
        except (TransportClosed, TransportConnectionFailed, OSError, asyncio.TimeoutError):
            print("No connection to", URL, file=sys.stderr)
        await asyncio.sleep(1)

asyncio.run(main())
