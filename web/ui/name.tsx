/** A name in a sentence: with its own text direction, and an ellipsis if it is too long. */
export const Name = ({ children }: { children: string }) => <bdi className="name">{children}</bdi>;
