import "./markdown.css";
import { ImageOff } from "lucide-react";
import { memo, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { Boundary } from "../ui/boundary.tsx";
import { CopyButton } from "../ui/button.tsx";
import { Code } from "./code.tsx";
import { keepDunderNames } from "./dunder-names.ts";
import { languageOf } from "./languages.ts";

const PLUGINS = [remarkGfm, keepDunderNames];
/** Parsing is slower than linear on some text. Longer than this, it is shown as it is. */
const MAX_CHARACTERS = 100_000;

/** Only to other sites. A relative address would lead into this server, with the user's cookie. */
function safeUrl(url: string): string | undefined {
  const { protocol = "", origin, href } = URL.parse(url) ?? {};
  return ["http:", "https:", "mailto:"].includes(protocol) && origin !== location.origin ? href : undefined;
}

function Outbound({ href, children }: { href?: string; children?: ReactNode }): ReactNode {
  if (!href) return <span>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}

const COMPONENTS: Components = {
  a: ({ href, children }) => <Outbound href={href}>{children}</Outbound>,
  // An image's address can carry off whatever the model put in it, so it is opened only if the user asks.
  img: ({ src, alt }) => (
    <Outbound href={src}>
      <ImageOff /> {alt || "Image"}
      {src && ` (on ${new URL(src).host})`}
    </Outbound>
  ),
  input: ({ checked }) => (
    <input type="checkbox" disabled checked={checked} aria-label={checked ? "Done" : "Not done"} />
  ),
  table: ({ children }) => (
    <div className="table" tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
  pre: ({ node }) => {
    const [inner] = node?.children ?? [];
    if (inner?.type !== "element") return null;
    const code = inner.children
      .map((child) => (child.type === "text" ? child.value : ""))
      .join("")
      .replace(/\n$/, "");
    const name = /language-(\S+)/.exec(String(inner.properties.className))?.[1];
    return (
      <div className="fence">
        <Code code={code} language={languageOf(name)} />
        <CopyButton text={() => code} label="Copy the code" />
      </div>
    );
  },
};

/** Untrusted Markdown. HTML in it stays text. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  const plain = <p className="plain">{text}</p>;
  if (text.length > MAX_CHARACTERS) return plain;
  return (
    <Boundary fallback={plain}>
      <div className="markdown">
        <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS} urlTransform={safeUrl}>
          {text}
        </ReactMarkdown>
      </div>
    </Boundary>
  );
});
