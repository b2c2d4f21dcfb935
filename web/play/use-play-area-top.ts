import { useLayoutEffect } from 'react';

/**
 * Tells the style sheet where a game's `.play-area` begins, so that it can size the boards to the
 * rest of the window. What stands above them varies with the game, its texts and their size.
 */
export function usePlayAreaTop(): void {
  useLayoutEffect(() => {
    const main = document.querySelector('main');
    if (!main) return;
    function measure() {
      const area = main?.querySelector('.play-area');
      const top = area ? area.getBoundingClientRect().top + scrollY : 0;
      main?.style.setProperty('--above', `${Math.ceil(top)}px`);
    }
    measure();
    const changes = new MutationObserver(measure);
    changes.observe(main, { childList: true, characterData: true, subtree: true });
    addEventListener('resize', measure);
    return () => {
      changes.disconnect();
      removeEventListener('resize', measure);
    };
  }, []);
}
