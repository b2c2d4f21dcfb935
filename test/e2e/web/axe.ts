import axe from 'axe-core';
import { pageWidth } from '../../rig/pages.ts';

const SERIOUS = ['serious', 'critical'];

// A rule's findings have the rule's impact, so the milder rules need not run.
const MILD = axe._audit.rules.filter(({ impact }) => ['minor', 'moderate'].includes(impact));

const EVERY_RULE = { rules: Object.fromEntries(MILD.map(({ id }) => [id, { enabled: false }])) };

// The themes differ in their style sheet's colors alone.
const COLOR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

async function violationsOn(page, options) {
  if (!(await page.evaluate('window.axe !== undefined'))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async (asked) => (await globalThis.axe.run(asked)).violations,
    { ...options, resultTypes: ['violations'] },
  );
  return violations
    .filter(({ impact }) => SERIOUS.includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

/** What axe finds serious on the screen in either theme, and whether it is too wide. */
export async function faultsOn(page) {
  const faults = (await pageWidth(page)) > page.viewportSize().width ? ['too wide'] : [];
  for (const [colorScheme, options] of Object.entries({ dark: COLOR_RULES, light: EVERY_RULE })) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`[data-theme=${colorScheme}]`).waitFor();
    const violations = await violationsOn(page, options);
    faults.push(...violations.map((violation) => `${colorScheme}: ${violation}`));
  }
  return faults;
}
