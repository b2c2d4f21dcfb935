import { useState } from 'react';
import { Log } from '../../hud/index.ts';
import type { ScreenProps } from '../../modes/mode.ts';
import { isMyTurn } from '../../play/game.ts';
import { inputForTurn } from '../../play/use-turn-action.ts';
import { graphql } from '../../server/index.ts';
import { plural, useKey } from '../../ui/index.ts';
import { Battle } from '../battleship/battle/battle.tsx';
import { useFiring } from '../battleship/battle/use-firing.ts';
import type { Picking } from '../battleship/board/board.tsx';
import type { Point } from '../battleship/board/cells.ts';
import { sidesOf, type Update, type Waters } from '../battleship/fragments.ts';
import { useLanded } from '../battleship/shots/use-landed.ts';
import { LaidMine, RunArt } from './art.tsx';
import { cellOn, describeRun, isFutile, runThrough } from './run.ts';
import { useMines } from './use-mines.tsx';

const FireTorpedo = graphql(`
  mutation FireTorpedo($input: FireTorpedoInput!) {
    fireTorpedo(input: $input) {
      __typename
    }
  }
`);

interface Aiming {
  readonly isAcross: boolean;
  readonly pointed: Point | null;
  /** A pick holds the run in place, so that the pointer can go on to Fire. */
  readonly picked: Point | null;
}

export const noteOn = ({ shipsAfloat, torpedoes }: Waters) =>
  `${shipsAfloat} afloat, ${plural(torpedoes, 'torpedo', 'torpedoes')}`;

export function ZeeslagBattle({ game, events, log }: ScreenProps<Update>) {
  const { state, mine, theirs } = sidesOf(game);
  const { send, refusal, plainAim } = useFiring(game);
  const landed = useLanded({ game, events });
  const { shownGame, detail, minesIn, isUntold } = useMines(game, landed.events);
  const [chosen, setAiming] = useState<Aiming | null>(null);
  const stock = mine?.torpedoes ?? 0;
  const canLaunch = stock > 0 && isMyTurn(game);
  const aiming = canLaunch ? chosen : null;

  const runAt = (at: Point | null | undefined) =>
    aiming && at ? runThrough(at, aiming.isAcross, state.size) : null;
  const run = runAt(aiming?.picked ?? aiming?.pointed);
  const pointedRun = aiming?.picked ? runAt(aiming.pointed) : null;
  const change = (changes: Partial<Aiming>) => {
    setAiming((current) => current && { ...current, ...changes });
  };

  function toggle() {
    if (canLaunch) setAiming(aiming ? null : { isAcross: true, pointed: null, picked: null });
  }
  function turn() {
    change({ isAcross: !aiming?.isAcross });
  }
  async function launch() {
    if (!run) return;
    const input = inputForTurn(game, { through: cellOn(run), direction: run.direction });
    if (await send(FireTorpedo, input)) setAiming(null);
  }
  useKey('trf', (key) => {
    if (key === 't') toggle();
    else if (key === 'r') turn();
    else void launch();
  });

  const torpedoAim: Picking = {
    takesFocus: true,
    canPick: () => true,
    onPick: (picked) => {
      change({ picked, pointed: null });
    },
    onPoint: (pointed) => {
      change({ pointed });
    },
  };

  const told = landed.game === game ? shownGame : landed.game;
  const extras = (waters: Waters) => ({
    note: noteOn(told.state.boards.find(({ seat }) => seat === waters.seat) ?? waters),
    overlay: (
      <>
        {minesIn(waters.seat)}
        {waters.seat === theirs?.seat && (
          <>
            {state.phase === 'PLACING' &&
              mine?.mines.map((cell) => <LaidMine key={cell} cell={cell} />)}
            {pointedRun && <RunArt run={pointedRun} size={state.size} className="faint" />}
            {run && <RunArt run={run} size={state.size} className="set" />}
          </>
        )}
      </>
    ),
  });

  const advice = !run
    ? 'Pick a line, near the edge that it starts from.'
    : isFutile(run, theirs?.rows ?? [])
      ? 'Every square of this line was fired at. A torpedo here hits nothing.'
      : aiming?.picked
        ? `Fire sends it along ${describeRun(run)}.`
        : `Pick here to aim along ${describeRun(run)}.`;
  const logged = log.filter(({ version }) => version <= told.version && !isUntold(version));
  return (
    <>
      <Battle
        game={shownGame}
        events={events}
        landed={landed}
        aim={aiming ? torpedoAim : plainAim}
        refusal={refusal}
        detail={aiming ? advice : detail}
        isAdvice={aiming !== null}
        extras={extras}
      >
        {mine && !told.result && (stock > 0 || state.torpedoesPerLoss > 0) && (
          <div className="toolbar">
            <button aria-pressed={aiming !== null} disabled={!canLaunch} onClick={toggle}>
              Torpedo × {stock} <kbd aria-hidden>T</kbd>
            </button>
            <button disabled={!aiming} onClick={turn}>
              {aiming?.isAcross === false ? '↕ Columns' : '↔ Rows'} <kbd aria-hidden>R</kbd>
            </button>
            <button className="primary" disabled={!aiming?.picked} onClick={() => void launch()}>
              Fire <kbd aria-hidden>F</kbd>
            </button>
          </div>
        )}
      </Battle>
      <Log title="Mines and shots" entries={logged} />
    </>
  );
}
