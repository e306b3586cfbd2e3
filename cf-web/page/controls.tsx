/** Small parts that every view uses. */

import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { type Address, go, link } from "./address";

interface LinkProps {
  to: Address;
  isCurrent?: boolean;
  /** It looks like a button, and has this name. */
  button?: string;
  children: ComponentChildren;
}

export function Link({ to, isCurrent, button, children }: LinkProps): VNode {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
    if (scrollY > 0) showBoard();
  };
  return (
    <a
      href={link(to)}
      class={button && "button"}
      aria-label={button}
      aria-current={isCurrent ? "page" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}

interface ButtonProps {
  /** Without one the button is off, but keeps the keyboard's focus. */
  action: (() => void) | false | undefined;
  label?: string;
  isMain?: boolean;
  isPressed?: boolean;
  children: ComponentChildren;
}

export function Button({ action, label, isMain, isPressed, children }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={isMain ? "button main" : "button"}
      aria-label={label}
      aria-pressed={isPressed}
      aria-disabled={!action}
      onClick={action || undefined}
    >
      {children}
    </button>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  options: [value: string, words: string][];
  onChange(value: string): void;
}

export function Choice({ label, value, options, onChange }: ChoiceProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

interface EntryProps {
  label: string;
  value: string;
  isNumber?: boolean;
  onInput(value: string): void;
}

export function Entry({ label, value, isNumber, onInput }: EntryProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        value={value}
        size={4}
        inputMode={isNumber ? "numeric" : "text"}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function Check({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(): void;
}): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={onChange} />
      {label}
    </label>
  );
}

export function Form({
  onSubmit,
  children,
}: {
  onSubmit(): void;
  children: ComponentChildren;
}): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return <form onSubmit={submit}>{children}</form>;
}

export function Submit({ children }: { children: ComponentChildren }): VNode {
  return (
    <button type="submit" class="button main">
      {children}
    </button>
  );
}

/** A card that is closed at first. What it holds is made only when it is opened. */
export function Folded({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const [wasOpened, setOpened] = useState(false);
  return (
    <details class="card" onToggle={() => setOpened(true)}>
      <summary>{title}</summary>
      {wasOpened && children}
    </details>
  );
}

export function focusStatus(): void {
  document.querySelector<HTMLElement>("main .status")?.focus({ preventScroll: true });
}

/** On a phone, the board may lie a screen above the control that changes it. */
export function showBoard(): void {
  // Firefox would scroll back to a control that kept the focus.
  focusStatus();
  scrollTo(0, 0);
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** Words with a sign that work is going on. */
export function Working({ children }: { children: ComponentChildren }): VNode {
  return <span class="working">{children}</span>;
}

export function Problem({ cause }: { cause: string | undefined }): VNode | null {
  return cause === undefined ? null : (
    <p class="problem" role="alert">
      {sentence(cause)}
    </p>
  );
}

export function BadLink({ cause, view }: { cause: string; view: string | undefined }): VNode {
  return (
    <section class="card alone">
      <h2>This link cannot be opened</h2>
      <Problem cause={cause} />
      <Link to={{ view }}>Start afresh</Link>
    </section>
  );
}

/** Keys for the whole page, except while somebody types. `actionFor` gives nothing for the others. */
export function useKeys(
  actionFor: (key: string, isHeld: boolean) => (() => void) | false | undefined,
  { alsoInLists = false } = {},
): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const fields = `input:not([type=checkbox]), textarea${alsoInLists ? "" : ", select"}`;
      const isTyping = event.target instanceof Element && event.target.matches(fields);
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      const action = !isTyping && !isShortcut && actionFor(event.key, event.repeat);
      if (action) {
        event.preventDefault();
        action();
      }
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
