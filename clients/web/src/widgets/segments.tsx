import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  value: T;
  choices: [value: T, text: string][];
  onChange(value: T): void;
}

export function Segments<T>({ label, value, choices, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      {choices.map(([choice, text]) => (
        <label key={text}>
          <input
            type="radio"
            name={name}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}
