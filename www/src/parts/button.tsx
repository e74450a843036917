import type { IconX } from "@tabler/icons-preact";
import type { JSX, Ref } from "preact";

export interface ButtonProps {
  label: string;
  /** A fuller name for screen readers, which should contain the label. */
  name?: string;
  /** The id of a note about what pressing it does. */
  describedBy?: string;
  icon?: typeof IconX;
  /** `icon` hides the label, `tool` sets it under the icon, and `link` is for a lesser action. */
  look?: "primary" | "tool" | "primary tool" | "icon" | "link";
  /** It stays focusable, so that a keyboard user who runs out of undos keeps their place. */
  disabled?: boolean;
  pressed?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
  onPress: (event: MouseEvent) => void;
}

export interface ToolsProps {
  of: (ButtonProps | false | undefined)[];
  help?: { note: string; tools: ButtonProps[] };
}

export function Button({ label, icon: Icon, look, disabled, ...props }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      ref={props.buttonRef}
      class={look === "link" ? look : `button ${look ?? ""}`}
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

/** A row of tools. A missing entry is left out, and those that count as help are bracketed. */
export function Tools({ of, help }: ToolsProps): JSX.Element {
  return (
    <div class="row tools">
      {of.map((tool, nth) => tool && <Button key={nth} look="tool" {...tool} />)}
      {help && (
        <div class="helpers" style={{ "--count": help.tools.length }}>
          <small id="counts-as-help">{help.note}</small>
          {help.tools.map((tool) => (
            <Button key={tool.label} look="tool" describedBy="counts-as-help" {...tool} />
          ))}
        </div>
      )}
    </div>
  );
}
