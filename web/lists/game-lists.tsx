import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { GameItem } from './game-item.tsx';
import type { Lists } from './use-lists.ts';

interface Props {
  title: string;
  empty?: string;
  footer?: ReactNode;
  children: ReactNode[];
}

const List = ({ title, empty, footer, children }: Props) => (
  <section className="card" aria-label={title}>
    <h2>{title}</h2>
    {children.length === 0 ? <p className="quiet">{empty}</p> : <ul>{children}</ul>}
    {footer}
  </section>
);

export const OwnGames = ({ lists: { mine, dueIds } }: { lists: Lists }) =>
  mine.length > 0 && (
    <List title="Your games">
      {mine.map((game) => {
        const isDue = dueIds.includes(game.id);
        const label = isDue ? 'Your turn' : 'Resume';
        return <GameItem key={game.id} game={game} label={label} isMarked={isDue} />;
      })}
    </List>
  );

export const OtherGames = ({ lists: { open, live } }: { lists: Lists }) => (
  <>
    <List title="Open tables" empty="There is none to join right now.">
      {open.map((game) => (
        <GameItem key={game.id} game={game} label="Join" />
      ))}
    </List>
    <List
      title="Watch"
      empty="No other games are being played."
      footer={
        <Link href="/finished" className="more">
          Finished games
        </Link>
      }
    >
      {live.map((game) => (
        <GameItem key={game.id} game={game} label="Watch" />
      ))}
    </List>
  </>
);
