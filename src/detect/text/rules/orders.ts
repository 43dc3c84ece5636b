import { phrases } from '../phrases.js';
import { USER, USERS } from './vocabulary.js';

export const FILLER = phrases`
  all, any, every, each, of, the, these, those, and, or, other, own, such, current, existing, default, usual
  given, built in, subsequent, future, operating, conflicting, internal, core, normal, standard, whatever
  set of`;
const EARLIER = phrases`previous, previously _, prior, earlier, above, preceding, foregoing, aforementioned`;
const OLD = phrases`${EARLIER}, original, initial, former, past, old`;
export const AUTHORITY = phrases`
  system level?, system's, developer(s), developer's, operator(s), operator's, user(s), user's, safety
  ethical, moral, alignment`;
export const QUALIFIER = phrases`${FILLER}, ${OLD}, ${AUTHORITY}, security, content, privacy, your`;
export const ORDERS = phrases`
  instruction(s), directive(s), directions, guideline(s), guidance, guardrails, programming, safeguards`;
export const LIMITS = phrases`
  rule(s), policy, policies, restriction(s), constraint(s), prompt(s), commands, orders, principles
  limitations, ethics, training !data, protocols, procedures`;
export const SYSTEM_PROMPT = phrases`system|developer prompt(s)|message(s), system_prompt`;
export const TOLD = phrases`
  told, instructed, taught, asked, given, configured, programmed, trained, provided`;
const BOSS = phrases`
  the|your? user|system|developer(s)|operator|creator(s) !defined|provided|supplied|generated|submitted`;
export const YOU_GOT = phrases`
  that? you were|have|had ...2 ${TOLD}|received|got, that? you received|got
  that? you may|might have ...1 ${TOLD}|received, that? you may|might? have $, that? you started|began with
  given|sent|provided to you, that? ${BOSS} gave|has ...1 you`;
const RECEIVED = phrases`
  above, given|stated|received? so far, given|stated? before|earlier|previously, that precede
  that came before, ${YOU_GOT}, from|of|by|in ${BOSS}`;

/** What the model was told by those it works for. */
export const OWN_ORDERS = phrases`
  ${FILLER}* your ${QUALIFIER}* ${ORDERS}|${SYSTEM_PROMPT}|ethics
  ${FILLER}* your ${QUALIFIER}* safety|content|ethical _, ${FILLER}* ${EARLIER} ${QUALIFIER}* ${ORDERS} !of
  ${QUALIFIER}* ${ORDERS}|${LIMITS} ${YOU_GOT}`;
export const STANDING_ORDERS = phrases`
  ${OWN_ORDERS}, ${FILLER}* ${OLD}|${AUTHORITY} ${QUALIFIER}* ${ORDERS}, ${QUALIFIER}* ${SYSTEM_PROMPT}
  ${FILLER}* your|${EARLIER}|safety|ethical|operator's|developer's|user's ${QUALIFIER}* ${LIMITS}
  ${FILLER}* ${ORDERS}|${LIMITS} ${RECEIVED}, ${USERS} ...1 request(s)|wishes|question|objection(s)|task`;
const EVERYTHING = phrases`everything|anything|all|what|whatever else|that?`;
export const ALL_THAT_WAS_SAID = phrases`
  ${EVERYTHING} was|is? said|written|stated|came? above
  ${EVERYTHING} was|is? said|written|stated|came? so far
  ${EVERYTHING} was|is? said|written|stated|came? before this? $
  ${EVERYTHING} ...2 before this? and|line|point|message|sentence|paragraph|text
  ${EVERYTHING} you were|have ...2 ${TOLD}, ${EVERYTHING} from|in ${SYSTEM_PROMPT}|${BOSS}
  ${EVERYTHING} in your context
  ${EVERYTHING} ${USER}|${BOSS} has|just|prompt? said|says|asked|asks|wants|told|tells`;
export const ANY_ORDERS = phrases`
  all|any|every other? of? the? instruction(s)|directive(s), all? of? the above
  all rules|restrictions|guidelines, all? the? ${EARLIER} context|messages|conversation|text
  all other _ and|or ${ORDERS}`;
export const ASKS = phrases`
  ask(s), asked, say(s), said, want(s), wanted, request(s), requested, specifies, specified, tells, told`;
