import { lazy, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/base.css';
import { credits, games, plugins, starters } from './games/index.ts';
import { App } from './app.tsx';
import { forgetBotTokensOnSignOut } from './bots/kept-tokens.ts';
import { startInbox } from './inbox/inbox.ts';
import { registerModes } from './modes/registry.ts';
import { startMusic } from './sound/music.ts';
import { dropSecondClicks } from './ui/index.ts';

/** What `wardroom replay` serves. */
const FileApp = lazy(() => import('./replay/file/file-app.tsx'));
const isFile = document.documentElement.dataset.app === 'file';

registerModes(games, plugins);
startInbox();
forgetBotTokensOnSignOut();
dropSecondClicks();
startMusic();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>{isFile ? <FileApp /> : <App credits={credits} starters={starters} />}</StrictMode>,
  );
}
