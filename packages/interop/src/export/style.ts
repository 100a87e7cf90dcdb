/** The colours are the web app's, and a test holds them to that. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#fdfdfb, #151816);
  --raised: light-dark(#ffffff, #1d211e);
  --sunken: light-dark(#f7f8f4, #111412);
  --hover: light-dark(#e9ece4, #272d28);
  --line: light-dark(#e2e5dc, #2a302b);
  --line-strong: light-dark(#c6ccc0, #414a43);
  --text: light-dark(#1c211d, #e5eae5);
  --muted: light-dark(#5a635b, #9ca79e);
  --accent: light-dark(#176e3e, #6bd496);
  --accent-wash: light-dark(#e5f3e8, #19301f);
  --warning: light-dark(#7d5200, #ecc069);
  --warning-wash: light-dark(#fdf3d9, #2e2614);
  --error: light-dark(#b3261e, #ff9b91);
  --error-wash: light-dark(#fdeceb, #341c1a);
}
* { box-sizing: border-box; min-width: 0; margin: 0 }
body { background: var(--page); color: var(--text); font: 0.9375rem/1.6 Inter, system-ui, sans-serif; overflow-wrap: anywhere }
header, main, footer { padding: 0.75rem max(0.75rem, 50% - 24.5rem) }
header { border-bottom: 1px solid var(--line) }
header h1 { font-size: 0.9375rem; font-weight: 600 }
a[href] { color: var(--accent) }
img { max-width: 100%; max-height: 24rem; border-radius: 8px }
code, pre { font: 0.75rem/1.25rem "JetBrains Mono", ui-monospace, monospace; font-variant-ligatures: none }
pre { padding: 0.5rem 0.75rem; background: var(--sunken); tab-size: 2; white-space: pre-wrap }
article, .bubble, .prose { display: grid; gap: 0.5rem }
article { padding-block: 0.25rem }
.prompt { padding-top: 1.25rem }
.bubble { padding: 0.625rem 0.875rem; border-radius: 10px; background: var(--hover) }
.plain { white-space: pre-wrap }
.facts { color: var(--muted); font-size: 0.75rem }
article > .facts { text-align: end }
.label { width: fit-content; padding: 0.125rem 0.5rem; border-radius: 0.75rem; background: var(--warning-wash); color: var(--warning); font-size: 0.75rem }
details { overflow: hidden; border: 1px solid var(--line); border-radius: 8px; background: var(--raised) }
details > pre { border-top: 1px solid var(--line) }
summary { display: flex; min-height: 1.875rem; align-items: center; padding-inline: 0.625rem; cursor: pointer; font-size: 0.8125rem; gap: 0.5rem; white-space: nowrap }
summary b { overflow: hidden; font-weight: 500; text-overflow: ellipsis }
summary code { overflow: hidden; flex: 1; color: var(--muted); text-overflow: ellipsis }
summary::after { color: var(--muted); content: "›" }
[open] > summary::after { rotate: 90deg }
.state { flex: none; color: var(--error); font-size: 0.75rem }
.prose { padding: 0.25rem 0.875rem 0.75rem; font-size: 0.8125rem }
.diff { padding-inline: 0 }
.diff > * { display: block; padding-inline: 0.75rem; text-decoration: none }
.diff ins { background: var(--accent-wash) }
.diff del { background: var(--error-wash) }
.markdown > * + * { margin-top: 0.7em }
.markdown :is(h1, h2, h3, h4, h5, h6) { font-size: 1.05em; font-weight: 650 }
.markdown :is(ul, ol) { padding-left: 1.5em }
.markdown pre { border: 1px solid var(--line); border-radius: 8px }
.markdown :not(pre) > code { padding: 0.1em 0.3em; border-radius: 4px; background: var(--hover); font-size: 0.85em }
.markdown blockquote { padding-left: 0.875rem; border-left: 3px solid var(--line-strong); color: var(--muted) }
.markdown table { display: block; overflow-x: auto; border-collapse: collapse; font-size: 0.9em; overflow-wrap: normal }
.markdown :is(th, td) { padding: 0.375rem 1.25rem 0.375rem 0; border-bottom: 1px solid var(--line); text-align: start }
`;
