import { Component, type ReactNode, useEffect } from 'react';
import { isOffline } from '../server/index.ts';
import { Observable, useObservable } from '../state.ts';
import { Panel } from './notices.tsx';

function reload(): void {
  location.reload();
}

const hasReconnected = new Observable(false);

isOffline.listen(() => {
  hasReconnected.set(!isOffline.get());
});

/** The likely cause is that a game's script failed to load, which only a page reload retries. */
function Fallback() {
  const isBack = useObservable(hasReconnected);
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
  /** A change of path clears the error. */
  path: string;
  children: ReactNode;
}

/** Shows a Reload button in place of a blank page. */
export class ErrorBoundary extends Component<Props> {
  override state = { hasError: false };

  static getDerivedStateFromError = () => ({ hasError: true });

  override componentDidUpdate({ path }: Props): void {
    if (this.state.hasError && path !== this.props.path) this.setState({ hasError: false });
  }

  override render(): ReactNode {
    return this.state.hasError ? <Fallback /> : this.props.children;
  }
}
