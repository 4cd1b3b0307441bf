export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function percent(part: number, whole: number): string {
  return `${Math.max(0, Math.min(100, (100 * part) / (whole || 1)))}%`;
}
