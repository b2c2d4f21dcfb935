import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { leaderboardPath, modeOf } from '../modes/registry.ts';
import { graphql } from '../server/index.ts';
import { plural } from '../ui/index.ts';
import './ratings.css';

export const RatingFields = graphql(`
  fragment RatingFields on Rating {
    mode
    rating
    deviation
    isProvisional
    gamesToEstablish
    games
    wins
  }
`);

type Rating = ResultOf<typeof RatingFields>;

interface Row extends Rating {
  readonly key: string;
  readonly label: ReactNode;
  readonly isOwn?: boolean;
}

interface Props {
  /** The heading of the first column. */
  heading: string;
  rows: readonly Row[];
  /** Leaves out the games and the wins. */
  isBrief?: boolean;
}

export const RatingTable = ({ heading, rows, isBrief = false }: Props) => (
  <table className={isBrief ? 'ratings brief' : 'ratings'}>
    <thead>
      <tr>
        {[heading, 'Rating', ...(isBrief ? [] : ['Games', 'Wins'])].map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(({ key, label, isOwn, rating, deviation, isProvisional, games, wins }) => (
        <tr key={key} aria-current={isOwn}>
          <th scope="row">{label}</th>
          <td>
            {rating}
            {isProvisional && <small className="quiet"> ±{deviation}</small>}
          </td>
          {!isBrief &&
            [games, wins].map((count, column) => (
              <td key={column}>{count.toLocaleString('en')}</td>
            ))}
        </tr>
      ))}
    </tbody>
  </table>
);

export const OwnRatings = ({ ratings, empty }: { ratings: readonly Rating[]; empty: string }) => (
  <section className="card" aria-label="Ratings">
    <h2>Ratings</h2>
    {ratings.length === 0 ? (
      <p className="quiet">{empty}</p>
    ) : (
      <RatingTable
        heading="Game"
        rows={ratings.map((each) => ({
          ...each,
          key: each.mode,
          label: (
            <>
              <Link href={leaderboardPath(each.mode)}>{modeOf(each).title}</Link>
              {each.isProvisional && (
                <small className="quiet provisional">
                  {' '}
                  Provisional, {plural(each.gamesToEstablish, 'game')} to go
                </small>
              )}
            </>
          ),
        }))}
      />
    )}
  </section>
);
