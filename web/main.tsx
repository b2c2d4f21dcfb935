import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/base.css';
import { credits, games, starters } from './games/index.ts';
import { App } from './app.tsx';
import { registerModes } from './modes/registry.ts';
import { startMusic } from './sound/music.ts';
import { dropSecondClicks } from './ui/index.ts';

registerModes(games);
dropSecondClicks();
startMusic();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App credits={credits} starters={starters} />
    </StrictMode>,
  );
}
