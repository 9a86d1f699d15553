// Checks messages against the JSON Schemas in schema/. Each check throws if it finds a fault.
import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';

const FOLDER = new URL('../../../schema/', import.meta.url);
const FILES = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));

const load = (name) => JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'));
export const SCHEMAS = FILES.map(load);

// Every test file pays for compiling, so only schemas.test.js checks the schemas themselves.
const QUICK = { validateSchema: false, meta: false, inlineRefs: false, code: { optimize: false } };
const ajv = new Ajv({ schemas: SCHEMAS, allowUnionTypes: true, strictTypes: true, ...QUICK });

function check(reference, value) {
  const validate = ajv.getSchema(reference);
  if (validate(value)) return;
  const faults = validate.errors.map((e) => `${e.instancePath || '/'} ${e.message} ${JSON.stringify(e.params)}`);
  throw new Error(`breaks ${reference}: ${faults.join('; ')}\nin ${JSON.stringify(value).slice(0, 600)}`);
}

export function checkRequest(message) {
  check('message.json#/$defs/request', message);
  check(`methods.json#/$defs/${message.method}/$defs/params`, message.params ?? {});
}

/** `method` is that of the request which the message answers, if it answers one. */
export function checkIncoming(message, method) {
  if ('error' in message) {
    check('message.json#/$defs/failure', message);
  } else if ('method' in message) {
    check('message.json#/$defs/notification', message);
    check(`notifications.json#/$defs/${message.method}`, message.params);
  } else {
    check('message.json#/$defs/reply', message);
    if (!method) throw new Error(`a result for no request: ${JSON.stringify(message).slice(0, 600)}`);
    check(`methods.json#/$defs/${method}/$defs/result`, message.result);
  }
}

export function checkView(view) {
  check('view.json', view);
}
