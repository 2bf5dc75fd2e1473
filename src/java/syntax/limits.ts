export const MOST_CHARACTERS = 300_000;
export const MOST_OPEN_BRACKETS = 100;
/**
 * The greatest depth of the parser's tree, in which each link of a chain is a level. The limit lets every later pass
 * recurse safely.
 */
export const MOST_LEVELS = 500;
/** What Lombok generates can grow with the square of a class's size. */
export const MOST_LOMBOK_MEMBERS = 1000;
/** The most dimensions of an array, as in Java. */
export const MOST_DIMENSIONS = 255;
