import { useMemo, useState } from 'react';
import { Client, fetchExchange } from 'urql';
import { useLocation } from 'wouter';
import { CreateGame, versusBots } from '../home/use-create-game.ts';
import { type Level, LevelButtons } from '../modes/level-buttons.tsx';
import { allModes, modeOf, modeOptions } from '../modes/registry.ts';
import { newRequestId, useAction } from '../server/index.ts';
import { Choice, Refusal } from '../ui/index.ts';

/** Opens a table as the bot, and goes to watch it. */
export function Challenge({ token }: { token: string }) {
  const [, navigate] = useLocation();
  const [mode, setMode] = useState(allModes()[0]?.name ?? '');
  const asBot = useMemo(() => {
    const headers = { authorization: `Bearer ${token}` };
    return new Client({ url: '/graphql', exchanges: [fetchExchange], fetchOptions: { headers } });
  }, [token]);
  const { send, busy, refusal } = useAction(asBot);

  async function challenge(level: Level) {
    const input = { ...versusBots(modeOf({ mode }), level, {}), mode, requestId: newRequestId() };
    const data = await send(CreateGame, { input });
    if (data) navigate(`/games/${data.createGame.game.id}`);
  }

  return (
    <section className="card challenge" aria-label="Another game">
      <h2>Another game</h2>
      <Choice legend="Game" isCompact options={modeOptions()} value={mode} onChange={setMode} />
      <LevelButtons
        title="Against a house bot"
        hint="Your bot must be running, and know this game, or it loses on time."
        offered={modeOf({ mode }).botLevels}
        disabled={busy}
        onPick={(level) => void challenge(level)}
      />
      <Refusal message={refusal} />
    </section>
  );
}
