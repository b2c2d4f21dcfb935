import { useState } from 'react';
import { useLocation } from 'wouter';
import { Refusal } from '../frame/notices.tsx';
import { graphql } from '../server/graphql.ts';
import { newRequestId, useAction } from '../server/use-action.ts';
import type { Game } from '../table/game.ts';
import { toInvite } from '../table/invitation.tsx';
import { type Level, LevelButtons } from '../table/level-buttons.tsx';
import type { Terms } from '../table/mode.ts';
import { modes } from '../table/modes.ts';
import { CodeForm } from './code-form.tsx';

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

/** So that the settings are still there after a game. */
const chosen = new Map<Game['mode'], Terms>();

export function WaysToPlay({ mode }: Pick<Game, 'mode'>) {
  const { Settings, Solo, OwnWay, levels, playersFor, isDropIn } = modes[mode];
  const [terms, setTerms] = useState(chosen.get(mode) ?? {});
  const [, navigate] = useLocation();
  const { send, busy, refusal } = useAction();

  const botsOf = (level: Level) => Array<Level>((playersFor?.(terms) ?? 2) - 1).fill(level);

  async function create(company: Terms, onOpened?: (gameId: string) => void) {
    const input = { ...terms, ...company, mode, requestId: newRequestId() };
    const data = await send(CreateGame, { input });
    if (!data) return;
    onOpened?.(data.createGame.game.id);
    navigate(`/games/${data.createGame.game.id}`);
  }

  async function quickPlay() {
    const data = await send(QuickPlay, { input: { mode, requestId: newRequestId() } });
    if (data) navigate(`/games/${data.quickPlay.game.id}`);
  }

  return (
    <>
      {Settings && (
        <section className="card settings" aria-label="Settings">
          <Settings
            terms={terms}
            onChange={(next) => {
              chosen.set(mode, next);
              setTerms(next);
            }}
          />
        </section>
      )}
      <Refusal sentence={refusal} />
      <div className="ways">
        <section className="card">
          <h2>Play the computer</h2>
          <p className="quiet">{levels}</p>
          {Solo ? (
            <Solo busy={busy} create={create} />
          ) : (
            <LevelButtons
              disabled={busy}
              onPick={(level) => void create({ houseBots: botsOf(level) })}
            />
          )}
        </section>
        <section className="card">
          <h2>Play anyone</h2>
          <p className="quiet">
            {isDropIn ? 'Drop in on a running round' : 'Join whoever has waited longest'}, or{' '}
            {Settings
              ? `open ${isDropIn ? 'one' : 'a table'} with your settings.`
              : 'wait for the next player.'}
          </p>
          <div className="row">
            <button className="primary grow" disabled={busy} onClick={() => void quickPlay()}>
              Quick play
            </button>
            {Settings && (
              <button className="grow" disabled={busy} onClick={() => void create({})}>
                {isDropIn ? 'Open a round' : 'Open a table'}
              </button>
            )}
          </div>
        </section>
        <section className="card">
          <h2>Play a friend</h2>
          <button
            disabled={busy}
            onClick={() =>
              void create({ isPrivate: true }, (gameId) => {
                toInvite.set(gameId);
              })
            }
          >
            Invite a friend
          </button>
          <CodeForm />
        </section>
        {OwnWay && <OwnWay busy={busy} create={create} />}
      </div>
    </>
  );
}
