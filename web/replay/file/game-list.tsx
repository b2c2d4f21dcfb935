import { Link } from 'wouter';
import { addedModes, modeOf } from '../../modes/registry.ts';
import { ErrorPage, Loading } from '../../page/notices.tsx';
import { Page } from '../../page/page.tsx';
import { Observable, useObservable } from '../../state.ts';
import { Names, plural, Select, useHistoryValue } from '../../ui/index.ts';
import { useJson } from './use-json.ts';

interface ListedGame {
  line: number;
  mode: string;
  players: { seat: number; name: string }[];
  result: { reason: string; winner: number | null; isDraw: boolean };
}

interface Listing {
  name: string;
  games: ListedGame[];
  faults: string[];
}

const PAGE = 100;

/** It is kept while a game is on show. */
const chosenLoser = new Observable<string | null>(null);

const losersOf = ({ players, result }: ListedGame) =>
  result.isDraw ? [] : players.filter(({ seat }) => seat !== result.winner).map(({ name }) => name);

function Row({ game: { line, mode, players, result } }: { game: ListedGame }) {
  const winner = players.find(({ seat }) => seat === result.winner);
  const how = result.reason.toLowerCase().replaceAll('_', ' ');
  return (
    <tr>
      <th scope="row">
        {result.reason === 'FORFEITED' ? (
          line
        ) : (
          <Link href={`/${line}`} aria-label={`Replay line ${line}`}>
            {line}
          </Link>
        )}
      </th>
      <td>
        <Names of={players.map(({ name }) => ({ username: name }))} />{' '}
        <span className="quiet">in {modeOf({ mode }).title}</span>
      </td>
      <td>
        {winner && <bdi>{winner.name}</bdi>}
        {winner ? ' won' : result.isDraw ? 'A draw' : 'Nobody won'}
        {result.reason !== 'PLAYED_OUT' && <span className="quiet"> ({how})</span>}
      </td>
    </tr>
  );
}

export function GameList() {
  useObservable(addedModes());
  const { answer } = useJson<Listing>('games');
  const loser = useObservable(chosenLoser);
  const [count, setCount] = useHistoryValue('games', PAGE);
  if (!answer) return <Loading />;
  if (!answer.data) return <ErrorPage title="The file cannot be shown">{answer.error}</ErrorPage>;

  const { name, games, faults } = answer.data;
  const losers = [...new Set(games.flatMap(losersOf))].sort();
  const chosen = games.filter((game) => loser === null || losersOf(game).includes(loser));
  return (
    <Page title={name}>
      <section className="card file-games">
        <h1>{name}</h1>
        {faults.length > 0 && (
          <p className="refusal">
            {plural(faults.length, 'line')} cannot be shown. {faults[0]}
          </p>
        )}
        <Select
          label="Show"
          options={['All games', ...losers.map((each) => `Lost by ${each}`)]}
          index={loser === null ? 0 : losers.indexOf(loser) + 1}
          onChange={(index) => {
            chosenLoser.set(losers[index - 1] ?? null);
          }}
        />
        <table>
          <caption>{plural(chosen.length, 'game')}</caption>
          <thead>
            <tr>
              <th scope="col">Line</th>
              <th scope="col">Players, by seat</th>
              <th scope="col">Result</th>
            </tr>
          </thead>
          <tbody>
            {chosen.slice(0, count).map((game) => (
              <Row key={game.line} game={game} />
            ))}
          </tbody>
        </table>
        {chosen.length > count && (
          <button
            onClick={() => {
              setCount(count * 2);
            }}
          >
            Show more
          </button>
        )}
      </section>
    </Page>
  );
}
