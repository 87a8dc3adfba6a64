import { useEffect, useState } from "preact/hooks";
import { tr } from "../language.ts";

/** A shell command with a button that copies it. */
export function Command({ text }: { text: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => setCopied(false), [text]);

  async function copy({ currentTarget }: MouseEvent) {
    const code = (currentTarget as Element).nextElementSibling as Element;
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // A page on plain HTTP has no clipboard API.
      getSelection()?.selectAllChildren(code);
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div class="command">
      <button type="button" class="button small" onClick={copy} aria-live="polite">
        {copied ? tr("Copied", "コピーしました") : tr("Copy as curl", "curlとしてコピー")}
      </button>
      <Listing text={text} />
    </div>
  );
}

export function Listing({ text }: { text: string }) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
  return <pre tabIndex={0}>{text}</pre>;
}
