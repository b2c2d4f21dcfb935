/** Names each skipped test with its reason. In CI a skip fails the run. */
export default class Skips {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    for (const test of skipped) {
      console.log(`skipped: ${test.fullName} (${test.result().note ?? 'no reason given'})`);
    }
    if (process.env.CI && skipped.length > 0) {
      console.error('In CI, a skipped test is a failure.');
      process.exitCode = 1;
    }
  }
}
