import type { TableFact } from '../../../engine/table/facts.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import * as base from '../../battleship/rules/position.ts';
import { amended, both, enemyOf, watersOf } from '../../battleship/rules/position.ts';
import { openWaters } from '../../battleship/rules/waters.ts';
import {
  type Condition,
  damageOf,
  type Fact,
  type LevelStarted,
  type Position,
  type ShotFired,
  type Standing,
  standingOf,
} from './position.ts';
import { designOf } from './ships.ts';

export function evolve(position: Position, fact: Fact | TableFact): Position {
  switch (fact.type) {
    case 'PlayerJoined':
      return { ...position, arrivals: [...position.arrivals, fact.seat] };
    case 'PlayerLeft':
      return { ...position, arrivals: position.arrivals.filter((seat) => seat !== fact.seat) };
    case 'ShipsPlaced':
      return outfitted(base.evolve(position, fact), fact);
    case 'ShotFired':
      return damaged(fired(base.evolve(position, fact), fact), fact);
    case 'TurnPassed': {
      const { movesLeft, timeouts } = standingOf(position, fact.seat);
      const penalty = fact.isForfeit ? { movesLeft: movesLeft - 1, timeouts: timeouts + 1 } : {};
      const turn = enemyOf(fact.seat);
      return { ...withStanding(position, fact.seat, penalty), turn, secondChance: null };
    }
    case 'FlagSet':
      return withConditions(position, fact.seat, (condition, number) =>
        number === fact.ship
          ? { ...condition, flag: fact.color, isShown: condition.isShown || fact.color !== null }
          : condition,
      );
    case 'LevelTwoAsked':
      return withStanding(position, fact.seat, { wantsLevelTwo: true });
    case 'LevelTwoCancelled':
      return {
        ...position,
        standings: both((seat) => ({ ...standingOf(position, seat), wantsLevelTwo: false })),
      };
    case 'LevelStarted':
      return wiped(position, fact);
    case 'GameStarted':
    case 'GameEnded':
      return { ...base.evolve(position, fact), secondChance: null };
  }
}

const withStanding = (position: Position, seat: Seat, changes: Partial<Standing>): Position => ({
  ...position,
  standings: amended(position.standings, seat, changes),
});

function withConditions(
  position: Position,
  seat: Seat,
  change: (condition: Condition, number: number) => Condition,
): Position {
  const conditions = standingOf(position, seat).conditions.map((each, at) => change(each, at + 1));
  return withStanding(position, seat, { conditions });
}

function outfitted(position: Position, { seat, fleet }: base.ShipsPlaced): Position {
  const { ships } = position.setup.balance;
  const conditions = fleet.map((ship) => ({
    ...ships[designOf(ship).name],
    isShown: false,
    flag: null,
  }));
  if (position.level > 1) return withStanding(position, seat, { conditions });
  const points = conditions.reduce((sum, { hitPoints }) => sum + hitPoints, 0);
  const roster = fleet.map(({ name }) => name);
  return withStanding(position, seat, { conditions, points, startingPoints: points, roster });
}

function fired(position: Position, { seat, ship, theme, cost, next }: ShotFired): Position {
  const movesLeft = standingOf(position, seat).movesLeft - cost.moves;
  const paid = withConditions(position, seat, (condition, number) =>
    number === ship ? { ...condition, ammo: condition.ammo - cost.ammo } : condition,
  );
  return {
    ...withStanding(paid, seat, { movesLeft, theme, timeouts: 0 }),
    secondChance: next === seat ? ship : null,
    shots: position.shots + 1,
  };
}

function damaged(position: Position, shot: ShotFired): Position {
  const enemy = enemyOf(shot.seat);
  const points = Math.max(0, standingOf(position, enemy).points - damageOf(shot));
  return withConditions(withStanding(position, enemy, { points }), enemy, (condition, number) => ({
    ...condition,
    hitPoints:
      condition.hitPoints - (shot.losses.find(({ ship }) => ship === number)?.hitPoints ?? 0),
    isShown: condition.isShown || shot.shown.some((ship) => ship.number === number),
  }));
}

const wiped = (position: Position, { level, resumesWith }: LevelStarted): Position => ({
  ...position,
  phase: 'PLACING',
  turn: null,
  waters: both((seat) => ({
    ...openWaters(position.setup.size),
    layouts: watersOf(position, seat).layouts,
  })),
  standings: both((seat) => ({ ...standingOf(position, seat), conditions: [] })),
  level,
  resumesWith,
  secondChance: null,
});
