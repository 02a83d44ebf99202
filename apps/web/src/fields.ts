// Reads and writes the fields of forms, without losing what the visitor has typed.

import { loadSession, saveSession } from "./state/session";

/** The fields whose contents the page has not used yet. */
const unused = new WeakSet<EventTarget>();

/** Returns a field's value, and lets the page replace that value from now on. */
export function takeValue(field: HTMLInputElement): string {
  unused.delete(field);
  return field.value;
}

/** Puts a value in a field, unless the visitor is editing it. */
export function showValue(field: HTMLInputElement, value: string): void {
  if (!unused.has(field)) field.value = value;
}

export const radios = (group: string): HTMLInputElement[] => [...document.querySelectorAll<HTMLInputElement>(`input[name="${group}"]`)];

/** Returns the value of the selected button in a radio group. */
export const chosen = (group: string): string => radios(group).find(({ checked }) => checked)?.value ?? "";

/** Selects the button of a radio group that has this value, or none if no button has it. */
export function choose(group: string, value: string): void {
  for (const radio of radios(group)) radio.checked = radio.value === value;
}

/** Starts to track edits. The text of each field that has `data-keep` also survives a reload. */
export function trackFields(): void {
  addEventListener("input", ({ target }) => target && unused.add(target), true);
  // Any other field is used when it changes, so one that is left unchanged is no longer being edited.
  addEventListener("focusout", ({ target }) => target instanceof HTMLElement && !("keep" in target.dataset) && unused.delete(target));

  const fields = [...document.querySelectorAll<HTMLInputElement>("[data-keep]")];
  const typed = loadSession("typed") ?? {};
  for (const field of fields) {
    field.value = typed[field.id] ?? field.value;
    if (typed[field.id]) unused.add(field);
  }
  const save = (): void => saveSession("typed", Object.fromEntries(fields.map(({ id, value }) => [id, value])));
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
