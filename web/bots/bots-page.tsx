import { useState } from 'react';
import { useQuery } from 'urql';
import { Link, useLocation } from 'wouter';
import { Page } from '../page/page.tsx';
import { graphql } from '../server/index.ts';
import { Field, Form, plural, Refusal } from '../ui/index.ts';
import './bots.css';
import { useBotToken } from './tokens.ts';

const OwnBots = graphql(`
  query OwnBots {
    me {
      bots {
        id
        username
        ratings {
          games
        }
      }
    }
  }
`);

const normalized = (name: string) => name.normalize('NFKC').trim().toLowerCase();

export default function BotsPage() {
  const [, navigate] = useLocation();
  const [name, setName] = useState('');
  const [{ data }] = useQuery({ query: OwnBots });
  const { issue, busy, refusal } = useBotToken();
  const bots = data?.me?.bots ?? [];

  /** An existing bot is only opened: creating it again would revoke its token. */
  async function make() {
    const known = bots.find(({ username }) => normalized(username) === normalized(name));
    const id = known?.id ?? (await issue(name));
    if (id !== undefined) navigate(`/bots/${id}`);
  }

  return (
    <Page title="Your bots">
      <section className="card narrow">
        <h1>Make a bot</h1>
        <p className="quiet">
          A bot is a program of yours that plays here and earns a rating. It runs on your own
          computer. Name it, and you get a short one in Python or TypeScript to start from.
        </p>
        <Form onSubmit={make}>
          <Field
            label="The bot’s name"
            value={name}
            onChange={setName}
            autoComplete="off"
            dir="auto"
            required
          />
          <Refusal message={refusal} />
          <button className="primary" disabled={busy}>
            Make the bot
          </button>
        </Form>
        <p>
          Or <Link href="/players">challenge a bot that is online</Link>.
        </p>
      </section>
      {bots.length > 0 && (
        <section className="card narrow follows" aria-label="Your bots">
          <h2>Your bots</h2>
          <ul>
            {bots.map(({ id, username, ratings }) => (
              <li key={id}>
                <Link href={`/bots/${id}`} className="entry">
                  <bdi>{username}</bdi>
                  <span className="deed">
                    {plural(
                      ratings.reduce((sum, { games }) => sum + games, 0),
                      'rated game',
                    )}
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}
