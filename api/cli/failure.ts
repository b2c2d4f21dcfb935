/** Why a command cannot go on, in words for whoever started it. */
export class Failure extends Error {}
