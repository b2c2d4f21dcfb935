import { Choice, Field } from '../ui/index.ts';
import type { Format } from './tournament.ts';
import { FORMATS } from './words.ts';

/** As typed. The times are local, and what is empty is left to the server. */
export const USUAL_SCHEDULE = {
  format: 'ROUND_ROBIN' as Format,
  gamesPerPairing: '2',
  rounds: '',
  startsAt: '',
  endsAt: '',
};

type Schedule = typeof USUAL_SCHEDULE;

const timeFrom = (local: string) => (local ? new Date(local).toISOString() : null);

/** Leaves out what was typed for another format. */
export const scheduleInput = ({ format, gamesPerPairing, rounds, startsAt, endsAt }: Schedule) => ({
  format,
  gamesPerPairing: Number(gamesPerPairing),
  rounds: format === 'SWISS' && rounds ? Number(rounds) : null,
  startsAt: timeFrom(startsAt),
  endsAt: format === 'LADDER' ? timeFrom(endsAt) : null,
});

/** A number of days from now, as a `datetime-local` field writes it. */
function inDays(days: number): string {
  const time = new Date(Date.now() + days * 86_400_000);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

const OPTIONS = (Object.keys(FORMATS) as Format[]).map((value) => ({
  value,
  label: FORMATS[value].title,
}));

interface Props {
  schedule: Schedule;
  onChange: (schedule: Schedule) => void;
}

export function FormatFields({ schedule, onChange }: Props) {
  const { format, startsAt } = schedule;
  const bound = <Key extends keyof Schedule>(key: Key) => ({
    value: schedule[key],
    onChange(value: Schedule[Key]) {
      onChange({ ...schedule, [key]: value });
    },
  });
  const time = { type: 'datetime-local', min: inDays(0), max: inDays(365) };
  return (
    <>
      <div className="stack">
        <Choice legend="Format" options={OPTIONS} {...bound('format')} />
        <small className="quiet">{FORMATS[format].hint}</small>
      </div>
      <Field
        label="Games a pairing"
        hint="The seats swap after each."
        type="number"
        min={1}
        max={100}
        required
        {...bound('gamesPerPairing')}
      />
      {format === 'SWISS' && (
        <Field
          label="Rounds"
          hint="Leave it empty, and it follows from the size of the field."
          type="number"
          min={1}
          max={50}
          {...bound('rounds')}
        />
      )}
      <Field
        label="Starts"
        hint="Leave it empty to start it yourself."
        {...time}
        {...bound('startsAt')}
      />
      {format === 'LADDER' && (
        <Field
          label="Ends"
          hint="Leave it empty to end it yourself."
          {...time}
          min={startsAt || time.min}
          {...bound('endsAt')}
        />
      )}
    </>
  );
}
