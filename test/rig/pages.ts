export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const sees = (page, name) =>
  page.getByRole('heading').filter({ hasText: name }).first().waitFor();
export const headline = (page) => page.getByRole('heading', { level: 1 }).innerText();
export const mine = (page) => page.getByRole('grid', { name: 'Your fleet' });
export const theirs = (page) => page.getByRole('grid', { name: /waters/ });
export const square = (grid, cell) => grid.locator(`[aria-label^="${cell},"]`);
export const labels = (grid) =>
  grid.locator('button').evaluateAll((all) => all.map((each) => each.ariaLabel));

export async function named(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  return page;
}

export const choose = (page, group, name) =>
  page.getByRole('group', { name: group }).getByRole('radio', { name }).check();

export const gameIdOf = (page) => page.url().split('/').at(-1);

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const pageWidth = (page) => page.evaluate('document.documentElement.scrollWidth');
