import { Component, type ReactNode, useEffect } from 'react';
import { isOffline } from '../server/connection.ts';
import { useWatched, Watched } from '../state/observable.ts';
import { Panel } from './notices.tsx';

function reload(): void {
  location.reload();
}

const hasReconnected = new Watched(false);

isOffline.listen(() => {
  hasReconnected.set(!isOffline.get());
});

/** The likely cause is a game's code that was lost with the line: a browser asks for it only once. */
function Broken() {
  const isBack = useWatched(hasReconnected);
  useEffect(() => {
    if (isBack) reload();
  }, [isBack]);
  return (
    <Panel title="This page could not be shown">
      <p className="quiet">Your games are safe on the server, and their clocks run on.</p>
      <button className="primary" onClick={reload}>
        Reload
      </button>
    </Panel>
  );
}

interface Props {
  /** Going to another one tries again. */
  path: string;
  children: ReactNode;
}

/** Shows a way out in place of a blank page. */
export class SafetyNet extends Component<Props> {
  override state = { isBroken: false };

  static getDerivedStateFromError = () => ({ isBroken: true });

  override componentDidUpdate({ path }: Props): void {
    if (this.state.isBroken && path !== this.props.path) this.setState({ isBroken: false });
  }

  override render(): ReactNode {
    return this.state.isBroken ? <Broken /> : this.props.children;
  }
}
