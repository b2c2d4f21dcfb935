import { listParts } from './format.ts';

/** A name in a sentence: with its own text direction, and an ellipsis if it is too long. */
export const Name = ({ children }: { children: string }) => <bdi className="name">{children}</bdi>;

/** "Ann, Bob and Cy", each with its own text direction. */
export const Names = ({ of }: { of: readonly { username: string }[] }) =>
  listParts(of.map(({ username }) => username)).map(({ type, value }, index) =>
    type === 'element' ? <bdi key={index}>{value}</bdi> : value,
  );
