// The part of a server's effects that a lock holds. Files and methods vary too much with the arguments.

export interface Reach {
  hosts: string[];
  programs: string[];
}

export const REACH_KINDS = ['hosts', 'programs'] as const;

export interface LockedEffects {
  startup: Reach;
  /** The tools that were watched. */
  tools: (Reach & { name: string })[];
}

export interface EffectsChange {
  before?: LockedEffects;
  after?: LockedEffects;
}
