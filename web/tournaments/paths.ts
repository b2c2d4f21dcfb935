export const tournamentPath = ({ id }: { id: string }) => `/tournaments/${id}`;

export const isProjectorPath = (path: string) => /^\/tournaments\/[^/]+\/projector\/?$/.test(path);

/** It has eight characters, and a table's has six. */
export const isTournamentCode = (typed: string) => /^([\s-]*[a-z\d]){8}\s*$/i.test(typed);

export const joinPath = (code: string) => `/tournaments/join/${encodeURIComponent(code)}`;

/** Only those with a part in a tournament know its code. A public one is entered on its own page. */
export const entryLink = (tournament: { id: string }, code: string | null) =>
  location.origin + (code === null ? tournamentPath(tournament) : joinPath(code));
