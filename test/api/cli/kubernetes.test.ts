import { afterEach, expect, it, vi } from 'vitest';
import { serveCommand } from '../../../api/cli/serve.ts';

afterEach(() => vi.unstubAllEnvs());

function flagsWith(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const command = serveCommand()
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  return command
    .action(() => {})
    .parse([], { from: 'user' })
    .opts();
}

/** What Kubernetes puts into a pod's environment for a Service. */
const linksOf = (name) => ({
  [`${name}_SERVICE_HOST`]: '10.0.0.11',
  [`${name}_SERVICE_PORT`]: '80',
  [`${name}_PORT`]: 'tcp://10.0.0.11:80',
  [`${name}_PORT_80_TCP`]: 'tcp://10.0.0.11:80',
  [`${name}_PORT_80_TCP_PROTO`]: 'tcp',
  [`${name}_PORT_80_TCP_PORT`]: '80',
  [`${name}_PORT_80_TCP_ADDR`]: '10.0.0.11',
});

it.each(['WARDROOM', 'WARDROOM_METRICS', 'WARDROOM_REDIS', 'WARDROOM_DATABASE'])(
  'the variables of a Service, %s_…, change no setting',
  (name) => {
    const usual = flagsWith({});
    expect(flagsWith(linksOf(name))).toEqual(usual);
  },
);

it("still reads a port's variable, and refuses any other mistake in it", () => {
  expect(flagsWith({ WARDROOM_PORT: '8080' }).port).toBe(8080);
  expect(() => flagsWith({ WARDROOM_PORT: 'http://localhost:80' })).toThrow('whole number');
});
