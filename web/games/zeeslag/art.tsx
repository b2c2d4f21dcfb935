import { range } from '../../ui/index.ts';
import { Marks, Seascape, ShipArt } from '../battleship/board/art.tsx';
import { centeredOn, HEADINGS, type Point, pointOf } from '../battleship/board/cells.ts';
import type { EventOf } from '../battleship/fragments.ts';
import type { Run } from './run.ts';
import './zeeslag.css';

// Everything here is drawn in units of one cell.

const Horned = () => (
  <g className="horned">
    {range(4).map((horn) => (
      <path key={horn} d="M-.34 0h.68" transform={`rotate(${horn * 45})`} />
    ))}
    <circle r=".23" />
    <circle className="glint" cx="-.07" cy="-.08" r=".06" />
  </g>
);

const Reach = () => <rect className="reach" x="-1.5" y="-1.5" width="3" height="3" rx=".15" />;

export const LaidMine = ({ cell }: { cell: string }) => (
  <g transform={centeredOn(pointOf(cell))}>
    <Reach />
    <Horned />
  </g>
);

type Resolved = Pick<EventOf<'MineResolved'>, 'target' | 'effect'>;

/** A mine's animation: it appears, and then explodes, is crossed out, or sinks. */
export const GoingMine = ({ target, effect }: Resolved) => (
  <g transform={centeredOn(pointOf(target))} className={`going ${effect.toLowerCase()}`}>
    <Reach />
    <Horned />
    {effect === 'EXPLODED' && <circle className="blast" r="1.4" />}
    {effect === 'DEFUSED' && <path className="snip" d="M-.42.42l.84-.84" />}
    {effect === 'NOTHING' && <circle className="ripple" r=".9" />}
  </g>
);

/** Drawn in a corner, since its cell may still be fired at. */
export const SpentMine = ({ target, effect }: Resolved) => (
  <g transform={`${centeredOn(pointOf(target))} translate(-.3 -.3) scale(.45)`} className="spent">
    <Horned />
    {effect === 'DEFUSED' && <path className="snip" d="M-.42.42l.84-.84" />}
  </g>
);

/** From the edge that the torpedo starts at, along its whole line. */
export function RunArt({ run, size, className }: { run: Run; size: number; className: string }) {
  const { direction, line } = run;
  const [along, middle] = [(size - 1) / 2, size / 2];
  const isAcross = direction === 'LEFT' || direction === 'RIGHT';
  const center: Point = isAcross ? { row: line, column: along } : { row: along, column: line };
  return (
    <g
      className={`run ${className}`}
      transform={`${centeredOn(center)} rotate(${HEADINGS[direction]})`}
    >
      <rect x={-middle} y="-.5" width={size} height="1" />
      <path className="wake" d={`M${1.1 - middle} 0H${middle - 0.4}`} />
      <path className="tip" d={`M${middle - 0.1} 0l-.55-.34v.68Z`} />
      <path
        className="torpedo"
        d={`M${0.06 - middle}-.2l.2.08h.6a.16.12 0 0 1 0 .24h-.6l-.2.08Z`}
      />
    </g>
  );
}

export const ZeeslagPicture = () => (
  <Seascape>
    <ShipArt look="afloat" ship={{ name: 'De Ruyter', cells: ['B5', 'B6', 'B7', 'B8'] }} />
    <ShipArt look="afloat" ship={{ name: 'Van Speijk', cells: ['C10', 'D10', 'E10'] }} />
    <Marks rows={['..........', '.....X....', '.......o..', '..........', '...o......']} />
    <LaidMine cell="B2" />
    <RunArt run={{ direction: 'RIGHT', line: 3 }} size={9} className="set" />
  </Seascape>
);
