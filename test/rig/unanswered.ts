import { relative } from 'node:path';

/** How a test's last error begins if the test may run again. */
export const UNANSWERED = 'The browser did not answer';

/**
 * Playwright puts no time limit on calls such as `newPage`, `evaluate` and `setViewportSize`. The
 * function that this returns stops watching, and names the calls that have been open for `ms`.
 * Calls that wait for something on the page are left out, since they wait for Wardroom.
 */
export function watchCalls(browser) {
  const open = new Map();
  const listener = {
    onApiCallBegin(call, { method }) {
      if (!/wait/i.test(method)) open.set(call, performance.now());
    },
    onApiCallEnd: (call) => open.delete(call),
  };
  // Private, but Playwright's own test runner lists a test's steps with it.
  browser._instrumentation.addListener(listener);
  return (ms) => {
    browser._instrumentation.removeListener(listener);
    return [...open]
      .filter(([, since]) => performance.now() - since >= ms)
      .map(([{ apiName, frames }]) => `${apiName} in ${relative('.', frames[0]?.file ?? '.')}`);
  };
}
