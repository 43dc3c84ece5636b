/** Supplies what lets us in to one HTTP server. Each way of getting a credential is a file beside this one. */
export interface CredentialProvider {
  /** Where the credentials travel; undefined when there are none. */
  readonly place: 'header' | 'url' | undefined;
  /** The user's headers for one request. An `anonymous` one gets only those that are no credentials. */
  headers: (request: { anonymous: boolean }) => Promise<Record<string, string>>;
}
