import { type Command, InvalidArgumentError, Option } from 'commander';
import { BOT_LEVELS } from '../engine/table/facts.ts';
import { anyOf } from '../engine/words.ts';

/** Kubernetes sets `NAME_PORT=tcp://ADDRESS:PORT` in every pod, for each Service of its namespace. */
const isServiceLink = (variable: string) =>
  variable.endsWith('_PORT') && /^(tcp|udp|sctp):\/\//.test(process.env[variable] ?? '');

/** A flag that can also be set by a variable: `--bot-delay` by `WARDROOM_BOT_DELAY`. */
export function flag(
  flags: string,
  description: string,
  parse?: (typed: string) => unknown,
): Option {
  const option = new Option(flags, description);
  if (parse) option.argParser(parse);
  const variable = `WARDROOM_${option.name().toUpperCase().replaceAll('-', '_')}`;
  return isServiceLink(variable) ? option : option.env(variable);
}

export const wholeNumber = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
};

/** An empty host would listen on every address, and an empty file name would store nothing. */
export function notEmpty(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('It cannot be empty.');
}

/** Commander takes any value of a switch's variable as "on", even `0` and `false`. */
export function switchVariable(command: Command, name: string): boolean {
  const value = (process.env[name] ?? '').trim().toLowerCase();
  if (['1', 'true', 'yes', 'on'].includes(value)) return true;
  if (['', '0', 'false', 'no', 'off'].includes(value)) return false;
  return command.error(`error: ${name} must be 1 or 0.`);
}

const named = <Name extends string>(names: readonly Name[], typed: string) =>
  names.find((name) => name === typed.trim().toUpperCase());

const listed = (names: readonly string[]) => anyOf(names.map((name) => name.toLowerCase()));

/** Reads one of the API's names in any letter case. */
export const oneOf =
  <Name extends string>(names: readonly Name[]) =>
  (typed: string) => {
    const name = named(names, typed);
    if (name) return name;
    throw new InvalidArgumentError(`Give ${listed(names)}.`);
  };

export const levelNamed = (typed: string) => named(BOT_LEVELS, typed);

export const gamesFlag = (description: string) =>
  new Option('--games <N>', description).argParser(wholeNumber(1, 1_000_000));
