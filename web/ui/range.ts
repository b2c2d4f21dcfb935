export const upTo = (length: number) => Array.from({ length }, (_, index) => index);
