// Reads the JSON Schema of a content file for what a form needs to know. No field is named here.

import { state } from './state.js';

/** @typedef {Record<string, any>} Schema */
/** @typedef {string | null | any[] | Fields} Value */
/** @typedef {{[key: string]: Value}} Fields */
/**
 * The ways in which one value can be written.
 * @typedef {{list?: Schema, object?: Schema, map?: Schema, scalar: boolean, options?: string[], isHex: boolean, isFormula: boolean}} Ways
 */

/**
 * @param {Schema} schema
 * @returns {Schema[]}
 */
function choicesOf(schema) {
  if (schema.$ref) return [state.welcome?.schema.definitions[schema.$ref.split('/').at(-1)]];
  return schema.anyOf ? schema.anyOf.flatMap(choicesOf) : [schema];
}

/**
 * @param {Schema} schema
 * @returns {Ways}
 */
export function waysOf(schema) {
  const choices = choicesOf(schema).filter(({ type }) => type !== 'null');
  const list = choices.find(({ type }) => type === 'array');
  // A pattern is only another spelling of the choice beside it.
  const scalars = choices.filter(({ type, pattern, enum: values, const: word }) => !pattern && type !== 'array' && type !== 'object' && (type || values || word));
  const closed = scalars.length > 0 && scalars.every(({ type, enum: values }) => values || type === 'boolean');
  return {
    list,
    object: choices.find(({ properties }) => properties),
    map: choices.find(({ type, properties }) => type === 'object' && !properties),
    scalar: scalars.length > 0,
    options: closed ? scalars.flatMap(({ enum: values }) => values?.map(String) ?? ['true', 'false']) : undefined,
    isHex: list?.minItems === 2 && list.maxItems === 2 && choicesOf(list.items)[0].type === 'integer',
    isFormula: scalars.some(({ minLength }) => minLength),
  };
}

/**
 * Returns the schema of an entry, such as [skills, thrust], [armies, 0] or [rules].
 * @param {string[]} entry
 * @returns {Schema}
 */
export function schemaOf([section, id]) {
  const top = state.welcome?.schema ?? {};
  if (section === undefined) return top;
  const { list, map } = waysOf(top.properties[section]);
  return id === undefined ? top.properties[section] : list?.items ?? map?.additionalProperties;
}

/**
 * Returns the schema's own spelling of a key.
 * @param {Schema} object
 * @param {string} key
 * @returns {string}
 */
export function keywordOf({ properties, patternProperties = {} }, key) {
  if (Object.hasOwn(properties, key)) return key;
  return Object.entries(patternProperties).find(([pattern]) => new RegExp(pattern).test(key))?.[1].$ref.split('/').at(-1) ?? key;
}

/**
 * Returns the fields that an object can use, given those that it has: a heal has no damage, say.
 * @param {Schema} object
 * @param {Fields} fields by keyword
 * @returns {Map<string, Schema>}
 */
export function usableFields({ properties, allOf = [] }, fields) {
  const usable = new Map(Object.entries(properties).filter(([, schema]) => choicesOf(schema).every((choice) => Object.keys(choice).length > 0)));
  for (const { if: test, then } of allOf) {
    const [key] = test?.required ?? [];
    if (!key || fields[key] !== test.properties[key].const) continue;
    for (const [name, schema] of Object.entries(/** @type {Record<string, Schema>} */ (then.properties))) {
      if (schema.type === 'null') usable.delete(name);
      else usable.set(name, { ...schema, description: properties[name].description });
    }
  }
  return usable;
}

/**
 * @param {Schema} object
 * @returns {string[]}
 */
export function requiredFields({ allOf = [] }) {
  return allOf.flatMap((/** @type {Schema} */ rule) => rule.anyOf?.[0].required ?? []);
}

/**
 * Returns a value to start from, with an empty text wherever the designer has yet to type.
 * @param {Schema} schema
 * @param {boolean} [isItem] of a list
 * @returns {Value}
 */
export function blankOf(schema, isItem = false) {
  const { list, object, map, scalar, options, isHex } = waysOf(schema);
  if (isHex) return ['', ''];
  if (list) return Array.from({ length: Math.max(list.minItems ?? 1, 1) }, () => blankOf(list.items, true));
  if (object && (isItem || !scalar)) return Object.fromEntries(requiredFields(object).map((key) => [key, blankOf(object.properties[key])]));
  if (map) return {};
  return options?.[0] === 'true' ? 'true' : '';
}
