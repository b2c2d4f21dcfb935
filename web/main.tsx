import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './frame/base.css';
import { App } from './frame/app.tsx';
import { dropSecondClicks } from './frame/input.ts';
import { accompany } from './sound/music.ts';

dropSecondClicks();
accompany();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
