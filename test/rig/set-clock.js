// Preloaded into a server. SIGUSR2 sets its system clock on by WARDROOM_TEST_STEP milliseconds.
const realNow = Date.now;
let shift = 0;
Date.now = () => realNow() + shift;
process.on('SIGUSR2', () => (shift += Number(process.env.WARDROOM_TEST_STEP)));
