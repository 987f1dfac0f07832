const CONTROL = "button, summary, [role=button], [role^=menuitem], [role=option], [role=tab]";
/** What is meant to be pressed again and again, such as Next match or a table's button for another row. */
const REPEATING = "[data-repeats], .bn-extend-button";
/** The keys that act on whatever has the focus. Letters, arrows and Tab repeat as they always do. */
const ACTING_KEYS = new Set(["Enter", " ", "Delete", "Backspace", "Escape"]);

const closest = (target: EventTarget | null, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The later clicks of a double click reach neither the button nor whatever has taken its place. */
function guardClicks(): void {
  let pressed: Element | null = null;

  function isMeant({ type, target }: MouseEvent): boolean {
    const control = closest(target, CONTROL);
    if (control !== pressed) return false;
    if (!control || control.closest(REPEATING) || type === "dblclick") return true;
    // A row that has just been clicked can be dragged at once.
    return type !== "click" && control.closest("[draggable=true]") !== null;
  }

  function hear(event: MouseEvent): void {
    if (event.button !== 0) return;
    if (event.detail > 1 && !isMeant(event)) swallow(event);
    else if (event.detail === 1 && event.type === "mousedown") pressed = closest(event.target, CONTROL);
  }

  for (const type of ["mousedown", "mouseup", "click", "dblclick"] as const)
    addEventListener(type, hear, true);
}

/** A held key goes on only in the text where it was pressed, and never follows the focus elsewhere. */
function guardKeys(): void {
  let pressedIn: EventTarget | null = null;

  function isMeant({ key, target, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (target !== pressedIn || key === "Escape") return false;
    if (closest(target, REPEATING)) return true;
    const submits = key === "Enter" && (ctrlKey || metaKey || target instanceof HTMLInputElement);
    return !submits && !closest(target, CONTROL);
  }

  function hear(event: KeyboardEvent): void {
    if (!ACTING_KEYS.has(event.key)) return;
    if (!event.repeat) pressedIn = event.target;
    else if (!isMeant(event)) swallow(event);
  }

  addEventListener("keydown", hear, true);
}

/** Makes a double click or a held key act once, throughout the window. It has to listen first. */
export function actOnce(): void {
  guardClicks();
  guardKeys();
}
