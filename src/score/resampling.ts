/** How the intervals and the paired test draw their samples. */
export interface Resampling {
  readonly resamples: number;
  readonly seed: number;
}

export const DEFAULT_RESAMPLING: Resampling = { resamples: 1000, seed: 2019 };

export const MAX_RESAMPLES = 100_000;
