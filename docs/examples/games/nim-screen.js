/* global CSSStyleSheet, document */

// The page's security policy blocks <style> elements, but not a sheet that is made in code.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`
  .nim-row { display: flex; justify-content: center; height: min(7rem, 15dvh); margin-bottom: 0.5rem }
  .nim-row button { width: 2.6rem; padding: 0; border: 0; background: none }
  .nim-row button::before {
    content: ''; width: 0.7rem; height: 90%; border-radius: 0.35rem;
    background: linear-gradient(#d93a3a 20%, #e0b56c 0);
  }
  .nim-row button:disabled { opacity: 1 }
  .nim-row :enabled:is(:hover, :focus-visible)::before,
  .nim-row :enabled:is(:hover, :focus-visible) ~ ::before { opacity: 0.3 }
`);
document.adoptedStyleSheets.push(sheet);

export default function draw(element, { view, legalMoves, play }) {
  const rows = view.rows.map((length, index) => {
    const row = Object.assign(document.createElement('div'), { className: 'nim-row' });
    // A match takes itself and those to its right.
    for (let count = length; count > 0; count--) {
      const move = legalMoves.find(({ input }) => input.row === index + 1 && input.count === count);
      const match = row.appendChild(document.createElement('button'));
      match.ariaLabel = `Take ${count} from row ${index + 1}`;
      match.disabled = !move;
      match.onclick = () => play(move);
    }
    return row;
  });
  element.replaceChildren(...rows);
}
