import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/base.css';
import { App } from './app.tsx';
import { dropSecondClicks } from './ui/input.ts';
import { startMusic } from './sound/music.ts';

dropSecondClicks();
startMusic();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
