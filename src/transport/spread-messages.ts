import type { Frame, Step } from '../model/exchange.js';
import { dig } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { frameOfText } from './frames.js';

const MOST_REMEMBERED = 1000;

/** How many more braces a line opens than it closes. A JSON string never spans lines. */
function depthOf(line: string): number {
  let [depth, quoted] = [0, false];
  for (let index = 0; index < line.length; index++) {
    const character = line[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += Number(character === '\\');
    else depth += Number(character === '{') - Number(character === '}');
  }
  return depth;
}

function isMessage({ value }: Frame): boolean {
  return dig(value, 'jsonrpc') !== undefined;
}

function keyOf(method: unknown, id: unknown): string {
  return JSON.stringify([method, id]);
}

/**
 * Puts together the messages that a server pretty-prints, so that its audit can go on. A server may also print its
 * traffic in that way as a log. Such a copy, of what we sent or of the message next to it, is no second message.
 */
export class SpreadMessages {
  private lines: string[] = [];
  private characters = 0;
  private depth = 0;
  private readonly sent = new Set<string>();
  private last?: Pick<Frame, 'spread'> & { key: string };

  noteSent({ method, ids: [id] }: Step): void {
    if (this.sent.size >= MOST_REMEMBERED) this.sent.clear();
    if (method !== undefined) this.sent.add(keyOf(method, id));
  }

  /** The frames that a line amounts to: itself, and then the message that it completes. */
  framesOf(line: Frame): Frame[] {
    if (isMessage(line)) {
      this.lines = [];
      return this.isCopy(line) ? [] : [line];
    }
    const whole = this.completedBy(line.text);
    return whole && isMessage(whole) && !this.isCopy(whole) ? [line, whole] : [line];
  }

  private completedBy(text: string): Frame | undefined {
    const continues = () => /[[,:]/.test(this.lines.at(-1)?.trimEnd().slice(-1) ?? '');
    if (text.startsWith('{') && !continues()) [this.lines, this.characters, this.depth] = [[], 0, 0];
    else if (this.lines.length === 0) return undefined;
    this.lines.push(text);
    this.characters += text.length;
    this.depth += depthOf(text);
    const withinLimits = this.characters <= LIMITS.messageBytes && this.lines.length <= LIMITS.values;
    if (this.depth > 0 && withinLimits) return undefined;
    const lines = this.lines.splice(0);
    return withinLimits && lines.length > 1 ? { ...frameOfText(lines.join('\n')), spread: true } : undefined;
  }

  private isCopy({ value, spread }: Frame): boolean {
    const key = keyOf(dig(value, 'method'), dig(value, 'id'));
    const copy =
      (this.last?.key === key && this.last.spread !== spread) || (spread === true && this.sent.has(key));
    this.last = copy ? undefined : { key, spread };
    return copy;
  }
}
