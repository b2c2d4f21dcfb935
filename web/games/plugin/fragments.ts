import type { UpdateWith } from '../../modes/mode.ts';
import { graphql } from '../../server/index.ts';

const brief = graphql(`
  fragment PluginBrief on PluginState {
    toAct
  }
`);

const state = graphql(`
  fragment PluginFields on PluginState {
    toAct
    ownSettings
    view
    text
    grid
  }
`);

const events = graphql(`
  fragment PluginEvent on GameEvent {
    ... on MovePlayed {
      seat
      name
      input
    }
  }
`);

export const fragments = { state, events, brief };

export type Update = UpdateWith<typeof fragments>;
export type Game = Update['game'];
export type GameEvent = Update['events'][number];
