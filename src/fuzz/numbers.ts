import { integer } from 'fast-check';
import type { Dice } from './random.js';
import type { Domain } from './domain.js';

const FORMAT_LIMITS = new Map([
  ['int8', 2 ** 7],
  ['int16', 2 ** 15],
  ['int32', 2 ** 31],
  ['uint8', 2 ** 8],
  ['uint16', 2 ** 16],
  ['uint32', 2 ** 32],
]);

export function rangeOf(domain: Domain): [least: number, most: number] {
  return [
    Math.max(domain.atLeast('minimum', -Infinity), domain.atLeast('exclusiveMinimum', -Infinity)),
    Math.min(domain.atMost('maximum'), domain.atMost('exclusiveMaximum')),
  ];
}

/** Rust and Go servers say how wide an integer is in `format` alone. */
export function fitsFormat({ format = '' }: Domain, value: number): boolean {
  const limit = FORMAT_LIMITS.get(format) ?? Infinity;
  return value < limit && value >= (format.startsWith('uint') ? 0 : -limit);
}

/** The admitted numbers nearest to a target, going up (1) or down (-1). */
function near(domain: Domain, target: number, direction: 1 | -1, count: number): number[] {
  if (!Number.isFinite(target)) return [];
  const step = domain.atLeast('multipleOf') || 1;
  const start = Math.round(target / step);
  const found = domain.admits(target) ? [target] : [];
  for (let offset = 0; offset < 100 && found.length < count; offset++) {
    const exact = (start + offset * direction) * step;
    const value = Number.isInteger(step) ? exact : Number(exact.toPrecision(15));
    if (value !== target && domain.admits(value)) found.push(value);
  }
  return found;
}

/** Numbers worth trying. The huge ones come last, since a tool may take them as a duration or a count. */
export function numberEdges(domain: Domain): number[] {
  const [least, most] = rangeOf(domain);
  const bounds = [...near(domain, least, 1, 2), ...near(domain, most, -1, 2)];
  const modest = (value: number) => Math.abs(value) < 2 ** 31;
  return [
    ...near(domain, 1, 1, 1).filter(
      (value) => value <= Math.max(1, least) || domain.all('multipleOf').length > 0,
    ),
    ...(least > 0 ? bounds.slice(0, 1) : []),
    0,
    ...near(domain, -1, -1, 1),
    ...bounds.filter(modest),
    ...[0.5, -0.5, (least + most) / 2, 2, 1001, -1001],
    ...bounds,
    ...[2 ** 31, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER],
  ].map((value) => value + 0);
}

export function randomNumber(domain: Domain, dice: Dice): number | undefined {
  const [least, most] = rangeOf(domain);
  const from = Math.max(least, Math.min(most, 0) - 1000);
  const to = Math.min(most, Math.max(least, 0) + 1000);
  const point = from + ((to - from) * dice.draw(integer({ min: 0, max: 2000 }))) / 2000;
  const whole = domain.integer || dice.oneIn(2);
  return near(domain, (whole ? Math.round(point) : point + dice.between(0, 7) / 8) + 0, 1, 1)[0];
}
