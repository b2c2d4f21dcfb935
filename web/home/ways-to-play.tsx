import type { VariablesOf } from 'gql.tada';
import { useLocation } from 'wouter';
import { Refusal } from '../frame/notices.tsx';
import { graphql } from '../server/graphql.ts';
import { newRequestId, useAction } from '../server/use-action.ts';
import { LevelButtons } from '../table/level-buttons.tsx';
import { CodeForm } from './join.tsx';

const CreateGame = graphql(`
  mutation CreateGame($input: CreateGameInput!) {
    createGame(input: $input) {
      game {
        id
      }
    }
  }
`);

const QuickPlay = graphql(`
  mutation QuickPlay($input: QuickPlayInput!) {
    quickPlay(input: $input) {
      game {
        id
      }
    }
  }
`);

type Terms = VariablesOf<typeof CreateGame>['input'];

export function WaysToPlay({ mode }: Pick<Terms, 'mode'>) {
  const [, navigate] = useLocation();
  const { send, busy, refusal } = useAction();

  async function create(terms: Omit<Terms, 'mode'>) {
    const data = await send(CreateGame, { input: { ...terms, mode, requestId: newRequestId() } });
    if (data) navigate(`/games/${data.createGame.game.id}`);
  }

  async function quickPlay() {
    const data = await send(QuickPlay, { input: { mode, requestId: newRequestId() } });
    if (data) navigate(`/games/${data.quickPlay.game.id}`);
  }

  return (
    <>
      <Refusal sentence={refusal} />
      <div className="ways">
        <section className="card">
          <h2>Play the computer</h2>
          <p className="quiet">Easy guesses, Medium hunts, and Hard works out the odds.</p>
          <LevelButtons disabled={busy} onPick={(level) => void create({ houseBots: [level] })} />
        </section>
        <section className="card">
          <h2>Play anyone</h2>
          <p className="quiet">Join whoever has waited longest, or wait for the next player.</p>
          <button className="primary" disabled={busy} onClick={() => void quickPlay()}>
            Quick play
          </button>
        </section>
        <section className="card">
          <h2>Play a friend</h2>
          <button disabled={busy} onClick={() => void create({ isPrivate: true })}>
            Invite a friend
          </button>
          <CodeForm />
        </section>
      </div>
    </>
  );
}
