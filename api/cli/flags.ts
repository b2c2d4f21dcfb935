import { type Command, InvalidArgumentError, Option } from 'commander';

/** A flag that can also be set by a variable: `--bot-delay` by `WARDROOM_BOT_DELAY`. */
export function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`WARDROOM_${option.name().toUpperCase().replaceAll('-', '_')}`);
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
