import { Panel } from '../page/notices.tsx';
import { PastGames } from './past-games.tsx';

export const FinishedPage = () => (
  <Panel title="Finished games">
    <ul>
      <PastGames after={null} isPublic />
    </ul>
  </Panel>
);
