export const fromEngine = (message: string): string => message;
