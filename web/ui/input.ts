let isByKeyboard = false;

addEventListener('keydown', () => (isByKeyboard = true), { capture: true });
addEventListener('pointerdown', () => (isByKeyboard = false), { capture: true });

export const wasByKeyboard = () => isByKeyboard;

/** Whether the focus is on no control, so that a screen may take it. */
export const isFocusIdle = () => document.activeElement?.matches('body, main') ?? true;

/**
 * The second half of a double click is dropped, even when the first has put another button under
 * the pointer. Controls that are meant to be pressed in quick succession set `data-repeats`.
 */
export function dropSecondClicks(): void {
  addEventListener(
    'click',
    (event) => {
      const control = event.target instanceof Element && event.target.closest('a, button');
      if (event.detail !== 2 || !control || control.closest('[data-repeats]')) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
