import { parametersOf, pathOf, type Parameter } from '../../detect/parameters.js';
import { defineCheck } from '../../model/check.js';
import { quote } from '../../model/text.js';

const TYPING = ['type', 'enum', 'const', '$ref', '$dynamicRef', 'anyOf', 'oneOf', 'allOf'];

function isTyped({ schema }: Parameter): boolean {
  // The schema `false` forbids the property, so there is no value to guess.
  return typeof schema === 'boolean' ? !schema : TYPING.some((keyword) => keyword in schema);
}

export const untypedParameter = defineCheck({
  id: 'untyped-parameter',
  suite: 'interface',
  severity: 'low',
  on: 'tool',
  title: 'A parameter has no type',
  rule: 'A parameter, at any depth, has no type, enum, const, $ref or union.',
  why: 'The model must guess what to send, often JSON inside a string, and no validator can refuse a wrong guess.',
  fix: 'Give the parameter a type, or an anyOf of the types that it accepts.',
  *judge({ tool }) {
    for (const parameter of parametersOf(tool)) {
      if (parameter.narrows || isTyped(parameter)) continue;
      yield {
        message: `The parameter ${quote(pathOf(parameter))} does not say what type of value it takes.`,
        pointer: parameter.pointer,
      };
    }
  },
});
