import { ErrorPage, Loading } from '../../page/notices.tsx';
import { GamePage } from '../../play/game-page.tsx';
import { MoveNotes } from '../move-notes.ts';
import { ReplayPage } from '../replay-page.tsx';
import { OpenGame, type Opened, TickNotes, TurnNotes } from './notes.tsx';
import { useJson } from './use-json.ts';

const BESIDE_MOVES = { Notes: TurnNotes };

interface Props {
  line: number;
  showsResult: boolean;
  move: string | undefined;
}

export function FileGame({ line, showsResult, move }: Props) {
  // The server knows a game only once it has been asked for here.
  const { answer } = useJson<Omit<Opened, 'line'>>(`game?line=${line}`);
  if (!answer) return <Loading />;
  const { data, error } = answer;
  if (!data) return <ErrorPage title="This game cannot be shown">{error}</ErrorPage>;
  if (showsResult) return <GamePage id={data.id} />;
  return (
    <OpenGame value={{ ...data, line }}>
      <MoveNotes value={BESIDE_MOVES}>
        <ReplayPage id={data.id} move={move} />
        {data.isRealTime && <TickNotes tick={Number(move) || 0} />}
      </MoveNotes>
    </OpenGame>
  );
}
