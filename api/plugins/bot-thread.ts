// What each thread of the BotPool runs.
import { parentPort } from 'node:worker_threads';
import { chooseMove } from '../engine/plugin/bot.ts';
import type { PluginGame } from '../engine/plugin/game.ts';
import type { Question, Thought, ThreadPlugin } from './bot-pool.ts';
import { evaluate } from './evaluate.ts';
import { faultIn } from './places.ts';
import { checkedDefinition, gameOf } from './shape.ts';

const gamesByVersion = new Map<string, PluginGame>();

function gameFor({ file, compiled, version }: ThreadPlugin): PluginGame {
  const run = () =>
    evaluate(file, ({ filename = file }) => ({ code: compiled.get(filename) ?? '' }));
  const game = gamesByVersion.get(version) ?? gameOf(checkedDefinition(run()));
  gamesByVersion.set(version, game);
  return game;
}

function think({ plugin, task }: Question): Thought {
  try {
    return chooseMove(gameFor(plugin), task);
  } catch (error) {
    const { message, place } = faultIn(plugin, error);
    return { message, place };
  }
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage(think(question)));
parentPort?.postMessage('ready');
