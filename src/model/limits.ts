const MIB = 1024 * 1024;

export const LIMITS = {
  messageBytes: 32 * MIB,
  fileBytes: 64 * MIB,
  /** All of a server's lists, or its replies to one scenario. */
  heldBytes: 64 * MIB,
  /** In a message, a file, or what `heldBytes` bounds. A tiny value takes twenty times its size once parsed. */
  values: 2_000_000,
  /** Also the most entries in any other list. */
  tools: 50_000,
  /** For one server. Each finding repeats its subject and pointer, however long they are. */
  findings: 100_000,
  findingCharacters: 32 * MIB,
  /** In one capture file. */
  servers: 1_000,
  pages: 1_000,
  schemaDepth: 200,
} as const;

/** How each limit is named when it is reached. */
export const LIMIT_NAMES: Record<keyof typeof LIMITS, string> = {
  messageBytes: 'the message size limit (32 MiB)',
  fileBytes: 'the input file size limit (64 MiB)',
  heldBytes: 'the total size limit (64 MiB)',
  values: 'the JSON value limit (2,000,000)',
  tools: 'the tool count limit (50,000)',
  findings: 'the finding count limit (100,000)',
  findingCharacters: 'the size limit for findings (32 MiB)',
  servers: 'the server count limit (1,000)',
  pages: 'the page limit (1,000)',
  schemaDepth: 'the schema depth limit (200 levels)',
};
