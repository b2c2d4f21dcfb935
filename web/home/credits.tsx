import { Link } from 'wouter';
import { Panel } from '../page/notices.tsx';

const LIBRARIES = [
  [
    'MIT',
    'React, urql, gql.tada, GraphQL.js, graphql-ws, GraphQL Yoga, GraphiQL, better-sqlite3, ws, OpenSkill, markdown-to-jsx, noble-hashes and Vite',
  ],
  ['ISC', 'Pothos'],
  ['Apache 2.0', 'Drizzle and TypeScript'],
  ['Unlicense', 'wouter'],
] as const;

export const Credits = ({ games }: { games: string }) => (
  <Panel title="Credits">
    <h2>The games</h2>
    <p className="quiet">{games}</p>
    <h2>Pictures and sound</h2>
    <p className="quiet">
      All were made for Wardroom, in code. Your browser draws each ship and plays each note, with no
      recordings.
    </p>
    <h2>Built with</h2>
    <p className="quiet">These among others, with thanks to the people who make them.</p>
    <dl className="libraries">
      {LIBRARIES.map(([license, names]) => (
        <div key={license}>
          <dt>{license}</dt>
          <dd>{names}</dd>
        </div>
      ))}
    </dl>
    <Link href="/" className="button primary">
      Menu
    </Link>
  </Panel>
);
