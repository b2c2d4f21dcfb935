/** Names each test that ran twice, with the reason. */
export default class Retries {
  onTestRunEnd(modules) {
    for (const test of modules.flatMap((module) => [...module.children.allTests()])) {
      if (!test.diagnostic()?.retryCount) continue;
      const reasons = test.result().errors.map(({ message }) => message.split('\n')[0]);
      console.log(`ran twice: ${test.fullName} (${reasons.join(' ')})`);
    }
  }
}
