/** A failure that the user can mend. It is printed as a sentence, with no stack trace. */
export class CommandError extends Error {}
