export const delays = {};
