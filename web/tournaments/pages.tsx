import { Route, Switch } from 'wouter';
import { ErrorPage } from '../page/notices.tsx';
import { JoinPage } from './join-page.tsx';
import { ListPage } from './list-page.tsx';
import { NewPage } from './new-page.tsx';
import { TournamentPage } from './page/tournament-page.tsx';
import { ProjectorPage } from './projector/projector-page.tsx';
import './tournaments.css';

export default function TournamentPages() {
  return (
    <Switch>
      <Route path="/tournaments" component={ListPage} />
      <Route path="/tournaments/new" component={NewPage} />
      <Route path="/tournaments/join/:code">
        {({ code }) => <JoinPage key={code} code={code} />}
      </Route>
      <Route path="/tournaments/:id">{({ id }) => <TournamentPage key={id} id={id} />}</Route>
      <Route path="/tournaments/:id/projector">
        {({ id }) => <ProjectorPage key={id} id={id} />}
      </Route>
      <Route>
        <ErrorPage title="No such page">There is nothing at this address.</ErrorPage>
      </Route>
    </Switch>
  );
}
