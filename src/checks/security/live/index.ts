import type { Check } from '../../../model/check.js';
import { authDiscovery, authScope } from './auth.js';
import { loopbackOnly, plainHttp } from './endpoint.js';
import { probeUrlAccepted, unauthenticatedCall } from './exposure.js';
import { issuerMismatch } from './issuer-mismatch.js';
import { secretElicitation } from './secret-elicitation.js';
import { secretInResponse } from './secret-in-response.js';
import { stackTraceLeak } from './stack-trace-leak.js';
import { unstableToolList } from './unstable-tool-list.js';

export const liveSecurityChecks: Check[] = [
  stackTraceLeak,
  secretInResponse,
  secretElicitation,
  loopbackOnly,
  plainHttp,
  authDiscovery,
  authScope,
  issuerMismatch,
  unstableToolList,
  unauthenticatedCall,
  probeUrlAccepted,
];
