import { Check, Copy, LoaderCircle, type LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { copyText } from "./clipboard.ts";
import { usePressOnce } from "./presses.ts";
import { attempt } from "./toasts.tsx";

interface ButtonProps extends ComponentProps<"button"> {
  icon?: LucideIcon;
  look?: "quiet" | "outline" | "primary";
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Unlike `disabled`, this lets it keep the focus. */
  busy?: boolean;
}

export function Button({
  icon: Icon,
  look = "quiet",
  label,
  busy,
  className = "",
  children,
  onClick,
  ...props
}: ButtonProps): ReactNode {
  const press = usePressOnce(onClick, busy !== undefined || props.type === "submit");
  return (
    <button
      type="button"
      className={`button button-${look} ${children ? "" : "button-icon"} ${className}`}
      aria-label={label}
      title={label}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : press}
      {...props}
    >
      {busy ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function Spinner(): ReactNode {
  return <LoaderCircle className="spinner" />;
}

export function CopyButton({
  text,
  label,
}: {
  text: () => string | Promise<string>;
  label: string;
}): ReactNode {
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    await copyText(await text());
    setCopied(true);
    setTimeout(() => setCopied(false), 1500);
  };
  return (
    <Button icon={copied ? Check : Copy} label={copied ? "Copied" : label} onClick={() => attempt(copy)} />
  );
}
