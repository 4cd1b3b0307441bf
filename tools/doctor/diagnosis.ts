export interface AwsSettings {
  region?: string;
}

export interface Diagnosis {
  /** `unknown` if the check could not be made. */
  verdict: 'ok' | 'problem' | 'unknown';
  detail: string;
}

export const ok = (detail: string): Diagnosis => ({ verdict: 'ok', detail });
export const problem = (detail: string): Diagnosis => ({ verdict: 'problem', detail });
