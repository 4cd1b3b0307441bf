export function playerHref(id: string): string {
  return `#/players/${id}`;
}

export function matchHref(id: string): string {
  return `#/matches/${id}`;
}

export function traceHref(matchId: string, turn: number | string, seat: number | string): string {
  return `${matchHref(matchId)}/turns/${turn}/seats/${seat}`;
}

export function reportHref(id: string): string {
  return `#/reports/${id}`;
}
