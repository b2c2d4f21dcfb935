import type { ReactNode } from 'react';
import { Name } from '../frame/name.tsx';
import { Refusal } from '../frame/notices.tsx';
import { graphql } from '../server/graphql.ts';
import { newRequestId, useAction } from '../server/use-action.ts';
import { Banner } from '../table/banner.tsx';
import { Countdown } from '../table/countdown.tsx';
import { type Game, nameIn, type Update } from '../table/game.ts';
import { Outcome } from '../table/outcome.tsx';
import type { Shot } from './fragments.ts';
import { Side } from './side.tsx';

const Fire = graphql(`
  mutation Fire($input: FireInput!) {
    fire(input: $input) {
      __typename
    }
  }
`);

function report(game: Game, { seat, target, outcome, sunk }: Shot): ReactNode {
  const deed = {
    MISS: `missed at ${target}`,
    HIT: `hit a ship at ${target}`,
    SUNK: `sank the ${sunk.map(({ name }) => name).join(' and the ')} at ${target}`,
  }[outcome];
  return (
    <span key={`${seat} ${target}`} className="report">
      <Name>{seat === game.me?.seat ? 'You' : nameIn(game, seat)}</Name>
      <span>{` ${deed}. `}</span>
    </span>
  );
}

function Progress({ game, shots, isMyTurn }: { game: Game; shots: Shot[]; isMyTurn: boolean }) {
  const turn = game.playerTurn;
  const mover = turn && (
    <>
      <Name>{nameIn(game, turn.seat)}</Name>’s turn
    </>
  );
  const waiting = game.me ? 'Your fleet is ready' : 'Placing ships';
  const opening = isMyTurn
    ? 'Pick a square in the enemy’s waters.'
    : turn
      ? 'The first shot is coming.'
      : 'Firing starts when both fleets are ready.';
  return (
    <Banner
      headline={isMyTurn ? 'Your turn' : (mover ?? waiting)}
      detail={shots.length > 0 ? shots.slice(-2).map((shot) => report(game, shot)) : opening}
      isDue={isMyTurn}
    >
      <Countdown deadline={game.deadline} />
    </Banner>
  );
}

export function Battle({ game, events }: Update) {
  const { send, refusal } = useAction();
  const { state, me } = game;
  const shots = events.filter((event) => event.__typename === 'ShotFired');
  const isMyTurn = me !== null && game.playerTurn?.seat === me.seat;
  const fire = (target: string) =>
    void send(Fire, { input: { gameId: game.id, target, requestId: newRequestId() } });

  return (
    <>
      {game.result ? (
        <Outcome game={game} feat="sank the whole fleet" />
      ) : (
        <Progress game={game} shots={shots} isMyTurn={isMyTurn} />
      )}
      <Refusal sentence={refusal} />
      <div className="sides">
        {state.boards
          .toSorted((a, b) => Number(a.seat === me?.seat) - Number(b.seat === me?.seat))
          .map((waters) => {
            const isMine = waters.seat === me?.seat;
            return (
              <Side
                key={waters.seat}
                className={isMine ? 'mine' : isMyTurn ? 'aimed-at' : ''}
                owner={isMine ? null : nameIn(game, waters.seat)}
                state={state}
                waters={waters}
                lastShot={shots.findLast((shot) => shot.seat !== waters.seat)}
                onFire={isMyTurn && !isMine ? fire : undefined}
              />
            );
          })}
      </div>
    </>
  );
}
