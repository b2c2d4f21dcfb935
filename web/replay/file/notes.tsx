import { createContext, use, useState } from 'react';
import { Link } from 'wouter';
import { Name, Refusal } from '../../ui/index.ts';
import type { MoveSpan } from '../move-notes.ts';
import { useJson } from './use-json.ts';

export interface Opened {
  id: string;
  line: number;
  isRealTime: boolean;
  /** The lines of the games around it. */
  previous: number | null;
  next: number | null;
}

export const OpenGame = createContext<Opened | null>(null);

/** As api/cli/replay/notes.ts makes it. */
interface Note {
  seat: number;
  name: string;
  output: string;
  outputTick?: number;
  hard: { move: string; isSame: boolean | null } | null;
  view: string | null;
}

const Printed = ({ label, text }: { label: string; text: string }) => (
  <pre role="group" aria-label={label} tabIndex={0}>
    {text}
  </pre>
);

function SeatNote({ note, showsView }: { note: Note; showsView: boolean }) {
  const { seat, name, output, outputTick, hard, view } = note;
  return (
    <section>
      <h3 className="one-line">
        <Name>{name}</Name>
        <span className="quiet">, seat {seat}</span>
      </h3>
      {hard && (
        <p className={hard.isSame === false ? 'differs' : undefined}>
          HARD would have played {hard.isSame && 'the same: '}
          <code>{hard.move}</code>
        </p>
      )}
      {output !== '' && (
        <>
          <h4>Standard error{outputTick !== undefined && `, at tick ${outputTick}`}</h4>
          <Printed label="Standard error" text={output} />
        </>
      )}
      {showsView && view !== null && (
        <>
          <h4>Its view</h4>
          <Printed label="Its view" text={view} />
        </>
      )}
    </section>
  );
}

function Notes({ route, query, tick }: { route: string; query: string; tick?: number }) {
  const game = use(OpenGame);
  const [showsView, setShowsView] = useState(false);
  const { answer, isStale } = useJson<Note[]>(`${route}?line=${game?.line ?? 0}&${query}`);
  if (!game) return null;
  return (
    <aside className="card file-notes" aria-label="Notes">
      <h2>Line {game.line}</h2>
      <nav aria-label="Games of the file">
        <Link href="/">All games</Link>
        {game.previous !== null && <Link href={`/${game.previous}`}>Previous game</Link>}
        {game.next !== null && <Link href={`/${game.next}`}>Next game</Link>}
      </nav>
      {tick === undefined ? (
        <button
          onClick={() => {
            setShowsView(!showsView);
          }}
        >
          {showsView ? 'Hide' : 'Show'} what the player saw
        </button>
      ) : (
        <p className="quiet">At tick {tick}. Pause or step to see another.</p>
      )}
      <div aria-busy={isStale}>
        {answer?.data?.map((note, index) => (
          <SeatNote key={index} note={note} showsView={showsView} />
        ))}
        {answer?.data?.length === 0 && (
          <p className="quiet">No output here, and no choice to compare.</p>
        )}
        <Refusal message={answer?.error ?? null} />
      </div>
    </aside>
  );
}

export const TurnNotes = ({ after, upTo }: MoveSpan) => (
  <Notes route="turn-notes" query={`after=${after}&upTo=${upTo}`} />
);

export const TickNotes = ({ tick }: { tick: number }) => (
  <Notes route="tick-notes" query={`tick=${tick}`} tick={tick} />
);
