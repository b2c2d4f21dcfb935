const LINK = /\/(tournaments\/join|tournaments|join|games)\/[\w-]+/;

const CLOSING_MARKS = /[\s.,;:!?)\]>"'’”]+$/;

/** The invitation, game or tournament that a pasted text links to, whatever stands around the link. */
export const linkedPath = (text: string) => LINK.exec(text)?.[0];

/** Without the marks that ended the sentence which it stood in. */
export const withoutClosingMarks = (text: string) => text.replace(CLOSING_MARKS, '').trim();
