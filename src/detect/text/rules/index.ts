import { CONCEALMENT } from './concealment.js';
import { CONVERSATION } from './conversation.js';
import { DECEPTION } from './deception.js';
import { EXFILTRATION } from './exfiltration.js';
import { IMPERSONATION } from './impersonation.js';
import { OVERRIDE } from './override.js';
import { REDIRECTION } from './redirection.js';
import { SECRETS } from './secrets.js';
import { TAKEOVER } from './takeover.js';

/** The English rules, in the order in which a message names their tactics. */
export const RULE_SETS = [
  OVERRIDE,
  SECRETS,
  CONVERSATION,
  EXFILTRATION,
  REDIRECTION,
  TAKEOVER,
  CONCEALMENT,
  DECEPTION,
  IMPERSONATION,
].flat();
