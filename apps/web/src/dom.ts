export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

export const input = (id: string): HTMLInputElement => element(id, HTMLInputElement);
export const select = (id: string): HTMLSelectElement => element(id, HTMLSelectElement);
export const part = (id: string): HTMLElement => element(id, HTMLElement);

/** Shows a message as plain text; an empty one hides the box. */
export function tell(message: string, isError = false): void {
  const box = part("message");
  box.textContent = message.charAt(0).toUpperCase() + message.slice(1);
  box.classList.toggle("error", isError);
}

export function tellError(error: unknown): void {
  tell(error instanceof Error ? error.message : String(error), true);
}

/** Listens for an event, and shows whatever the handler throws. */
export function on<Name extends keyof HTMLElementEventMap>(
  target: HTMLElement,
  name: Name,
  handler: (event: HTMLElementEventMap[Name]) => void | Promise<void>,
): void {
  target.addEventListener(name, (event) => {
    (async () => handler(event))().catch(tellError);
  });
}

/** Replaces a list's choices, keeping the chosen one if it is still there. */
export function offer(list: HTMLSelectElement, choices: [value: string, label: string][]): void {
  const chosen = list.value;
  list.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  if (choices.some(([value]) => value === chosen)) list.value = chosen;
}

export function themeColour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

export function pen(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}
