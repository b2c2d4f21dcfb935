import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Entry } from './game-item.tsx';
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
        const deed = isDue ? 'Your turn' : 'Resume';
        return <Entry key={game.id} game={game} deed={deed} isMarked={isDue} />;
      })}
    </List>
  );

export const OtherGames = ({ lists: { open, live } }: { lists: Lists }) => (
  <>
    <List title="Open tables" empty="There is none to join right now.">
      {open.map((game) => (
        <Entry key={game.id} game={game} deed="Join" />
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
        <Entry key={game.id} game={game} deed="Watch" />
      ))}
    </List>
  </>
);
