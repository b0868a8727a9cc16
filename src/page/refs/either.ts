/** As a selector's engine: the rest is a selector or words, as in a shell. */
export const EITHER = "any=";
