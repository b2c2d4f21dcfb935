import { Component, type ReactNode, useEffect } from 'react';
import { isOffline } from '../server/connection.ts';
import { Panel } from './notices.tsx';

function reload(): void {
  location.reload();
}

/** The likely cause is a game's code that did not arrive, which a browser asks for only once. */
function Broken() {
  useEffect(
    () =>
      isOffline.listen(() => {
        if (!isOffline.get()) reload();
      }),
    [],
  );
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
