// Loaded into a server under test with --import. It tells the driver what the process has used.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuMicros: user + system, peakBytes: process.resourceUsage().maxRSS * 1024 });
});
process.channel.unref();
