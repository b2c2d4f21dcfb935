import { describedEnum, perSchema } from '../../../schema/builder.ts';
import { shotTypes } from '../../battleship/graphql/events.ts';
import { asVariant, battleshipState } from '../../battleship/graphql/state.ts';
import type { Offset } from '../../battleship/rules/coordinate.ts';
import { designOf, MOST_EXTRA_SHIPS, type Theme } from '../rules/ships.ts';
import type {
  BoardView,
  GunView,
  ShipView,
  ShotFiredView,
  StandingView,
  TableView,
  View,
} from '../rules/view.ts';
import { unlockTypes } from './unlocks.ts';

export const arsenalState = perSchema((builder) => {
  const { ShotFired } = shotTypes(builder);
  const { BattleshipState, Board, Ship, WeaponEnum } = battleshipState(builder);
  const { UnlockEnum } = unlockTypes(builder);

  const ArsenalSettings = builder.inputType('ArsenalSettings', {
    description: 'The terms of a game of Arsenal.',
    fields: (t) => ({
      size: t.int({ description: '10 unless set; 12 or 15 if the host has unlocked that map.' }),
      sandbox: t.boolean({
        description: 'Unlocks everything and shows both fleets. A win counts for nothing.',
      }),
    }),
  });

  const ThemeEnum = describedEnum<Theme>(builder, 'Theme', 'How an Arsenal fleet fights.', {
    DAY: 'Its shots do the most damage, and a ship of its own that is hit is shown to everyone.',
    NIGHT: 'Its shots do less damage, by a draw, and its own ships stay hidden when they are hit.',
  });

  const Standing = builder.objectRef<StandingView>('ArsenalStanding').implement({
    description: "One player's means in Arsenal.",
    fields: (t) => ({
      points: t.exposeInt('points', {
        description:
          "They fall with every hit point lost, and at 0 the player loses. Another's read as 0 until the firing begins.",
      }),
      startingPoints: t.exposeInt('startingPoints', {
        description:
          "The fleet's hit points as it was first placed; hidden as long as `points` are.",
      }),
      movesLeft: t.exposeInt('movesLeft', {
        description: 'A missile takes one, an atomic shot two.',
      }),
      theme: t.expose('theme', { type: ThemeEnum, description: 'That of their latest shot.' }),
      weapons: t.expose('weapons', {
        type: [WeaponEnum],
        description: 'Those that are unlocked, and that their next shot can be.',
      }),
      secondChance: t.exposeBoolean('secondChance', {
        description: 'Whether they have just missed, and have five seconds for a free missile.',
      }),
      wantsLevelTwo: t.exposeBoolean('wantsLevelTwo', {
        description: 'Whether they have called `resetGame`.',
      }),
    }),
  });

  const OffsetRef = builder.objectRef<Offset>('Offset').implement({
    description: 'The way from the target to a cell.',
    fields: (t) => ({
      down: t.exposeInt('down', { description: 'In rows; negative is toward row A.' }),
      right: t.exposeInt('right', { description: 'In columns; negative is toward column 1.' }),
    }),
  });

  const Gun = builder.objectRef<GunView>('Gun').implement({
    description:
      'A ship and a weapon that `fire` takes. Damage is for each cell that is newly hit.',
    fields: (t) => ({
      ship: t.exposeInt('ship', { description: "The ship's number." }),
      weapon: t.expose('weapon', { type: WeaponEnum, description: 'What it fires.' }),
      moves: t.exposeInt('moves', { description: 'What the shot costs; 0 for a second chance.' }),
      pattern: t.expose('pattern', { type: [OffsetRef], description: 'The cells that it covers.' }),
      dayDamage: t.exposeInt('dayDamage', { description: 'By day.' }),
      leastNightDamage: t.exposeInt('leastNightDamage', { description: 'By night, at the least.' }),
      mostNightDamage: t.exposeInt('mostNightDamage', { description: 'By night, at the most.' }),
    }),
  });

  const Outfit = builder
    .objectRef<{ name: string; hitPoints: number; ammo: number }>('Outfit')
    .implement({
      description: 'What a ship of one class starts with at this table.',
      fields: (t) => ({
        name: t.exposeString('name', { description: 'The class.' }),
        hitPoints: t.exposeInt('hitPoints', { description: 'The damage that sinks it.' }),
        ammo: t.exposeInt('ammo', { description: 'How many shots it can fire.' }),
        missileCells: t.int({
          description: 'How many cells its missile covers.',
          resolve: (outfit) => designOf(outfit).patterns.MISSILE.length,
        }),
      }),
    });

  const Table = builder.objectRef<TableView>('ArsenalTable').implement({
    description: 'What holds at one table of Arsenal.',
    fields: (t) => ({
      unlocks: t.expose('unlocks', { type: [UnlockEnum], description: 'For both players.' }),
      coins: t.int({
        description: 'What each player can spend on extra ships.',
        resolve: ({ balance }) => balance.coins,
      }),
      mostExtraShips: t.int({
        description: 'How many each player can buy.',
        resolve: () => MOST_EXTRA_SHIPS,
      }),
      outfits: t.field({
        type: [Outfit],
        description: 'For every class, locked or not.',
        resolve: ({ balance }) =>
          Object.entries(balance.ships).map(([name, outfit]) => ({ name, ...outfit })),
      }),
      firstSeat: t.exposeInt('firstSeat', {
        description: 'Who joined first, and begins each round.',
      }),
      guns: t.expose('guns', {
        type: [Gun],
        description:
          "What the viewer's next shot can be; empty for a spectator, and unless firing.",
      }),
    }),
  });

  builder.objectFields(asVariant<View>(BattleshipState), (t) => ({
    level: t.int({
      description: "Arsenal's level; otherwise 1.",
      resolve: (state) => state.level ?? 1,
    }),
    arsenal: t.expose('arsenal', {
      type: Table,
      nullable: true,
      description: 'Null in the other modes.',
    }),
  }));

  builder.objectField(asVariant<BoardView>(Board), 'arsenal', (t) =>
    t.expose('arsenal', {
      type: Standing,
      nullable: true,
      description: 'Null in the other modes.',
    }),
  );

  builder.objectFields(asVariant<ShipView>(Ship), (t) => ({
    hitPoints: t.exposeInt('hitPoints', {
      nullable: true,
      description: 'In Arsenal, what it has left.',
    }),
    ammo: t.exposeInt('ammo', {
      nullable: true,
      description: 'In Arsenal, its shots left. Only its owner knows, until the game is over.',
    }),
    flag: t.exposeString('flag', {
      nullable: true,
      description: 'In Arsenal, the color of its raised flag.',
    }),
    isShown: t.boolean({
      description:
        'Whether everyone has seen it: it sank or, in Arsenal, was hit by day or flagged.',
      resolve: (ship) => ship.sunk === true || ship.isShown === true,
    }),
  }));

  builder.objectFields(ShotFired, (t) => ({
    damage: t.int({
      nullable: true,
      description: 'In Arsenal, the hit points that it took; otherwise null.',
      resolve: ({ fact }) => (fact as Partial<ShotFiredView>).damage,
    }),
    theme: t.field({
      type: ThemeEnum,
      nullable: true,
      description: "In Arsenal, the shooter's; otherwise null.",
      resolve: ({ fact }) => (fact as Partial<ShotFiredView>).theme,
    }),
  }));

  return { ArsenalSettings, ThemeEnum };
});
