export interface StdioTarget {
  name?: string;
  command: string;
  args?: string[];
  /** Added to a short allow-list of our own environment. */
  env?: Record<string, string>;
  cwd?: string;
}

export interface HttpTarget {
  name?: string;
  url: string;
  headers?: Record<string, string>;
  /** A process that serves the URL. It is started before the audit and stopped after it. */
  start?: Omit<StdioTarget, 'name'>;
}

export type Target = StdioTarget | HttpTarget;

/** A target, with the values that a config file drew from the environment. They may stand anywhere in it. */
export interface OneServer {
  target: Target;
  secrets?: Record<string, string>;
}

/** An entry of a client config that could not be read or resolved. It is reported, and the run exits 2. */
export interface BrokenTarget {
  name: string;
  problem: string;
}
