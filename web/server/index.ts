export * from './connection.ts';
export * from './errors.ts';
export * from './graphql.ts';
export * from './sleep.ts';
export * from './socket.ts';
export * from './use-action.ts';
