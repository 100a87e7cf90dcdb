import { KeyRound } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { codeOf, store } from "../data/api.ts";
import { queryClient } from "../data/queries.ts";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/states.tsx";

const CHECK_MS = 2000;
const AWAY = "Offshoot does not answer. Start it again, then sign in.";

/** Any answer but a refusal takes this page away again, as when the user has signed in from another tab. */
function check(): Promise<"in" | "refused" | "away"> {
  return store.server().then(
    () => "in",
    (error) => (codeOf(error) === "UNREACHABLE" ? "away" : "refused"),
  );
}

export function SignInPage(): ReactNode {
  const [given, setGiven] = useState("");
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    queryClient.clear();
    const timer = setInterval(async () => {
      if ((await check()) === "refused") setProblem((shown) => (shown === AWAY ? undefined : shown));
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, []);

  const signIn = async (): Promise<void> => {
    setProblem(undefined);
    const address = addressIn(given);
    const token = address?.searchParams.get("token") ?? given.trim().replace(/^.*\btoken=/, "");
    // A sentence may have put its own full stop or bracket after the token.
    for (const each of new Set([token, token.replace(/[.,;)\]]+$/, "")]))
      await fetch(`/?${new URLSearchParams({ token: each })}`).catch(() => undefined);
    const outcome = await check();
    if (outcome === "away") setProblem(AWAY);
    else if (address && address.port !== location.port)
      setProblem(`That address is another server's, at ${address.host}. Open it in the address bar.`);
    else setProblem("That is not this server's token. Copy the whole address.");
  };
  return (
    <main className="sign-in">
      <h1 className="visually-hidden">Offshoot</h1>
      <EmptyState icon={KeyRound} title="You are signed out">
        <p>Open the address that Offshoot printed in your terminal when it started, or paste it here.</p>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void signIn();
          }}
        >
          <label className="field">
            Address or token
            <input
              type="password"
              autoComplete="off"
              required
              value={given}
              onChange={({ target }) => setGiven(target.value)}
            />
          </label>
          <Button look="primary" type="submit">
            Sign in
          </Button>
        </form>
        <p role="alert">{problem}</p>
      </EmptyState>
    </main>
  );
}

/** The address that signs in, wherever it stands in what was pasted: the printed line, its JSON, or more of the terminal. */
function addressIn(text: string): URL | null {
  return URL.parse(/https?:\/\/[^\s"]*?[?&]token=[^\s"'`<>\p{Cc}]+/u.exec(text)?.[0] ?? "");
}
