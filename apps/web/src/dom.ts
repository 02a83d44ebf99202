// Helpers for finding elements, handling events and showing messages.

import { Cancelled } from "./core/client";

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

export const input = (id: string): HTMLInputElement => element(id, HTMLInputElement);
export const select = (id: string): HTMLSelectElement => element(id, HTMLSelectElement);
export const byId = (id: string): HTMLElement => element(id, HTMLElement);
export const textArea = (id: string): HTMLTextAreaElement => element(id, HTMLTextAreaElement);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

let hideTimer = 0;

/** Shows a message as plain text. An empty message hides the box. An error stays until the next action. */
export function showMessage(message: string, isError = false): void {
  byId("message").textContent = capitalised(message);
  byId("notice").classList.toggle("error", isError);
  byId("notice").hidden = message === "";
  clearTimeout(hideTimer);
  if (!isError && message !== "") hideTimer = window.setTimeout(showMessage, 8000, "");
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function showError(error: unknown): void {
  if (!(error instanceof Cancelled)) showMessage(messageOf(error), true);
}

/** Listens for an event, and shows whatever the handler throws. */
export function on<Name extends keyof HTMLElementEventMap>(
  target: HTMLElement,
  name: Name,
  handler: (event: HTMLElementEventMap[Name]) => void | Promise<void>,
): void {
  target.addEventListener(name, (event) => {
    (async () => handler(event))().catch(showError);
  });
}

/** Replaces the options of a select element, and keeps the selection if that option is still present. */
export function setOptions(list: HTMLSelectElement, choices: [value: string, label: string][]): void {
  const chosen = list.value;
  list.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  if (choices.some(([value]) => value === chosen)) list.value = chosen;
}

export function themeColour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

export function button(label: string, action: () => void | Promise<void>): HTMLButtonElement {
  const created = create("button", { type: "button" }, label);
  on(created, "click", action);
  return created;
}

/** Makes an element with these properties and children. A string becomes text, never markup. */
export function create<Name extends keyof HTMLElementTagNameMap>(name: Name, properties: Partial<HTMLElementTagNameMap[Name]>, ...children: (Node | string)[]): HTMLElementTagNameMap[Name] {
  const created = Object.assign(document.createElement(name), properties);
  created.append(...children);
  return created;
}

export type Attributes = Record<string, string | number>;

/** Makes an SVG element. */
export function shape(name: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const created = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) created.setAttribute(key, String(value));
  created.append(...children);
  return created;
}

/** Of the elements that have this attribute, shows only those that list `name` in it. */
export function showOnly(attribute: string, name: string): void {
  for (const part of document.querySelectorAll<HTMLElement>(`[${attribute}]`)) part.hidden = !part.matches(`[${attribute}~="${name}"]`);
}

/** Calls `handler` with the chosen files. It clears the input, so that the same file can be chosen again. */
export function onFiles(id: string, handler: (files: [File, ...File[]]) => void | Promise<void>): void {
  on(input(id), "change", async () => {
    const [first, ...others] = input(id).files ?? [];
    input(id).value = "";
    if (first) await handler([first, ...others]);
  });
}

export function download(name: string, content: Blob): void {
  const link = create("a", { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

/** Loads a classic script, which is the only kind that a page opened from disk can load. */
export function loadScript(name: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`${name} could not be loaded; check the connection, or that the file is in the same folder as this page`));
    document.head.append(create("script", { src: name, onload, onerror }));
  });
}
