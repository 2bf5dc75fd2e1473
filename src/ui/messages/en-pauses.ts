export const pauses = {};
