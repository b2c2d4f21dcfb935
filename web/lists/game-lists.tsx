import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Mode } from '../modes/mode.ts';
import { graphql, messageOf } from '../server/index.ts';
import { useLive } from '../server/use-live.ts';
import { Refusal, useHistoryValue } from '../ui/index.ts';
import { GameItem, ListedGame } from './game-item.tsx';
import type { OwnGame } from './use-own-games.ts';

const PublicGames = graphql(
  `
    subscription PublicGames($list: GameList!, $mode: GameMode!, $first: Int!) {
      gamesUpdated(list: $list, mode: $mode, first: $first) {
        ...ListedGame
      }
    }
  `,
  [ListedGame],
);

/** How many games are shown, at first and after each request for more. One more is asked for. */
const FEWEST = 10;
const SIZES = [FEWEST, 30, 99];

export const OwnGames = ({ games }: { games: readonly OwnGame[] }) =>
  games.length > 0 && (
    <section className="card" aria-label="Your games">
      <h2>Your games</h2>
      <ul>
        {games.map(({ game, isDue }) => (
          <GameItem
            key={game.id}
            game={game}
            label={isDue ? 'Your turn' : 'Resume'}
            isMarked={isDue}
          />
        ))}
      </ul>
    </section>
  );

interface Props {
  mode: Mode;
  /** These are left out. */
  own: readonly OwnGame[];
}

interface ListProps extends Props {
  list: 'JOINABLE' | 'RUNNING';
  title: string;
  label: string;
  empty: string;
  children?: ReactNode;
}

function PublicList({ mode, own, list, title, label, empty, children }: ListProps) {
  const [size, setSize] = useHistoryValue(list, FEWEST);
  const { data, error } = useLive(PublicGames, { list, mode: mode.name, first: size + 1 });
  const listed = data?.gamesUpdated ?? [];
  const games = listed.slice(0, size).filter(({ id }) => !own.some(({ game }) => game.id === id));
  const nextSize = listed.length > size ? SIZES.find((each) => each > size) : undefined;
  return (
    <section className="card" aria-label={title}>
      <h2>{title}</h2>
      <Refusal message={error ? messageOf(error) : null} />
      {data && games.length === 0 && <p className="quiet">{empty}</p>}
      {games.length > 0 && (
        <ul>
          {games.map((game) => (
            <GameItem key={game.id} game={game} label={label} />
          ))}
        </ul>
      )}
      {nextSize && (
        <button
          onClick={() => {
            setSize(nextSize);
          }}
        >
          Show more
        </button>
      )}
      {children}
    </section>
  );
}

export const OtherGames = (props: Props) => (
  <>
    <PublicList
      {...props}
      list="JOINABLE"
      title="Open tables"
      label="Join"
      empty={`No table of ${props.mode.title} is open right now.`}
    />
    <PublicList
      {...props}
      list="RUNNING"
      title="Watch"
      label="Watch"
      empty={`Nobody else is playing ${props.mode.title}.`}
    >
      <Link href="/finished" className="more">
        Finished games
      </Link>
    </PublicList>
  </>
);
