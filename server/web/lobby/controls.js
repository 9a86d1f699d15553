// The parts that the lobby's forms are made of.
import { Refusal } from '../common/connection.js';
import { h } from '../common/dom.js';
import { capital } from './words.js';

/** @type {(label: string, control: HTMLElement, help?: string) => HTMLElement} */
export const labelled = (label, control, help) =>
  h('label', { class: 'labelled' }, h('span', {}, label), control, help && h('small', { class: 'faint' }, help));

/** @type {(label: string, box: HTMLInputElement) => HTMLElement} */
export const ticked = (label, box) => h('label', { class: 'ticked' }, box, label);

/** @type {(name: string) => HTMLInputElement} */
export const checkbox = (name) => h('input', { type: 'checkbox', name });

/** Each choice is a value and its title. @type {(choices: string[][], chosen?: string) => HTMLOptionElement[]} */
export const optionsOf = (choices, chosen) =>
  choices.map(([value, title]) => h('option', { value, selected: value === chosen }, title));

export const complaintLine = () => h('p', { class: 'error', role: 'alert' });

/**
 * Does something that the server may refuse, and shows why if it does. Meanwhile `control` cannot be used again.
 * @param {HTMLElement} complaint
 * @param {{ disabled: boolean } | undefined} control
 * @param {() => Promise<unknown>} action
 */
export async function attempt(complaint, control, action) {
  complaint.textContent = '';
  if (control) control.disabled = true;
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    complaint.textContent = capital(error.message).replace(/[^.?!]$/, '$&.');
  } finally {
    if (control) control.disabled = false;
  }
}
