import { PastGames } from '../account/past-games.tsx';
import { Panel } from '../frame/notices.tsx';

export const FinishedPage = () => (
  <Panel title="Finished games">
    <ul>
      <PastGames after={null} isAnyones />
    </ul>
  </Panel>
);
