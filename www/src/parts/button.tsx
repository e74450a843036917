import type { IconX } from "@tabler/icons-preact";
import type { JSX, Ref } from "preact";

export interface ButtonProps {
  label: string;
  /** A fuller name for screen readers, which should contain the label. */
  name?: string;
  /** The id of a note about what pressing it does. */
  describedBy?: string;
  icon?: typeof IconX;
  /** `icon` hides the label, and `tool` sets it under the icon. */
  look?: "primary" | "tool" | "primary tool" | "icon";
  /** It stays focusable, so that a keyboard user who runs out of undos keeps their place. */
  disabled?: boolean;
  pressed?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
  onPress: (event: MouseEvent) => void;
}

export function Button({ label, icon: Icon, look, disabled, ...props }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      ref={props.buttonRef}
      class={`button ${look ?? ""}`}
      aria-label={props.name ?? (look === "icon" ? label : undefined)}
      aria-describedby={props.describedBy}
      title={look === "icon" ? label : undefined}
      aria-disabled={disabled}
      aria-pressed={props.pressed}
      onClick={(event) => disabled || props.onPress(event)}
    >
      {Icon && <Icon aria-hidden />}
      {look !== "icon" && label}
    </button>
  );
}

/** A button that looks like a link, for a lesser action. */
export function TextButton({ label, disabled, onPress }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="link"
      aria-disabled={disabled}
      onClick={(event) => disabled || onPress(event)}
    >
      {label}
    </button>
  );
}
