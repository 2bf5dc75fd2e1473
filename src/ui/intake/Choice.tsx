import type { ReactElement } from "react";
import { Field } from "../components/Dialog.tsx";

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: (readonly [value: T, label: string])[];
  /** Whether the first option is a placeholder that asks for a choice. */
  isAsked?: boolean;
  onChange(value: T): void;
}

/** A labelled list of any values, which are compared as JSON. */
export function Choice<T>({ label, value, options, isAsked, onChange }: ChoiceProps<T>): ReactElement {
  const nameOf = (each: T): string => JSON.stringify(each) ?? "";
  return (
    <Field label={label}>
      <select
        value={nameOf(value)}
        required={isAsked}
        onChange={({ target }) => onChange(options[target.selectedIndex]![0])}
      >
        {options.map(([each, shown]) => (
          <option key={nameOf(each)} value={nameOf(each)}>
            {shown}
          </option>
        ))}
      </select>
    </Field>
  );
}
