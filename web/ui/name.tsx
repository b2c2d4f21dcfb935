/** A person's name inside a line: in its own direction, and cut short where it would not fit. */
export const Name = ({ children }: { children: string }) => <bdi className="name">{children}</bdi>;
