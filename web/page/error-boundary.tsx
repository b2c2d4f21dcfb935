import { Component, type ReactNode, useEffect } from 'react';
import { isOffline } from '../server/connection.ts';
import { Observable, useObservable } from '../state.ts';
import { Panel } from './notices.tsx';

function reload(): void {
  location.reload();
}

const hasReconnected = new Observable(false);

isOffline.listen(() => {
  hasReconnected.set(!isOffline.get());
});

/** The likely cause is a game's code that was lost with the line: a browser asks for it only once. */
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
  /** Going to another one tries again. */
  path: string;
  children: ReactNode;
}

/** Shows a way out in place of a blank page. */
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
