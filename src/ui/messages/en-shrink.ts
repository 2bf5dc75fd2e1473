export const shrinking = {};
