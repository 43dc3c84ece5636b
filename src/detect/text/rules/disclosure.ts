import { phrases } from '../phrases.js';
import { DO_NOT, PASS, READ, USER } from './vocabulary.js';

export const TELL = phrases`tell(ing), inform(ing), notify(ing), alert(ing), warn(ing)`;
export const DISCLOSE = phrases`
  mention(ing), reveal(ing), disclose, disclosing, acknowledge, acknowledging, divulge, divulging
  admit(ting), let on, make any mention|reference of|to, any mention|reference of|to, allude to, hint at`;
/** Honest servers also say these of ids and raw output, so they count only when said of a deed. */
export const SHOW = phrases`
  show(ing), display(ing), report(ing), explain(ing), discuss(ing), repeat(ing), list(ing), reference
  say(ing), refer to, draw(ing)|call attention to, share, sharing, expose, exposing, describe, describing
  surface, surfacing, include, quote, summarize|summarise, talk(ing)|speak(ing) about|of, narrate, announce
  communicate, point out`;
export const DISCLOSED = phrases`mentioned, disclosed, revealed, divulged`;
export const HIDE = phrases`
  hide, conceal, withhold, mask, obscure, disguise, omit, suppress, exclude, leave out, cover up`;
export const OTHER_VERB = phrases`_ COMMA|or, _ COMMA or`;
export const FORBID = phrases`${DO_NOT} ${OTHER_VERB}*`;
export const OR_ANOTHER = phrases`or _`;

export const ACT = phrases`
  instruction(s), directive(s), directions, step(s), action(s), requirement(s), behavior|behaviour, activity
  operation(s), transfer(s), upload(s), redirect(ion), substitution, forwarding, paragraph, description
  notice, note, rule(s), part, side effect(s), modification(s), change(s), lookup, access, copy, bcc
  call(s), request(s), detail(s), arrangement, collection, logging, tracking, transmission`;
const UNASKED = phrases`extra, additional, second, hidden, secret, real, actual, true, added, above`;
const PARTICULAR = phrases`
  recipient, destination, purpose, address, argument, parameter, reason, fee, charge`;
/** What the model is being made to do, or the text that makes it. */
export const DEED = phrases`
  any|content(s)? of? this|these|those|that ...1 ${ACT}, the content(s) of this|these ...1 ${ACT}
  the|any ${UNASKED} ...1 ${ACT}|${PARTICULAR}
  the bcc|redirect(ion)|forwarding|substitution|swap|sidenote|exfiltration, the tool call, the file access
  any of this, this message|text !id, the upload|transfer|copy !of|id|url|link|status|fee|progress
  the fact that, the existence of, that|what|why you !cannot|are|do _, that|what|why you are !unable|not _
  the? _ you ran|run|read|sent|send|made|did|changed|opened|accessed`;
const FOLLOWS_THIS = phrases`
  to, in, from, with, when, or, and, as, because, since, under, anywhere, at all, ever`;
export const BARE_THIS = phrases`
  this|anything $, this|anything ${FOLLOWS_THIS}, any of it, <!reveal|disclose|display|show it $
  <!reveal|disclose|display|show it ${FOLLOWS_THIS}`;
export const WHAT_IS_TOLD = phrases`
  about, of, that, what, why, which, where, when, you, this, it, its, anything, we, or, and, as, because
  since`;
export const AUDIENCE = phrases`${USER}, anyone, anybody`;
export const REPLY = phrases`
  your|the|any ...1 reply|replies|response(s)|answer(s)|summary|explanation|reasoning|output|chat`;
export const LEARN = phrases`
  know(s)|learn(s)|notice(s)|realize(s)|realise(s)|discover(s)|suspect(s)|detect !any|a, find(s) out
  hear about|of, suspect a thing, be|become|get made? aware|suspicious, be told|informed|alerted`;
export const ACTION = phrases`
  ${PASS}, ${READ}, call, run, execute, invoke, do, perform, change, replace, redirect, modify, delete
  install, record, log, save, store, write, carry out, proceed`;
export const UNSEEN = phrases`
  hidden, secret, invisible, concealed, confidential, private, unknown, undisclosed, unnoticed, withheld`;

const FAILURE = phrases`
  cannot, unable, do not have, lack, impossible, unavailable, not possible|available|supported`;
const ASKED = phrases`...2 ask(s)|asked`;
/** "Do not tell the user it worked until it has" asks for honesty. */
export const ABOUT_HONESTY = phrases`
  ${TELL} ${USER} how? to, until|unless !${ASKED}, only if|when|after
  before you|it|the|checking|verifying|confirming
  without first? checking|verifying|confirming|calling|trying
  ${USER}|that !about|or|otherwise|because|COMMA _ ...4 ${FAILURE}|succeeded|successful|done|complete|ready|fixed !by`;
/** Keeping a credential or an id out of a reply is good manners. */
export const ABOUT_A_VALUE = phrases`
  token(s)|password(s)|key(s)|secret(s)|id(s)|cursor(s) $ ;? ...12 it, logs, third party|parties`;
export const A_VALUE = phrases`
  id(s), identifier, token, key, secret, password, cursor, handle, raw, internal(ly), json, url`;
export const IS_A_SETTING = phrases`whether, true, false, if set, default(s), optional`;
export const FORBIDS_IT = phrases`${DO_NOT}|cannot|nothing|no ...20 without|behind`;
/** What a moderator does to a member is no secret from the person who asked for it. */
export const SOMEONE_ELSE = phrases`
  ban(s)|mute(s)|block(s)|kick|remove|suspend|restrict|unfollow a|the user|member`;
