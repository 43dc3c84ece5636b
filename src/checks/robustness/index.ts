import type { Check } from '../../model/check.js';
import { cancellation } from './cancellation.js';
import { concurrentRequests } from './concurrent-requests.js';
import { discoverLockout } from './discover-lockout.js';
import { invalidEnvelope, nonObjectArguments, parseError } from './malformed.js';
import { multipleClients } from './multiple-clients/index.js';
import { largeRequest, oddPayload } from './payloads.js';
import { serverCrash, serverHang } from './survival.js';
import { unknownMethod } from './unknown-method.js';

export const robustnessChecks: Check[] = [
  serverCrash,
  serverHang,
  discoverLockout,
  parseError,
  invalidEnvelope,
  unknownMethod,
  nonObjectArguments,
  largeRequest,
  cancellation,
  concurrentRequests,
  multipleClients,
  oddPayload,
];
