import { tr } from "../language.ts";
import { changeSettings, settings } from "../settings.ts";

export function LanguageSwitch({ class: look }: { class?: string }) {
  const language = settings.value.language === "ja" ? "en" : "ja";
  return (
    <button type="button" class={look} lang={language} onClick={() => changeSettings({ language })}>
      {tr("日本語", "English")}
    </button>
  );
}
