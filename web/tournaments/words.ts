import { modeOf } from '../modes/registry.ts';
import { formatDuration, plural } from '../ui/index.ts';
import type { Format, Summary } from './tournament.ts';

export const FORMATS: Readonly<Record<Format, { title: string; hint: string }>> = {
  ROUND_ROBIN: { title: 'Round robin', hint: 'Everyone meets everyone.' },
  SWISS: { title: 'Swiss', hint: 'Like scores meet, for a few rounds. Latecomers can enter.' },
  KNOCKOUT: { title: 'Knockout', hint: 'The loser of a pairing is out. Ratings seed the bracket.' },
  LADDER: {
    title: 'Ladder',
    hint: 'Until it ends, whoever is online is paired by strength. People come and go.',
  },
};

const times = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Points come in halves, and the tie-break in quarters. */
export function formatPoints(points: number): string {
  const fraction = ['', '¼', '½', '¾'][(points % 1) * 4] ?? '';
  return points < 1 && fraction ? fraction : `${Math.floor(points)}${fraction}`;
}

export function formatElo(elo: number): string {
  const rounded = Math.round(elo);
  return rounded === 0 ? '0' : `${rounded > 0 ? '+' : '−'}${Math.abs(rounded)}`;
}

export const kindOf = (tournament: Summary) =>
  `${modeOf(tournament).title} · ${FORMATS[tournament.format].title}`;

export function termsOf(tournament: Summary): string {
  const { gamesPerPairing, turnSeconds, isPrivate } = tournament;
  const terms = [
    kindOf(tournament),
    `${plural(gamesPerPairing, 'game')} a pairing`,
    turnSeconds !== null && `${formatDuration(turnSeconds)} a turn`,
    isPrivate && 'private',
  ];
  return terms.filter(Boolean).join(' · ');
}

export function roundName(format: Format, round: number, rounds: number | null): string {
  const fromLast = format === 'KNOCKOUT' && rounds !== null ? rounds - round : -1;
  return ['Final', 'Semi-finals', 'Quarter-finals'][fromLast] ?? `Round ${round}`;
}

export function progressOf(tournament: Summary & { rounds?: number | null }): string {
  const { status, format, round, rounds = null, startsAt, endsAt } = tournament;
  if (status === 'FINISHED') return 'Finished';
  if (status === 'CANCELLED') return 'Cancelled';
  if (status === 'OPEN') return startsAt ? `Starts ${times.format(new Date(startsAt))}` : 'Open';
  if (format === 'LADDER') return endsAt ? `Until ${times.format(new Date(endsAt))}` : 'Running';
  const name = roundName(format, round, rounds);
  return rounds !== null && name.startsWith('Round') ? `${name} of ${rounds}` : name;
}

/** In two halves, to read out or to copy from a wall. The server ignores the space. */
export const spacedCode = (code: string) => `${code.slice(0, 4)} ${code.slice(4)}`;
