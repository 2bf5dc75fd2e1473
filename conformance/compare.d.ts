export function difference(mode: string, expected: object[], actual: object[]): string | undefined;
export function sqlDifference(mode: string, expected: object[], actual: object[]): string | undefined;
